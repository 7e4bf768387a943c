import { dailySeed, utcDate } from "../../base/daily.js";
import { startRecorded } from "../../saves/games.js";
import type { App } from "../app.js";
import type { PlayEnd } from "../game/play.js";
import { playToEnd } from "../trainer/game-review.js";
import { type Character, chooseCharacter } from "./creation.js";
import { randomSeed } from "./seeds.js";

export interface NewGame extends Partial<Character> {
  readonly daily?: boolean;
  /** A new file to save to. */
  readonly record?: string;
}

/** Gives null if the player backed out of the character choice. */
export async function playNewGame(app: App, wanted: NewGame): Promise<PlayEnd | null> {
  const daily = wanted.daily ? utcDate() : undefined;
  const seed = daily === undefined ? (wanted.seed ?? randomSeed()) : dailySeed(daily);
  const character = await chooseCharacter(app.terminal, { ...wanted, seed }, { fixedSeed: wanted.daily });
  if (character === null) return null;

  const { species, background, name } = character;
  const setup = {
    seed: character.seed.normalize("NFC"),
    dungeon: true,
    player: { species, background, ...(name && { name }) },
  };
  return playToEnd(app, startRecorded(setup, { file: wanted.record, ...(daily && { daily }) }));
}

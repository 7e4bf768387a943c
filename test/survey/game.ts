/** One game of a survey, and what is checked and measured in it. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS, BOT_IDS, type BotId } from "../../src/bots/roster.js";
import { BACKGROUND_IDS, type BackgroundId } from "../../src/content/backgrounds.js";
import { SPECIES_IDS, type SpeciesId } from "../../src/content/species.js";
import { startGame } from "../../src/engine/engine.js";
import type { Summary } from "../../src/engine/summary-shape.js";

export interface Entry {
  seed: number;
  species: SpeciesId;
  background: BackgroundId;
  bot: BotId;
}

export interface Played extends Entry {
  /** A crash, a failed bot, an endless game or a ledger that does not balance. */
  fault: string | null;
  summary: Summary | null;
  /** Turns spent with some maximum HP lost to rot. */
  rottingTurns: number;
  /** At some point the player was Hungry or worse, with no food in the pack. */
  ranOut: boolean;
}

/** Over six times a won game. */
const ENDLESS = 50_000;

/** Every 720 games in a row hold each species, background and bot together once, since 16, 9 and 5 share no factor. */
export function soakEntry(seed: number): Entry {
  const pick = <Id>(ids: readonly Id[]) => ids[seed % ids.length];
  return { seed, species: pick(SPECIES_IDS), background: pick(BACKGROUND_IDS), bot: pick(BOT_IDS) };
}

export function playEntry(entry: Entry): Played {
  const { seed, species, background, bot } = entry;
  const played: Played = { ...entry, fault: null, summary: null, rottingTurns: 0, ranOut: false };
  const watched = (gameSeed: string) => {
    const player = BOTS[bot](gameSeed);
    let last = 0;
    return (view) => {
      if (view.player.rot > 0) played.rottingTurns += view.turn - last;
      last = view.turn;
      played.ranOut ||= view.player.satiation <= 2600 && !view.pack.some((item) => item.class === "food");
      return player(view);
    };
  };

  try {
    const game = startGame({ seed: String(seed), dungeon: true, player: { species, background } });
    const failure = playWithBot(game, watched, { maxTurns: ENDLESS });
    played.summary = game.summary();
    played.fault = failure === null ? faultIn(played.summary) : `${failure.cause}: ${failure.detail}`;
  } catch (error) {
    played.fault = `crash: ${error.stack}`;
  }
  return played;
}

function faultIn({ outcome, place, startSatiation, ledger, satiation }: Summary) {
  if (outcome === "playing") return `still playing on ${place} after ${ENDLESS} turns`;
  const total = Object.values(ledger).reduce((sum, amount) => sum + amount, startSatiation);
  return total === satiation ? null : `the ledger comes to ${total}, but satiation is ${satiation}`;
}

export function describeFault({ seed, species, background, bot, fault }: Played) {
  return `--seeds ${seed}..${seed} --species ${species} --background ${background} --bot ${bot}: ${fault}`;
}

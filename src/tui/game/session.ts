/** A recorded game from opening to closing, whichever way that comes. */
import { commandLine } from "../../base/command-line.js";
import { printable } from "../../base/text.js";
import { SPECIES } from "../../content/species.js";
import { startRecorded } from "../../saves/games.js";
import type { Recorder } from "../../saves/recorder.js";
import type { App } from "../app.js";
import { Interrupt } from "../kit/terminal.js";
import { randomSeed } from "../title/seeds.js";
import type { PlayOptions } from "./game-screen.js";
import { type PlayEnd, playGame } from "./play.js";

export async function playAndClose(
  app: App,
  recorder: Recorder,
  options: PlayOptions = {},
): Promise<PlayEnd> {
  const { terminal } = app;
  const close = (crashed = false): void => {
    recorder.close({ crashed });
    const words = [...recorder.setAside.map(earlierPart), recorder.problem ?? farewell(recorder)];
    terminal.partingWords.push(...words.filter((sentence) => sentence !== null));
  };
  terminal.onExit = close;
  let crashed = false;
  try {
    return await playGame(app, recorder, options);
  } catch (error) {
    crashed = !(error instanceof Interrupt);
    throw error;
  } finally {
    terminal.onExit = null;
    close(crashed);
  }
}

/** A new dungeon for the character that has just been played. */
export function startAnother({ view }: Recorder): Recorder {
  const { name, species, background } = view.player;
  const player = { name, species, background: background ?? SPECIES[species].recommended };
  return startRecorded({ seed: randomSeed(), dungeon: true, player });
}

function earlierPart(file: string): string {
  return `This game outgrew one recording. An earlier part of it is in ${printable(file)}.`;
}

function farewell({ header, results }: Recorder): string | null {
  const resumable = results === null && header.drill === undefined;
  return resumable ? `Your game is saved. "${commandLine("resume")}" continues it.` : null;
}

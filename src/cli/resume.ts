import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { resumeRecorded } from "../saves/games.js";
import { unfinishedGames } from "../saves/saved-games.js";
import { repairGames } from "../saves/repair.js";
import type { App } from "../tui/app.js";
import { chooseSave } from "../tui/title/saved-games.js";
import { playToEnd } from "../tui/trainer/game-review.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default async function resumeCommand(file: string | undefined, options: ScreenOptions): Promise<void> {
  repairGames(file);
  return withScreens(options, async (app) => {
    const chosen = file ?? (await newestUnfinished(app));
    if (chosen !== null) await playToEnd(app, resumeRecorded(chosen));
  });
}

/** If the newest is locked, the player is shown the others, and not put into one of them unawares. */
async function newestUnfinished({ terminal }: App): Promise<string | null> {
  const [newest, next] = unfinishedGames(2);
  if (newest === undefined) {
    throw new InputError(`There is no game to resume. "${commandLine("play")}" starts one.`);
  }
  return newest.lock !== null && next !== undefined ? await chooseSave(terminal) : newest.file;
}

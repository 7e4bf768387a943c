import { resumeRecorded } from "../recording/games.js";
import { unfinishedGames } from "../recording/shelf.js";
import { commandLine } from "../storage/command-line.js";
import { InputError } from "../storage/input-error.js";
import { playToEnd } from "../tui/game/session.js";
import type { ExitCode } from "./output.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export function main(file: string | undefined, options: ScreenOptions): Promise<ExitCode> {
  return withScreens(options, (app) => playToEnd(app, resumeRecorded(file ?? newestUnfinished())));
}

function newestUnfinished(): string {
  const [newest] = unfinishedGames();
  if (newest === undefined) {
    throw new InputError(`There is no game to resume. "${commandLine("play")}" starts one.`);
  }
  return newest.file;
}

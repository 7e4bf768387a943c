import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { resumeRecorded } from "../saves/games.js";
import { unfinishedGames } from "../saves/shelf.js";
import { playToEnd } from "../tui/trainer/game-review.js";
import type { ExitCode } from "./output.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default function resumeCommand(file: string | undefined, options: ScreenOptions): Promise<ExitCode> {
  return withScreens(options, (app) => playToEnd(app, resumeRecorded(file ?? newestUnfinished())));
}

function newestUnfinished(): string {
  const [newest] = unfinishedGames();
  if (newest === undefined) {
    throw new InputError(`There is no game to resume. "${commandLine("play")}" starts one.`);
  }
  return newest.file;
}

/** `starveling replay`. */
import { InputError } from "../base/input-error.js";
import { readRecording } from "../recording/read.js";
import { positionOfTurn, turnAt } from "../recording/seek.js";
import { STDIN } from "../storage/files.js";
import { castOf, screenAt } from "../tui/replay/cast.js";
import { openOutput } from "./output-file.js";
import { type OutputOptions, print, warn } from "./output.js";

interface Options extends OutputOptions {
  readonly at?: number;
  readonly to?: number;
  readonly print?: boolean;
  readonly cast?: string;
}

export default function replayCommand(file: string, options: Options): void | Promise<void> {
  if (options.cast !== undefined) return writeCast(file, options.cast, options);
  if (options.to !== undefined) throw new InputError("--to says where a cast ends, so it needs --cast.");
  return options.print ? printScreen(file, options) : watch(file, options);
}

async function watch(file: string, options: Options): Promise<void> {
  if (file === STDIN) throw new InputError("replay reads its keys from standard input, so it needs a file.");
  const recording = readRecording(file);
  const position = positionOfTurn(recording, options.at ?? 0);
  const { withScreens } = await import("./screens.js");
  const { showReplay } = await import("../tui/replay/replay.js");
  const { playToEnd } = await import("../tui/trainer/game-review.js");
  return withScreens(options, (app) =>
    showReplay(app, recording, { position, play: (recorder) => playToEnd(app, recorder) }),
  );
}

/** A bug report is about how a game was left, so without --at it is the last screen. */
function printScreen(file: string, { at = Infinity, ascii = false }: Options): void {
  const recording = readRecording(file);
  print(screenAt(recording, positionOfTurn(recording, at), ascii).lines().join("\n"));
  const last = turnAt(recording, recording.steps.length);
  if (at > last && at !== Infinity)
    warn(`${recording.name} ends on turn ${last}, so this is its last screen.`);
}

function writeCast(file: string, out: string, { at = 0, to = Infinity, ascii = false }: Options): void {
  if (at > to) throw new InputError(`--to ${to} comes before --at ${at}.`);
  const write = openOutput("--cast", out);
  const recording = readRecording(file);
  const last = turnAt(recording, recording.steps.length);
  if (at > last)
    throw new InputError(`--at: ${recording.name} ends on turn ${last}, so it has no turn ${at}.`);
  write(castOf(recording, positionOfTurn(recording, at), positionOfTurn(recording, to), ascii));
}

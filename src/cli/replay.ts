import { InputError } from "../base/input-error.js";
import { readRecording } from "../recording/read.js";
import { positionOfTurn } from "../recording/seek.js";
import { STDIN } from "../storage/files.js";
import { showReplay } from "../tui/replay/replay.js";
import { playToEnd } from "../tui/trainer/game-review.js";
import type { ExitCode } from "./output.js";
import { withScreens } from "./screens.js";

interface Options {
  readonly at?: number;
  readonly ascii?: boolean;
}

export default function replayCommand(file: string, options: Options): Promise<ExitCode> {
  if (file === STDIN) throw new InputError("replay reads its keys from standard input, so it needs a file.");
  const recording = readRecording(file);
  const position = positionOfTurn(recording, options.at ?? 0);
  return withScreens(options, (app) =>
    showReplay(app, recording, { position, play: (recorder) => playToEnd(app, recorder) }),
  );
}

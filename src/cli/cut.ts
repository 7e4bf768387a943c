/** `starveling cut`. */
import { InputError } from "../base/input-error.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { cutAt } from "../recording/cut.js";
import { readRecording } from "../recording/read.js";
import type { Recording } from "../recording/recording.js";
import { requireTurn, snapshotBefore, turnAt } from "../recording/seek.js";
import { openOutput } from "./output-file.js";
import { EXIT, noteExit, warn } from "./output.js";

interface Options {
  readonly at: number;
  readonly to?: number;
  readonly out?: string;
}

export default function cutCommand(file: string, { at, to, out = "-" }: Options): void {
  const write = openOutput("--out", out);
  const recording = readRecording(file);
  if (to !== undefined && to < at)
    throw new InputError(`--to: turn ${to} comes before --at, which is ${at}.`);
  const start = requireTurn(recording, "--at", at);
  const end = to === undefined ? undefined : endOfTurn(recording, requireTurn(recording, "--to", to));
  if (end === start && to !== at) {
    throw new InputError(
      `--at: turn ${at} is inside the step that ends on turn ${turnAt(recording, start)}. Start on turn ${turnAt(recording, start - 1)} to have that step.`,
    );
  }
  const { rulesVersion } = snapshotBefore(recording, start);
  if (end !== undefined && rulesVersion !== RULES_VERSION) {
    warn(
      `${recording.name}: it was played under rules version ${rulesVersion}, so only its positions can be cut. Leave out --to.`,
    );
    return noteExit(EXIT.otherRules);
  }

  const { text, remark } = cutAt(recording, start, end);
  write(text);
  if (remark !== null) warn(remark);
}

/** Quitting takes no time, so the last turn of a game may have a second step. */
function endOfTurn(recording: Recording, position: number): number {
  const end = recording.steps.length;
  return turnAt(recording, position) === turnAt(recording, end) ? end : position;
}

/** `starveling cut`. */
import { InputError } from "../base/input-error.js";
import { cutAt } from "../recording/cut.js";
import { readRecording } from "../recording/read.js";
import { positionOfTurn, turnAt } from "../recording/seek.js";
import { checkOutput, writeOutput } from "./output-file.js";
import { EXIT, type ExitCode, warn } from "./output.js";

interface Options {
  readonly at: number;
  readonly out?: string;
}

export default function cutCommand(file: string, { at, out = "-" }: Options): ExitCode {
  const output = { flag: "--out", file: out, kind: "scenario" } as const;
  checkOutput(output);
  const recording = readRecording(file);
  const [first, last] = [turnAt(recording, 0), turnAt(recording, recording.steps.length)];
  if (at < first || at > last) {
    throw new InputError(
      `--at: ${recording.name} runs from turn ${first} to ${last}, so it has no turn ${at}.`,
    );
  }
  const { text, remark } = cutAt(recording, positionOfTurn(recording, at));
  writeOutput(output, text);
  if (remark !== null) warn(remark);
  if (out !== "-") warn(`Wrote ${out}. Its dice are new.`);
  return EXIT.fine;
}

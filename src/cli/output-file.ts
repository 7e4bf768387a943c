/**
 * Where an output flag writes. A slip such as `--html *.jsonl.gz` makes one of the user's files the output,
 * so only a file of the same kind is ever replaced. A scenario never is, since people work on those by hand, and nor is a
 * recording: see `writeRecording`.
 */
import { type Stats, statSync, writeFileSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { decodeText } from "../storage/encoding.js";
import { cannotWrite, readStart } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";

const STDOUT = "-";
/** Enough of a file to tell its kind by. */
const TELLING_BYTES = 4096;

/** How to know a file that may be replaced. */
const KINDS = {
  html: { noun: "a web page", holds: beginsWith(/^\s*<(!doctype html|html)\b/i) },
  junit: { noun: "a JUnit report", holds: beginsWith(/^\s*(<\?xml[^>]*>\s*)?<testsuites?\b/) },
  cast: { noun: "an asciicast", holds: beginsWith(/^\{(?=.*"version": ?2\b)(?=.*"width":)(?=.*"height":)/) },
  scenario: null,
} as const;

export interface Output {
  /** Such as `--html`, for the error message. */
  readonly flag: string;
  /** A path, or `-` for standard output. */
  readonly file: string;
  readonly kind: keyof typeof KINDS;
}

/** Throws an InputError if writing would destroy something else. Call it before any long work. */
export function checkOutput({ flag, file, kind }: Output): void {
  if (file === "") throw new InputError(`${flag} takes the name of a file.`);
  if (file === STDOUT) return;
  const stats = statsOf(file);
  if (stats?.isDirectory()) throw new InputError(`${flag}: ${printable(file)} is a folder. Name a file.`);
  const own = KINDS[kind];
  if (!stats?.isFile() || stats.size === 0 || own?.holds(file)) return;
  const what = own === null ? "" : ` and is not ${own.noun}`;
  throw new InputError(
    `${flag}: ${printable(file)} already exists${what}, so it is left alone. Name another file.`,
  );
}

/** Checks the output, and then writes it whole or not at all. Throws an InputError. */
export function writeOutput(output: Output, text: string): void {
  checkOutput(output);
  const { file } = output;
  if (file === STDOUT) process.stdout.write(text);
  else if (statsOf(file)?.isFile() === false) writeToDevice(file, text);
  else writeWhole(file, text);
}

/** A pipe, or a device such as /dev/null, must be written to and not replaced. */
function writeToDevice(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function beginsWith(opening: RegExp): (file: string) => boolean {
  return (file) => opening.test(decodeText(readStart(file, TELLING_BYTES)));
}

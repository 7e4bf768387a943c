/**
 * Where an output flag writes. A slip such as `--html *.jsonl.gz` makes one of the user's files the output, so a file
 * is replaced only if it bears the mark of the same kind of output from Starveling. A scenario never is, since people
 * work on those by hand.
 */
import { type Stats, statSync, writeFileSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { decodeText } from "../storage/encoding.js";
import { cannotWrite, readStart } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";

const STDOUT = "-";
/** Enough of a file to hold its mark. */
const MARKED_BYTES = 16 * 1024;

const KINDS = {
  html: {
    noun: "a review page",
    mark: /^<!doctype html>[^]*(<meta name="generator" content="Starveling">|<p class="aside">Starveling: the review)/,
  },
  junit: {
    noun: "a JUnit report",
    mark: /^<\?xml [^>]*>\s*<testsuites[^>]*>\s*<testsuite name="starveling\./,
  },
  cast: { noun: "an asciicast", mark: /^\{"version":2,.*"title":"Starveling: / },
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
  if (!stats?.isFile() || stats.size === 0) return;
  const own = KINDS[kind];
  if (own?.mark.test(decodeText(readStart(file, MARKED_BYTES)))) return;
  const what = own === null ? "" : ` and is not ${own.noun} that Starveling wrote`;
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

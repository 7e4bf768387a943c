/**
 * Where an output flag writes. A slip such as `--html *.jsonl.gz` makes one of the user's files the output, so a file
 * is replaced only if it bears the mark of the same kind of output from Starveling. A scenario never is, since people
 * work on those by hand.
 */
import { type Stats, statSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { decodeText } from "../storage/encoding.js";
import { cannotWrite, readStart } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";
import { warn } from "./output.js";

const STDOUT = "-";
/** Enough of a file to hold its mark. */
const MARKED_BYTES = 16 * 1024;

const KINDS = {
  "--html": {
    noun: "a review page",
    mark: /^<!doctype html>[^]*(<meta name="generator" content="Starveling">|<p class="aside">Starveling: the review)/,
  },
  "--junit": {
    noun: "a JUnit report",
    mark: /^<\?xml [^>]*>\s*<testsuites[^>]*>\s*<testsuite name="starveling\./,
  },
  "--cast": { noun: "an asciicast", mark: /^\{"version":2,.*"title":"Starveling: / },
  "--out": null,
} as const;

type Flag = keyof typeof KINDS;

/**
 * Gives the function that writes the output, whole or not at all. Both throw an InputError if that would destroy
 * something else, so call this before any long work. A file of `-` is standard output.
 */
export function openOutput(flag: Flag, file: string): (text: string) => void {
  if (file === STDOUT) return (text) => void process.stdout.write(text);
  requireReplaceable(flag, file);
  return (text) => {
    requireReplaceable(flag, file);
    writeWhole(file, text);
    // Some CI servers take anything on standard error for a failure.
    if (flag !== "--junit") warn(`Wrote ${file}.`);
  };
}

function requireReplaceable(flag: Flag, file: string): void {
  if (file === "") throw new InputError(`${flag} takes the name of a file.`);
  const stats = statsOf(file);
  if (stats?.isDirectory()) throw new InputError(`${flag}: ${printable(file)} is a folder. Name a file.`);
  if (!stats?.isFile() || stats.size === 0) return;
  const own = KINDS[flag];
  if (own?.mark.test(decodeText(readStart(file, MARKED_BYTES)))) return;
  const what = own === null ? "" : ` and is not ${own.noun} that Starveling wrote`;
  throw new InputError(
    `${flag}: ${printable(file)} already exists${what}, so it is left alone. Name another file.`,
  );
}

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** A list of seeds as `--seeds` takes it: `1..20,42,lean-yak-7`. */
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { quoted } from "../base/text.js";
import type { Range } from "../content/basics.js";

/** Ranges stay ranges, so that a million seeds take no room. No seed is in it twice. */
export type SeedList = readonly (Range | string)[];

const NUMBERS = /^(\d{1,15})(?:\s*\.\.\s*(\d{1,15}))?$/;

/** Throws an InputError. A seed that is given twice counts where it first stands. */
export function readSeedList(text: string): SeedList {
  const parts = text
    .normalize("NFC")
    .split(",")
    .map((part) => part.trim());
  const given = [...new Set(parts)]
    .filter((part) => part !== "")
    .map((part) => readRange(part) ?? checkedName(part));
  if (given.length === 0) throw new InputError("--seeds takes at least one seed, such as 1..20,42.");
  return withoutRepeats(given);
}

export function* seedsIn(list: SeedList): Generator<string> {
  for (const part of list) {
    if (typeof part === "string") yield part;
    else for (let seed = part[0]; seed <= part[1]; seed++) yield String(seed);
  }
}

export function seedCount(list: SeedList): number {
  return list.reduce((count, part) => count + (typeof part === "string" ? 1 : part[1] - part[0] + 1), 0);
}

function readRange(part: string): Range | undefined {
  const match = NUMBERS.exec(part);
  if (match === null) return undefined;
  const first = Number(match[1]);
  const last = Number(match[2] ?? first);
  if (first <= last) return [first, last];
  throw new InputError(`--seeds: ${first}..${last} is empty. Did you mean ${last}..${first}?`);
}

/** Any text is a seed, but a mistyped range must not quietly become one game. */
function checkedName(part: string): string {
  if (part.includes("..") || /^\d+\s*[-\u2013\u2026:]\s*\d+$/.test(part)) {
    throw new InputError(`--seeds takes a range of whole numbers, such as 1..100, not ${quoted(part)}.`);
  }
  if (/^\d+(\s+\d+)+$/.test(part)) throw new InputError(`--seeds: put commas between ${quoted(part)}.`);
  if (part.length <= LIMITS.seedLength) return part;
  throw new InputError(`--seeds: a seed has at most ${LIMITS.seedLength} characters.`);
}

/** The ends of the ranges cut the numbers into pieces, and each piece goes to the first range that holds it. */
function withoutRepeats(given: SeedList): SeedList {
  const ends = given.flatMap((part) => (typeof part === "string" ? [] : [part[0], part[1] + 1]));
  const cuts = [...new Set(ends)].sort((one, other) => one - other);
  const nextCut = new Map(cuts.map((cut, index) => [cut, cuts[index + 1] ?? Infinity]));
  /** From the start of a piece that is taken, to a later cut up to which all is taken. */
  const takenUpTo = new Map<number, number>();
  return given.flatMap((part): SeedList => {
    if (typeof part === "string") return [part];
    const [first, last] = part;
    const pieces: Range[] = [];
    for (let from = first; from <= last;) {
      const taken = takenUpTo.get(from);
      const next = taken ?? (nextCut.get(from) as number);
      if (taken === undefined) pieces.push([from, next - 1]);
      takenUpTo.set(from, Math.max(next, last + 1));
      from = next;
    }
    return pieces;
  });
}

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
  const list: SeedList[number][] = [];
  const ranges: Range[] = [];
  for (const part of new Set(parts.filter((each) => each !== ""))) {
    const range = readRange(part);
    list.push(...(range === undefined ? [checkedName(part)] : ranges.reduce(without, [range])));
    if (range !== undefined) ranges.push(range);
  }
  if (list.length === 0) throw new InputError("--seeds takes at least one seed, such as 1..20,42.");
  return list;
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

function without(ranges: readonly Range[], [low, high]: Range): Range[] {
  const left: Range[] = [];
  for (const [first, last] of ranges) {
    if (first < low) left.push([first, Math.min(last, low - 1)]);
    if (last > high) left.push([Math.max(first, high + 1), last]);
  }
  return left;
}

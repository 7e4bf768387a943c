/** Ways to spoil good input, for checking that a reader answers with a sentence and never a stack trace. */
import fc from "fast-check";
import { expect } from "vitest";
import { InputError } from "../../src/base/input-error.js";

const ODD_VALUES = [
  null,
  -1,
  0,
  0.5,
  1e9,
  1e308,
  "",
  "__proto__",
  "constructor",
  "\x1b[2J",
  [],
  {},
  [[]],
  true,
];

function slotsIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const parent = value as Record<string, unknown>;
  return Object.keys(parent).flatMap((key) => [
    [parent, key] as [typeof parent, string],
    ...slotsIn(parent[key]),
  ]);
}

/** Copies of a JSON value with one or two of its parts replaced or removed. */
export function mutantsOf<Value>(original: Value) {
  const replacement = fc.oneof(
    fc.constantFrom<unknown>(undefined, ...ODD_VALUES),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const edit = fc.tuple(fc.noBias(fc.nat()), replacement);
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits): Value => {
    const copy = structuredClone(original);
    const slots = slotsIn(copy);
    for (const [index, value] of edits) {
      const [parent, key] = slots[index % slots.length];
      parent[key] = value;
    }
    return JSON.parse(JSON.stringify(copy));
  });
}

/** Copies of a file with a few bytes swapped for others. */
export function garbled(original: Buffer) {
  return fc
    .tuple(fc.noBias(fc.nat(original.length)), fc.nat(8), fc.uint8Array({ maxLength: 8 }))
    .map(([at, cut, bytes]) => Buffer.concat([original.subarray(0, at), bytes, original.subarray(at + cut)]));
}

/** Gives the result of the work, or undefined if it refused its input properly. */
export function unlessRefused<Result>(work: () => Result) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{1,500}[.?]$/u);
    return undefined;
  }
}

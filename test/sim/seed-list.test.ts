import fc from "fast-check";
import { expect, test } from "vitest";
import { readSeedList, seedCount, seedsIn } from "../../src/sim/seed-list.js";

const seeds = (text: string) => [...seedsIn(readSeedList(text))];

test("seeds come in the order given, with spaces and a last comma forgiven", () => {
  expect(seeds(" 42, 1 .. 3 ,lean-yak-7,2026-01-05,")).toEqual([
    "42",
    "1",
    "2",
    "3",
    "lean-yak-7",
    "2026-01-05",
  ]);
});

test("each seed comes once, however the ranges overlap", () => {
  const range = fc.tuple(fc.nat(20), fc.nat(6));
  fc.assert(
    fc.property(fc.array(range, { minLength: 1 }), (ranges) => {
      const text = ranges.map(([first, more]) => `${first}..${first + more}`).join(",");
      const all = ranges.flatMap(([first, more]) =>
        Array.from({ length: more + 1 }, (_, at) => `${first + at}`),
      );
      expect(seeds(text)).toEqual([...new Set(all)]);
      expect(seedCount(readSeedList(text))).toBe(new Set(all).size);
    }),
  );
});

test.each([
  [",", "at least one seed"],
  ["1-20", "such as 1..100"],
  ["1...20", "such as 1..100"],
  ["5..", "such as 1..100"],
  ["1 2 3", "put commas between"],
  ["x".repeat(1001), "at most 1000 characters"],
])("a slip is an error, and never a seed (%#)", (text, cause) => {
  expect(() => readSeedList(text)).toThrow(cause);
});

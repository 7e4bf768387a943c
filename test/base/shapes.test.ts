import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOf } from "../../src/base/document.js";
import { check, whole } from "../../src/base/shapes.js";
import { createGame, runScenario } from "../../src/index.js";

const number = (value: unknown) => check(documentOf(value, "file"), whole(-9999, 9999));

test.each(["2.000", "2,000", " +2.000 "])("%j is refused as ambiguous, with both readings", (text) => {
  expect(() => number(text)).toThrow("is ambiguous. Write 2000 or 2, with no quotes.");
});

test.each([
  ["2000", 2000],
  ["2.0", 2],
  ["2.00", 2],
  ["0.000", 0],
  ["2000.000", 2000],
])("%j can only be %i", (text, value) => {
  expect(number(text)).toBe(value);
});

test("a seed is the same game whether its accents are composed or not", () => {
  const seeds = fc.string({ unit: fc.constantFrom(..."crèmeñÅ한"), minLength: 1 });
  const property = fc.property(seeds, (seed) => {
    const decomposed = seed.normalize("NFD");
    expect(runScenario({ seed: decomposed }).hash).toBe(runScenario({ seed }).hash);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect(createGame({ seed: "cre\u0300me" }).snapshot()).toEqual(
    createGame({ seed: "cr\u00e8me" }).snapshot(),
  );
});

/** How a seed fills in what a drill's file leaves open: `{ "between": [a, b] }` and `{ "oneOf": [...] }`. */
import * as v from "valibot";
import type { Document, Path } from "../../base/document.js";
import { LIMITS } from "../../base/limits.js";
import { check, fields, isFields, list, whole } from "../../base/shapes.js";
import type { Dice } from "../../engine/dice.js";

const LARGEST = 1_000_000;
const BOUND = whole(-LARGEST, LARGEST);
const PAIR = "it must be [least, most].";

const BETWEEN = fields({
  between: v.pipe(
    v.strictTuple([BOUND, BOUND], PAIR),
    v.check(([least, most]) => least <= most, PAIR),
  ),
});

const ONE_OF = fields({
  oneOf: v.pipe(list(v.unknown(), LIMITS.entries), v.minLength(1, "it needs something to choose from.")),
});

/** The part of a document at a key, whose errors still name their place in the whole. */
export function within(document: Document, path: Path, value: unknown): Document {
  return { value, errorAt: (rest, cause) => document.errorAt([...path, ...rest], cause) };
}

/** Makes every choice, at any depth. An error in what was chosen points at the choice that holds it. */
export function vary(document: Document, dice: Dice): Document {
  const chosen = new Map<string, Path>();

  const resolve = (value: unknown, path: Path, source: Path): unknown => {
    chosen.set(JSON.stringify(path), source);
    if (Array.isArray(value))
      return value.map((entry, index) => resolve(entry, [...path, index], [...source, index]));
    if (!isFields(value)) return value;
    if ("between" in value) return dice.roll(check(within(document, source, value), BETWEEN).between);
    if ("oneOf" in value) {
      const { oneOf } = check(within(document, source, value), ONE_OF);
      const index = dice.below(oneOf.length);
      return resolve(oneOf[index], path, [...source, "oneOf", index]);
    }
    const entries = Object.entries(value).map(([key, entry]) => [
      key,
      resolve(entry, [...path, key], [...source, key]),
    ]);
    return Object.fromEntries(entries);
  };

  const value = resolve(document.value, [], []);
  return {
    value,
    errorAt: (path, cause) => document.errorAt(chosen.get(JSON.stringify(path)) ?? path, cause),
  };
}

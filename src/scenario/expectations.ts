import * as v from "valibot";
import { normaliseId } from "../base/ids.js";
import { LIMITS } from "../base/limits.js";
import {
  type Shape,
  ambiguity,
  faultless,
  fields,
  isFields,
  mustBe,
  tidied,
  unquoted,
  unquotedFlag,
  withKeys,
} from "../base/shapes.js";
import type { Failure } from "./result.js";
import { readPath } from "./result-paths.js";

/** A dotted path in the result, to a value or to `{ min, max }`. */
export type Expectations = Readonly<Record<string, unknown>>;

/** Records that leave out their zeros. */
const SPARSE = ["ledger", "statuses", "mutations", "turnsByState", "events"];
/** An item has these only when they are true. */
const FLAGS = ["equipped", "cursed", "rotten"];

const BOUND = v.optional(tidied(unquoted, v.number(mustBe("a number"))));
const RANGE = v.pipe(
  fields({ min: BOUND, max: BOUND }),
  v.check(
    ({ min = -Infinity, max = Infinity }) => min <= max,
    '"min" is above "max", so nothing could pass.',
  ),
);

const VALUE = faultless(v.unknown(), ambiguity);

export function isRange(value: unknown): value is { min?: unknown; max?: unknown } {
  return isFields(value) && ("min" in value || "max" in value);
}

export const EXPECTATIONS: Shape<Expectations> = v.pipe(
  v.unknown(),
  v.check(
    (value) => !isFields(value) || Object.keys(value).length <= LIMITS.entries,
    `it is too long. The limit is ${LIMITS.entries} entries.`,
  ),
  withKeys(
    (path) => {
      const keys = readPath(path);
      return typeof keys === "string" ? undefined : keys.join(".");
    },
    (path) => String(readPath(path)),
  ),
  v.record(
    v.string(),
    v.lazy((value) => (isRange(value) ? RANGE : VALUE)),
  ),
);

/** The expectations that a result does not meet. */
export function unmet(expectations: Expectations, result: object): Failure[] {
  return Object.entries(expectations).flatMap(([path, expected]) => {
    const keys = path.split(".");
    const actual = keys.reduce<unknown>(
      (parent, _, depth) => child(parent, keys.slice(0, depth + 1)),
      result,
    );
    return holdsAt(expected, actual, keys) ? [] : [{ path, expected, actual: actual ?? null }];
  });
}

/** What the last of the keys leads to. */
function child(parent: unknown, keys: readonly string[]): unknown {
  const key = keys.at(-1) ?? "";
  if (typeof parent !== "object" || parent === null) return undefined;
  if (Object.hasOwn(parent, key)) return (parent as Record<string, unknown>)[key];
  if (keys.length === 2 && SPARSE.includes(keys[0] ?? "")) return 0;
  return FLAGS.includes(key) ? false : undefined;
}

export function holdsAt(expected: unknown, actual: unknown, keys: readonly string[]): boolean {
  if (expected === null) return actual === null || actual === undefined;
  if (isRange(expected)) {
    const { min = -Infinity, max = Infinity } = expected;
    return typeof actual === "number" && actual >= Number(min) && actual <= Number(max);
  }
  if (typeof expected === "object") return holdsWhole(expected, actual, keys);
  if (typeof actual === "number") return unquoted(expected) === actual;
  if (typeof actual === "boolean") return unquotedFlag(expected) === actual;
  if (keys[0] === "seed") return String(expected) === actual;
  return typeof actual === "string" && normaliseId(String(expected)) === actual;
}

/** A list or an object must match in every entry, with none left over. */
function holdsWhole(expected: object, actual: unknown, keys: readonly string[]): boolean {
  if (typeof actual !== "object" || actual === null) return false;
  if (Array.isArray(expected) !== Array.isArray(actual)) return false;
  return (
    Object.keys(actual).every((key) => Object.hasOwn(expected, key)) &&
    Object.entries(expected).every(([key, value]) =>
      holdsAt(value, child(actual, [...keys, key]), [...keys, key]),
    )
  );
}

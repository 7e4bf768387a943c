/**
 * Validators for files written by hand. Each tidies its value first and then checks it, and words its own error.
 * The last schema of each pipe is the tidy form, which is what the JSON Schema describes.
 */
import * as v from "valibot";
import type { Document } from "./document.js";
import { findId, nearestId } from "./ids.js";
import { unknownId } from "./input-error.js";
import { recordOf } from "./records.js";
import { quoted } from "./text.js";

export type Shape<Value> = v.GenericSchema<unknown, Value>;
type Fields = Record<string, unknown>;

/** Throws an InputError that names the first fault's place and cause. */
export function check<Value>(document: Document, shape: Shape<Value>): Value {
  const result = v.safeParse(shape, document.value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  throw document.errorAt(
    path.map(({ key }) => key as string | number),
    message,
  );
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return isFields(value) ? "an object" : String(value);
}

export function mustBe(wanted: string): (issue: { readonly input: unknown }) => string {
  return ({ input }) => `it must be ${wanted}, not ${shown(input)}.`;
}

export function tidied<Value>(tidy: (value: unknown) => unknown, shape: Shape<Value>): Shape<Value> {
  return v.pipe(v.unknown(), v.transform(tidy), shape);
}

/** `faultOf` says what is wrong with a value, as a sentence, or gives null. */
export function faultless<Value>(
  shape: Shape<Value>,
  faultOf: (value: Value) => string | null,
): Shape<Value> {
  return v.pipe(
    shape,
    v.check(
      (value) => faultOf(value) === null,
      ({ input }) => faultOf(input) ?? "",
    ),
  );
}

/** Why text such as "2.000" cannot be read: it is two thousand in one country and two in the next. */
export function ambiguity(value: unknown): string | null {
  if (typeof value !== "string" || !/^\s*[-+]?[1-9]\d{0,2}[.,]\d{3}\s*$/.test(value)) return null;
  const thousands = Number(value.replace(/[.,]/, ""));
  return `${quoted(value)} is ambiguous. Write ${thousands} or ${thousands / 1000}, with no quotes.`;
}

/** A number that was written in quotes. Anything else is left as it is. */
export function unquoted(value: unknown): unknown {
  const isNumber = typeof value === "string" && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value);
  return isNumber && ambiguity(value) === null ? Number(value) : value;
}

export function whole(min: number, max: number): Shape<number> {
  const message = mustBe(`a whole number from ${min} to ${max}`);
  const number = v.number((issue) => ambiguity(issue.input) ?? message(issue));
  return tidied(
    unquoted,
    v.pipe(number, v.integer(message), v.minValue(min, message), v.maxValue(max, message)),
  );
}

/** `true` or `false` that was written in quotes. Anything else is left as it is. */
export function unquotedFlag(value: unknown): unknown {
  const word = typeof value === "string" ? value.trim().toLowerCase() : "";
  return word === "true" || word === "false" ? word === "true" : value;
}

export const flag: Shape<boolean> = tidied(unquotedFlag, v.boolean(mustBe("true or false")));

/** A number stands for its digits. An accent is joined to its letter, so that text which looks the same is. */
export function text(longest: number): Shape<string> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (Number.isFinite(value) ? String(value) : value)),
    v.transform((value) => (typeof value === "string" ? value.normalize("NFC") : value)),
    v.string(mustBe("text")),
    v.maxLength(longest, `it is too long. The limit is ${longest} characters.`),
  );
}

export function id<Id extends string>(ids: readonly Id[], noun: string): Shape<Id> {
  return tidied(
    (value) => (typeof value === "string" ? (findId(value, ids) ?? value) : value),
    v.picklist(ids, (issue) =>
      typeof issue.input === "string"
        ? unknownId(issue.input, ids, noun)
        : mustBe(`an id such as "${ids[0]}"`)(issue),
    ),
  );
}

export function list<Value>(entry: Shape<Value>, longest: number): Shape<Value[]> {
  const tooLong = `it is too long. The limit is ${longest} entries.`;
  return v.pipe(
    v.unknown(),
    // Before the entries are read, so that a huge list is refused at once.
    v.check((value) => !Array.isArray(value) || value.length <= longest, tooLong),
    v.array(entry, mustBe("a list in [ ]")),
    v.maxLength(longest, tooLong),
  );
}

/** Gives each key its proper spelling, or else complains of it. */
export function withKeys(
  spell: (key: string) => string | undefined,
  complain: (key: string) => string,
): v.RawTransformAction<unknown, unknown> {
  return v.rawTransform(({ dataset: { value: input }, addIssue, NEVER }) => {
    if (!isFields(input)) {
      addIssue({ message: mustBe("an object in { }")({ input }) });
      return NEVER;
    }
    const tidy: Fields = {};
    for (const [key, value] of Object.entries(input)) {
      const proper = spell(key);
      if (proper === undefined || Object.hasOwn(tidy, proper)) {
        const message = proper === undefined ? complain(key) : `${quoted(proper)} is given twice.`;
        addIssue({ message, path: [{ type: "object", origin: "key", input, key, value }] });
        return NEVER;
      }
      tidy[proper] = value;
    }
    return tidy;
  });
}

/** An object with these keys and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Shape<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const keys = Object.keys(entries);
  return v.pipe(
    v.unknown(),
    withKeys(
      (key) => (keys.includes(key) ? key : undefined),
      (key) => `there is no key ${quoted(key)} here. Did you mean "${nearestId(key, keys)}"?`,
    ),
    v.strictObject(entries, "it is missing."),
  );
}

/** An object whose keys are ids. */
export function byId<Id extends string, Value>(
  ids: readonly Id[],
  noun: string,
  shapeOf: (id: Id) => Shape<Value>,
): Shape<Partial<Record<Id, Value>>> {
  const entries = recordOf(ids, (known) => v.optional(shapeOf(known)));
  return v.pipe(
    v.unknown(),
    withKeys(
      (key) => findId(key, ids),
      (key) => unknownId(key, ids, noun),
    ),
    v.strictObject(entries),
  ) as Shape<unknown> as Shape<Partial<Record<Id, Value>>>;
}

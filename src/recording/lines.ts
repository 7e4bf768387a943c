/** From the text of a recording to lines that are safe to use. */
import * as v from "valibot";
import { InputError } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import { isFields } from "../base/shapes.js";
import { UNPRINTABLE, printable } from "../base/text.js";
import { FORMAT_VERSION, type Header, type SnapshotLine, type StepLine } from "./format.js";
import { BODY_LINE, HEADER } from "./line-shapes.js";

const LONGEST_PATH = 80;

/** No list or object that a game writes in bulk is shorter than this. The first few of a line are not held to it. */
const CONTAINER_BYTES = 8;
const SMALL_LINE_CONTAINERS = 50;

/** An escape in JSON text that may stand for a control character. */
const ESCAPE = /\\[ubfnrt]/;

export type NumberedLine = readonly [line: number, text: string];

/** The lines that hold anything, each with its number. */
export function* numberedLines(text: string, name: string): Generator<NumberedLine, void> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found === -1 ? text.length : found;
    if (end - start > LIMITS.lineBytes) {
      throw damaged(`${name}:${line}`, `this line is longer than ${LIMITS.lineBytes / MEGABYTE} MB`);
    }
    const trimmed = text.slice(start, end).trim();
    if (trimmed !== "") yield [line, trimmed];
    start = end + 1;
  }
}

/** Whether the last line of a file is one that a crash or a full disk tore. */
export function isTorn(text: string, place: string): boolean {
  checkSize(text, place);
  return parseJson(text) === undefined;
}

/** `place` is a file and a line, such as `a.jsonl:12`. */
export function damaged(place: string, cause: string): InputError {
  return new InputError(`${place}: the recording is damaged: ${cause}.`);
}

/** Undefined for text that is not JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseHeader(text: string, name: string): Header {
  if (text.startsWith("{")) checkSize(text, `${name}:1`);
  const value = text.startsWith("{") ? parseJson(text) : undefined;
  const version = isFields(value) ? value["formatVersion"] : undefined;
  if (typeof version !== "number") throw new InputError(`${name}:1: this is not a Starveling recording.`);
  if (version > FORMAT_VERSION) {
    const cause = `it is in format ${version}, from a newer Starveling, and this one reads up to ${FORMAT_VERSION}`;
    throw new InputError(`${name}:1: ${cause}.`);
  }
  return checked(HEADER, value, `${name}:1`);
}

export function parseLine(text: string, place: string): StepLine | SnapshotLine {
  checkSize(text, place);
  const value = parseJson(text);
  if (value === undefined) throw damaged(place, "this line is not JSON");
  const line = checked<StepLine | SnapshotLine>(BODY_LINE, value, place);
  if (!ESCAPE.test(text) && text.search(UNPRINTABLE) === -1) return line;
  // The state is never shown, and must stay as it is to match its hash.
  if (line.type === "snapshot") return { ...madePrintable(line), state: line.state };
  return madePrintable(line);
}

/** The value itself is returned, not the validator's copy, since nothing in it needs tidying. */
export function checked<Value>(schema: v.GenericSchema, value: unknown, place: string): Value {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (issue === undefined) return value as Value;
  const path = printable((v.getDotPath(issue) ?? "the line").slice(0, LONGEST_PATH));
  throw damaged(place, `${path} is ${issue.input === undefined ? "missing" : "not what it should be"}`);
}

/** Parsing costs far more memory than the text takes, so a line unlike any game's is refused before that. */
function checkSize(text: string, place: string): void {
  const mostContainers = Math.min(
    LIMITS.lineContainers,
    SMALL_LINE_CONTAINERS + text.length / CONTAINER_BYTES,
  );
  let containers = 0;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > LIMITS.nesting)
        throw damaged(place, `it is nested more than ${LIMITS.nesting} levels deep`);
      if (++containers > mostContainers)
        throw damaged(place, "it has more lists and objects than a game can have");
    }
  }
}

export function madePrintable<Value>(value: Value): Value {
  if (typeof value === "string") return printable(value) as Value;
  if (Array.isArray(value)) return value.map(madePrintable) as Value;
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [printable(key), madePrintable(entry)]),
  ) as Value;
}

/** From the bytes of a file to lines that are safe to use. */
import { gunzipSync } from "node:zlib";
import * as v from "valibot";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { isFields } from "../base/shapes.js";
import { UNPRINTABLE, printable } from "../base/text.js";
import { codeOf, readBytes, shownPath, tooLarge } from "../storage/files.js";
import { FORMAT_VERSION, type Header, type SnapshotLine, type StepLine } from "./format.js";
import { BODY_LINE, HEADER } from "./line-shapes.js";

const LONGEST_PATH = 80;

/** An escape in JSON text that may stand for a control character. */
const ESCAPE = /\\[ubfnrt]/;

export function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function readUnpacked(file: string): Buffer {
  const bytes = readBytes(file, LIMITS.recordingBytes);
  try {
    return isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: LIMITS.recordingBytes }) : bytes;
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge(file, LIMITS.recordingBytes);
    throw new InputError(`${shownPath(file)}: it is damaged, and cannot be unpacked.`);
  }
}

/** `place` is a file and a line, such as `a.jsonl:12`. */
export function damaged(place: string, cause: string): InputError {
  return new InputError(`${place}: the recording is damaged: ${cause}.`);
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseHeader(text: string, name: string): Header {
  const value = parseJson(text);
  const version = isFields(value) ? value["formatVersion"] : undefined;
  if (typeof version !== "number") throw new InputError(`${name}:1: this is not a Starveling recording.`);
  if (version > FORMAT_VERSION) {
    const cause = `it is in format ${version}, from a newer Starveling, and this one reads up to ${FORMAT_VERSION}`;
    throw new InputError(`${name}:1: ${cause}.`);
  }
  checkNesting(text, `${name}:1`);
  return checked(HEADER, value, `${name}:1`);
}

export function parseLine(text: string, place: string): StepLine | SnapshotLine {
  checkNesting(text, place);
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

function checkNesting(text: string, place: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > LIMITS.nesting) {
      throw damaged(place, `it is nested more than ${LIMITS.nesting} levels deep`);
    }
  }
}

function madePrintable<Value>(value: Value): Value {
  if (typeof value === "string") return printable(value) as Value;
  if (Array.isArray(value)) return value.map(madePrintable) as Value;
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [printable(key), madePrintable(entry)]),
  ) as Value;
}

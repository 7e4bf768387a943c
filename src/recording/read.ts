/** From a file to a recording. */
import { gunzipSync } from "node:zlib";
import { InputError } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import { decodeText } from "../storage/encoding.js";
import { codeOf, readBytes, shownPath, tooLarge } from "../storage/files.js";
import { recordingFromText } from "./parse.js";
import type { Recording } from "./recording.js";

const NEWLINE = 0x0a;
/** A game grows about tenfold when it is unpacked. A small file that grows far more would only use up memory. */
const MOST_GROWTH = 100;
const ALWAYS_UNPACKED = 32 * MEGABYTE;

/** Reads a `.jsonl` or `.jsonl.gz` file, or `-`. Throws an InputError that names the line and the cause. */
export function readRecording(file: string): Recording {
  return recordingFromText(readRecordingText(file), shownPath(file));
}

export function readRecordingText(file: string): string {
  return textOf(readBytes(file, LIMITS.recordingBytes), shownPath(file));
}

/** The bytes may be gzipped. */
export function parseRecording(bytes: Buffer, name: string): Recording {
  return recordingFromText(textOf(bytes, name), name);
}

export function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Where the lines end that the recording was read from. What follows is a torn one. */
export function intactLength(bytes: Buffer, { tornLine }: Recording): number {
  if (tornLine === null) return bytes.length;
  let start = 0;
  for (let line = 1; line < tornLine; line++) start = bytes.indexOf(NEWLINE, start) + 1;
  return start;
}

function textOf(bytes: Buffer, name: string): string {
  return decodeText(isGzip(bytes) ? unpack(bytes, name) : bytes);
}

function unpack(packed: Buffer, name: string): Buffer {
  const most = Math.min(LIMITS.recordingBytes, ALWAYS_UNPACKED + packed.length * MOST_GROWTH);
  try {
    return gunzipSync(packed, { maxOutputLength: most });
  } catch (error) {
    if (codeOf(error) !== "ERR_BUFFER_TOO_LARGE") {
      throw new InputError(`${name}: it is damaged, and cannot be unpacked.`);
    }
    if (most === LIMITS.recordingBytes) throw tooLarge(name, most);
    throw new InputError(
      `${name}: it unpacks to far more than a game would. If you trust it, unpack it yourself.`,
    );
  }
}

/** From a file to a recording. */
import { constants, gunzipSync } from "node:zlib";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { decodeText } from "../storage/encoding.js";
import { codeOf, readBytes, shownPath, tooLarge } from "../storage/files.js";
import { lineTooLong } from "./lines.js";
import { recordingFromText } from "./parse.js";
import type { Recording } from "./recording.js";

const NEWLINE = 0x0a;
/** Gzip packs a thousand bytes into one at best, so this much can just hold a line that is too long. */
const FIRST_TRY_BYTES = LIMITS.lineBytes / 1000;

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
  const plain = isGzip(bytes) ? unpack(bytes, name) : bytes;
  checkLineLengths(plain, name);
  return decodeText(plain);
}

/** Unpacks more and more of the file, so that an endless line is refused before all of it is in memory. */
function unpack(packed: Buffer, name: string): Buffer {
  try {
    for (let length = FIRST_TRY_BYTES; length < packed.length; length *= 2) {
      checkLineLengths(unpackStart(packed.subarray(0, length)), name);
    }
    return gunzipSync(packed, { maxOutputLength: LIMITS.recordingBytes });
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge(name, LIMITS.recordingBytes);
    throw new InputError(`${name}: it is damaged, and cannot be unpacked.`);
  }
}

/** What the first bytes of a gzip hold. Throws zlib's errors. */
export function unpackStart(packed: Buffer): Buffer {
  return gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LIMITS.recordingBytes });
}

function checkLineLengths(bytes: Buffer, name: string): void {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const end = bytes.lastIndexOf(NEWLINE, start + LIMITS.lineBytes);
    if (end < start) throw lineTooLong(`${name}:${lineAt(bytes, start)}`);
    start = end + 1;
  }
}

function lineAt(bytes: Buffer, offset: number): number {
  return bytes.subarray(0, offset).reduce((line, byte) => (byte === NEWLINE ? line + 1 : line), 1);
}

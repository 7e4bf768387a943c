/** Recording a game that nobody is playing by hand, so it can be written in one go at the end. */
import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { InputError } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { alreadyExists } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";
import type { Marks } from "./format.js";
import { Transcript, headerOf } from "./transcript.js";

/**
 * Records a game from here on. The returned function gives the recording so far, and play can go on after it.
 * A game that is not at its start needs the `practice` mark. One too long to be read again throws an InputError.
 */
export function recordInMemory(engine: Engine, setup: Setup, marks: Marks = {}): () => Buffer {
  const parts: Buffer[] = [];
  let size = 0;
  const transcript = new Transcript(engine, (text) => {
    const bytes = Buffer.from(text);
    size += bytes.length;
    checkSize(size);
    parts.push(bytes);
  });
  transcript.begin(headerOf(setup, marks));
  engine.onStep((step) => transcript.step(step));
  return () => {
    const whole = Buffer.concat([...parts, Buffer.from(transcript.ending())]);
    checkSize(whole.length);
    return whole;
  };
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.recordingBytes) return;
  throw new InputError(
    `This game is too long to record. The limit is ${LIMITS.recordingBytes / MEGABYTE} MB.`,
  );
}

/** The returned function writes the file, gzipped if its name ends in `.gz`. Both throw an InputError. */
export function recordHeadless(engine: Engine, setup: Setup, file: string, marks: Marks): () => void {
  if (existsSync(file)) throw alreadyExists(file);
  const bytes = recordInMemory(engine, setup, marks);
  return () => writeRecording(file, bytes());
}

/** Makes a new file, gzipped if its name ends in `.gz`. Throws an InputError. */
export function writeRecording(file: string, bytes: Buffer): void {
  if (existsSync(file)) throw alreadyExists(file);
  writeWhole(file, file.endsWith(".gz") ? gzipSync(bytes) : bytes);
}

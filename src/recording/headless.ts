/** Recording a game that nobody is playing by hand, so it can be written in one go at the end. */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { alreadyExists, cannotWrite, codeOf, makeFolderFor } from "../storage/files.js";
import type { Marks } from "./format.js";
import { Transcript, headerOf } from "./transcript.js";

/** Records a game that has just been started. The returned function stops, and gives the recording. */
export function recordInMemory(engine: Engine, setup: Setup, marks: Marks = {}): () => Buffer {
  const parts: Buffer[] = [];
  let size = 0;
  const transcript = new Transcript(engine, (text) => {
    const part = Buffer.from(text);
    size += part.length;
    if (size > LIMITS.recordingBytes) {
      throw new InputError(
        `This game is too long to record. The limit is ${LIMITS.recordingBytes >> 20} MB.`,
      );
    }
    parts.push(part);
  });
  transcript.begin(headerOf(setup, marks));
  const stop = engine.onStep((step) => transcript.step(step));
  return () => {
    stop();
    transcript.leave();
    return Buffer.concat(parts);
  };
}

/** The returned function writes the file, gzipped if its name ends in `.gz`. Both throw an InputError. */
export function recordHeadless(engine: Engine, setup: Setup, file: string, marks: Marks): () => void {
  if (existsSync(file)) throw alreadyExists(file);
  const stop = recordInMemory(engine, setup, marks);
  return () => writeRecording(file, stop());
}

/** Makes a new file, gzipped if its name ends in `.gz`. Throws an InputError. */
export function writeRecording(file: string, bytes: Buffer): void {
  if (existsSync(file)) throw alreadyExists(file);
  try {
    makeFolderFor(file);
    writeFileSync(file, file.endsWith(".gz") ? gzipSync(bytes) : bytes, { flag: "wx" });
  } catch (error) {
    if (codeOf(error) !== "EEXIST" && existsSync(file)) rmSync(file);
    throw cannotWrite(file, error);
  }
}

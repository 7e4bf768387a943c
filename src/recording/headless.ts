/** Recording a game that nobody is playing by hand, so it can be written in one go at the end. */
import { existsSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { alreadyExists, cannotWrite, codeOf, makeFolderFor, removeIfThere } from "../storage/files.js";
import type { Marks } from "./format.js";
import { recordAsText } from "./in-memory.js";

/** As `recordAsText`, in bytes. */
export function recordInMemory(engine: Engine, setup: Setup, marks: Marks = {}): () => Buffer {
  const text = recordAsText(engine, setup, marks);
  return () => Buffer.from(text());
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
  try {
    makeFolderFor(file);
    writeFileSync(file, file.endsWith(".gz") ? gzipSync(bytes) : bytes, { flag: "wx" });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") removeIfThere(file);
    throw cannotWrite(file, error);
  }
}

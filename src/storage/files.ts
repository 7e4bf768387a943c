/** Reading and writing files, with the system's errors put into words. */
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  readdirSync,
  unlinkSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";

export const STDIN = "-";

const STDIN_RETRY_MS = 10;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the system allows no larger file",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links go round in a circle",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why the system refused, such as "the disk is full". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? printable(error instanceof Error ? error.message : String(error));
}

/** A file as error messages name it. */
export function shownPath(file: string): string {
  return file === STDIN ? "standard input" : printable(file);
}

export function tooLarge(file: string, limit: number): InputError {
  return new InputError(`${shownPath(file)}: it is too large. The limit is ${limit / 1024 / 1024} MB.`);
}

export function cannotWrite(file: string, error: unknown): InputError {
  return new InputError(`${printable(file)}: it cannot be written, as ${causeOf(error)}.`);
}

export function alreadyExists(file: string): InputError {
  return new InputError(`${printable(file)}: it already exists, and a recording is never overwritten.`);
}

/** Node's own recursive `mkdir` never returns where a folder exists and still refuses children, as /proc does. */
export function makeFolderFor(file: string): void {
  const folder = dirname(file);
  if (folder === file || existsSync(folder)) return;
  makeFolderFor(folder);
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another process or thread may have just made it.
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Nothing for a folder that is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** For tidying away a file of our own, which does no harm if it stays. */
export function removeIfThere(file: string): void {
  try {
    unlinkSync(file);
  } catch {
    // It is gone already, or its folder can no longer be written.
  }
}

/** Reads a file, a pipe or standard input, and gives up as soon as it passes the limit. */
export function readBytes(file: string, limit: number): Buffer {
  const bytes = reading(file, (descriptor) => {
    const stats = fstatSync(descriptor);
    // A pipe does not tell its size. The room that is set aside for it takes up memory only as it is filled.
    const most = stats.isFile() ? stats.size : limit + 1;
    return stats.size > limit ? null : readUpTo(descriptor, most);
  });
  if (bytes === null || bytes.length > limit) throw tooLarge(file, limit);
  return bytes;
}

/** The first bytes of a file, or all of a shorter one. */
export function readStart(file: string, length: number): Buffer {
  return reading(file, (descriptor) => readUpTo(descriptor, length));
}

/** The last bytes of a file, or all of a shorter one. */
export function readEnd(file: string, length: number): Buffer {
  const block = Buffer.alloc(length);
  return reading(file, (descriptor) => {
    const start = Math.max(0, fstatSync(descriptor).size - length);
    return block.subarray(0, readSync(descriptor, block, 0, length, start));
  });
}

function reading<Result>(file: string, read: (descriptor: number) => Result): Result {
  let descriptor: number | undefined;
  try {
    descriptor = file === STDIN ? 0 : openSync(file, "r");
    return read(descriptor);
  } catch (error) {
    throw new InputError(`${shownPath(file)}: it cannot be read, as ${causeOf(error)}.`);
  } finally {
    if (descriptor !== undefined && file !== STDIN) closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  let length = 0;
  while (length < most) {
    const more = readBlock(descriptor, bytes.subarray(length));
    if (more === 0) break;
    length += more;
  }
  return bytes.subarray(0, length);
}

/** Standard input may have been left non-blocking, and then says EAGAIN until there is more. */
function readBlock(descriptor: number, block: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, block);
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STDIN_RETRY_MS);
    }
  }
}

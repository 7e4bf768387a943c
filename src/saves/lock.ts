/**
 * A lock is a file beside the one that it guards, and holds its process's id, host and start. One that a crash left
 * behind is taken over. A file of that name that holds anything else is somebody else's, and is never touched.
 */
import { lstatSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { InputError } from "../base/input-error.js";
import { printable, quoted } from "../base/text.js";
import { codeOf, removeIfThere } from "../storage/files.js";
import { isRunning, startTick, startTime } from "../storage/processes.js";
import { temporaryBeside } from "../storage/write.js";

const HOLDER = /^([1-9]\d{0,8})\n(.*)\n(\d*)\n$/;
const MOST_BYTES = 1024;
/** An empty lock this new is taken to be one that is being written. */
const WRITING_MS = 5000;
/** Some file systems round a file's time by this much. */
const ROUNDING_MS = 2000;

export class LockedError extends InputError {}

interface Lock {
  readonly path: string;
  /** Null if nobody has locked the file. */
  readonly text: string | null;
  readonly modified: number;
}

/** The file's path must be its real one. Returns the function that unlocks it. */
export function lock(file: string): () => void {
  const found = findLock(file);
  const text = `${process.pid}\n${hostname()}\n${startTick(process.pid)}\n`;
  const isFree = found.text === null || (!isHeld(found) && removeStale(found));
  if (!isFree || !tryCreate(found.path, text)) throw new LockedError(explain(file, found));
  return () => {
    if (readText(found.path) === text) removeIfThere(found.path);
  };
}

/** Does the work under the file's lock, unless the file is gone, in use, or in a folder that cannot be written. */
export function whileLocked(file: string, work: () => void): void {
  let unlock: () => void;
  try {
    unlock = lock(realpathSync(file));
  } catch {
    return;
  }
  try {
    work();
  } finally {
    unlock();
  }
}

/** Who has locked a file and how to free it, as sentences. Null if it is free or gone. */
export function lockOn(file: string): string | null {
  try {
    const real = realpathSync(file);
    const found = findLock(real);
    return found.text !== null && isHeld(found) ? explain(real, found) : null;
  } catch {
    return null;
  }
}

/** It is FILE.lock, or if that is somebody else's, as yarn.lock would be, FILE.lock2 and so on. */
function findLock(file: string): Lock {
  for (let number = 1; ; number++) {
    const path = `${file}.lock${number === 1 ? "" : number}`;
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return { path, text: null, modified: 0 };
    if (!stats.isFile() || stats.size > MOST_BYTES) continue;
    const text = readText(path);
    const isBeingWritten = text === "" && Math.abs(Date.now() - stats.mtimeMs) < WRITING_MS;
    if (isBeingWritten || HOLDER.test(text)) return { path, text, modified: stats.mtimeMs };
  }
}

function isHeld({ text, modified }: Lock): boolean {
  const [, id, host, tick] = HOLDER.exec(text ?? "") ?? [];
  // There is no asking another machine, so its lock stands.
  if (host !== hostname()) return true;
  const pid = Number(id);
  if (!isRunning(pid)) return false;
  // The id may have passed to another process since.
  return tick === "" ? !(startTime(pid) > modified + ROUNDING_MS) : startTick(pid) === tick;
}

function explain(file: string, { path, text }: Lock): string {
  const [, pid, host] = HOLDER.exec(text ?? "") ?? [];
  const locked = `${printable(file)}: it is locked, as another Starveling is playing this game`;
  const free = `delete ${printable(path)}.`;
  if (host === undefined) return `${locked}. Leave that one first, or try again in a few seconds.`;
  if (host !== hostname()) {
    return `${locked} on ${quoted(host)}. If that one has ended, or this machine has changed its name, ${free}`;
  }
  const leave = 'Leave that one first: after Ctrl-Z, "fg" brings it back.';
  return `${locked} (process ${pid}). ${leave} If there is none, ${free}`;
}

function tryCreate(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // A full disk lets the file be made, and then leaves it empty.
    removeIfThere(path);
    throw error;
  }
}

/** Two processes may find the same stale lock. Only one can move it, and a fresh one is put back. */
function removeStale({ path, text }: Lock): boolean {
  const aside = temporaryBeside(path);
  try {
    renameSync(path, aside);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return true;
    throw error;
  }
  const isStale = readText(aside) === text;
  if (isStale) removeIfThere(aside);
  else renameSync(aside, path);
  return isStale;
}

function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

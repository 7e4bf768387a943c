/** A lock is a file beside the one it guards. It names its process, so one left by a crash can be taken over. */
import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { InputError } from "../base/input-error.js";
import { printable, quoted } from "../base/text.js";
import { codeOf } from "../storage/files.js";

/** A lock with no name in it yet is being written, unless it is older than this. */
const WRITING_MS = 5000;
/** Where /proc/PID/stat has the start time, counting from the field after the process's name. */
const START_FIELD = 19;

export class LockedError extends InputError {}

/** The file's path must be its real one. Returns the function that unlocks it. */
export function lock(file: string): () => void {
  const path = `${file}.lock`;
  if (!tryCreate(path)) {
    const holder = readText(path);
    if (isHeld(path, holder) || !removeStale(path, holder) || !tryCreate(path)) {
      throw new LockedError(explainLock(file, holder));
    }
  }
  return () => {
    try {
      rmSync(path, { force: true });
    } catch {
      // A lock that cannot be removed goes stale when this process ends.
    }
  };
}

/** As `lock`, but null if the file is gone, in use, or in a folder that cannot be written. */
export function lockIfFree(file: string): (() => void) | null {
  try {
    return lock(realpathSync(file));
  } catch {
    return null;
  }
}

/** Who has locked a file and how to free it, as sentences. Null if it is free. */
export function lockOn(file: string): string | null {
  let real: string;
  try {
    real = realpathSync(file);
  } catch {
    return null;
  }
  const holder = readText(`${real}.lock`);
  return holder !== "" && isHeld(`${real}.lock`, holder) ? explainLock(real, holder) : null;
}

function explainLock(file: string, holder: string): string {
  const [pid, host] = holder.split("\n");
  const locked = `${printable(file)}: it is locked, as another Starveling is playing this game`;
  const free = `delete ${printable(file)}.lock.`;
  if (host === undefined) return `${locked}. Leave that one first. If there is none, ${free}`;
  if (host !== hostname()) {
    return `${locked} on ${quoted(host)}. If that one has ended, or this machine has changed its name, ${free}`;
  }
  const leave = 'Leave that one first: after Ctrl-Z, "fg" brings it back.';
  return `${locked} (process ${printable(pid ?? "")}). ${leave} If there is none, ${free}`;
}

function tryCreate(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid}\n${hostname()}\n${startOf(process.pid)}\n`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // A full disk lets the file be made, and then leaves it empty.
    if (statSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path);
    throw error;
  }
}

function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** When a process started, which tells it from a later one with its id. It is "" where the system will not say. */
function startOf(pid: number): string {
  const fields = readText(`/proc/${pid}/stat`).split(") ").at(-1)?.split(" ") ?? [];
  return fields[0] === "Z" ? "ended" : (fields[START_FIELD] ?? "");
}

function isHeld(path: string, holder: string): boolean {
  const [pid = "", host, start] = holder.split("\n");
  if (!/^[1-9]\d{0,8}$/.test(pid)) {
    return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < WRITING_MS;
  }
  // There is no asking another machine, so its lock stands.
  if (host !== hostname()) return true;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
  return startOf(Number(pid)) === start;
}

/** Two processes may find the same stale lock. Only one can move it, and a fresh one is put back. */
function removeStale(path: string, holder: string): boolean {
  const aside = `${path}.${process.pid}`;
  try {
    renameSync(path, aside);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return true;
    throw error;
  }
  const stale = readText(aside) === holder;
  if (stale) rmSync(aside);
  else renameSync(aside, path);
  return stale;
}

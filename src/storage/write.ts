/**
 * Replacing a file in one step, by way of a temporary one. The temporary file's name says that Starveling made it and
 * in which process, so one that a kill left behind can be cleared safely.
 */
import { chmodSync, chownSync, lstatSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { cannotWrite, makeFolderFor, namesIn, removeIfThere } from "./files.js";
import { isRunning } from "./processes.js";

const TEMPORARY = /^\.starveling-(\d+)-\d+\.tmp$/;

const clearedFolders = new Set<string>();

/** Makes or replaces a file, so that a failure leaves what was there. Throws an InputError. */
export function writeWhole(file: string, contents: string | Uint8Array): void {
  try {
    makeFolderFor(file);
    replace(file, contents);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** A link still leads to the file afterwards, and the file keeps its permissions and its owner. */
function replace(file: string, contents: string | Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  const isLinkToNothing = old === undefined && lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  // A pipe, or a device such as /dev/null, must be written to and not replaced.
  if (isLinkToNothing || old?.isFile() === false) return writeFileSync(file, contents);
  const target = old === undefined ? file : realpathSync(file);
  const temporary = temporaryBeside(target);
  try {
    writeFileSync(temporary, contents, { flag: "wx", mode: old?.mode, flush: true });
    if (old !== undefined && statSync(temporary).mode !== old.mode) chmodSync(temporary, old.mode);
    if (old !== undefined && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    renameSync(temporary, target);
  } finally {
    removeIfThere(temporary);
  }
}

/** A free name in the file's folder. The first call for a folder clears it of what ended processes left there. */
export function temporaryBeside(file: string): string {
  const folder = dirname(file);
  if (!clearedFolders.has(folder)) {
    clearedFolders.add(folder);
    for (const name of namesIn(folder)) {
      const pid = TEMPORARY.exec(name)?.[1];
      if (pid !== undefined && !isRunning(Number(pid))) removeIfThere(join(folder, name));
    }
  }
  const temporary = join(folder, `.starveling-${process.pid}-${threadId}.tmp`);
  // An earlier process may have had this one's id.
  removeIfThere(temporary);
  return temporary;
}

/**
 * A game that cannot be saved when it is left is rescued to the temporary folder, which is often on another disk. The
 * data folder may have no room even for a note of that, so each copy lies in a folder that can be found by its name.
 */
import { existsSync, lstatSync, mkdtempSync, readFileSync, rmdirSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { namesIn } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { writeWhole } from "../storage/write.js";
import { lockOn, whileLocked } from "./lock.js";

/** Beside each copy, with the path that the game belongs at. */
const NOTE = ".original";

interface Rescued {
  readonly original: string;
  readonly copy: string;
}

function folderPrefix(): string {
  return `starveling-${bytesToHex(sha256(dataPath())).slice(0, 8)}-`;
}

/** Gives the copy's path. Throws if the temporary folder cannot be written either. */
export function rescue(original: string, contents: Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), folderPrefix()));
  const copy = join(folder, basename(original));
  writeWhole(copy, contents);
  writeWhole(join(folder, NOTE), resolve(original));
  return copy;
}

export function rescuedGames(): Rescued[] {
  const prefix = folderPrefix();
  const folders = namesIn(tmpdir()).filter((name) => name.startsWith(prefix));
  return folders.flatMap((name) => {
    try {
      const folder = join(tmpdir(), name);
      // Other users can write to the temporary folder too.
      if (process.getuid && lstatSync(folder).uid !== process.getuid()) return [];
      const original = readFileSync(join(folder, NOTE), "utf8");
      const copy = join(folder, basename(original));
      return existsSync(copy) ? [{ original, copy }] : [];
    } catch {
      return [];
    }
  });
}

/** The rescued copy that goes on from where this file stops, or else the file itself. */
export function latestCopyOf(file: string): string {
  const later = rescuedGames().find((game) => game.original === resolve(file) && holdsAllOfOriginal(game));
  return later === undefined ? file : latestCopyOf(later.copy);
}

/** Moves each copy back to where it belongs, if there is room by now. `inUse` stays where it is. */
export function putBackRescued(inUse?: string): void {
  for (const game of rescuedGames()) {
    if (game.copy === resolve(inUse ?? "") || lockOn(game.copy) !== null) continue;
    if (existsSync(game.original)) whileLocked(game.original, () => putBack(game));
    else putBack(game);
  }
}

function putBack({ original, copy }: Rescued): void {
  if (!holdsAllOfOriginal({ original, copy })) return;
  try {
    writeWhole(original, readFileSync(copy));
    unlinkSync(copy);
    unlinkSync(join(dirname(copy), NOTE));
    rmdirSync(dirname(copy));
  } catch {
    // The copy stays among the saved games, and the next start tries again.
  }
}

/** Only then can the copy stand in for the original with nothing lost. */
function holdsAllOfOriginal({ original, copy }: Rescued): boolean {
  try {
    const earlier = existsSync(original) ? readFileSync(original) : Buffer.alloc(0);
    return readFileSync(copy).subarray(0, earlier.length).equals(earlier);
  } catch {
    return false;
  }
}

/** A game in play is plain text, and is gzipped once it is over. So one game has two names. */
import { existsSync, readFileSync, unlinkSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeWhole } from "../storage/write.js";

export function plainName(file: string): string {
  return file.replace(/\.gz$/, "");
}

export function gzipName(file: string): string {
  return `${plainName(file)}.gz`;
}

/** What the names have in common. It stays the same when the folder is moved. */
export function stemOf(file: string): string {
  return basename(file).replace(/(\.jsonl)?(\.gz)?$/, "");
}

/** The name that a game has now, given either. */
export function whereIs(file: string): string {
  return [file, plainName(file), gzipName(file)].find((name) => existsSync(name)) ?? file;
}

/** Gives the game's name afterwards. The plain file is removed only once the gzipped one holds the same. */
export function gzipGame(file: string, contents: Buffer): string {
  const gzipped = gzipName(file);
  try {
    if (!existsSync(gzipped)) writeWhole(gzipped, gzipSync(contents));
    const readBack = gunzipSync(readFileSync(gzipped), { maxOutputLength: contents.length });
    if (!readBack.equals(contents)) return file;
    unlinkSync(file);
    return gzipped;
  } catch {
    // The plain file holds the whole game, so there is nothing to tell the player.
    return file;
  }
}

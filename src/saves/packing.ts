/** A game in play is plain text, and is gzipped once it is over. So one game has two names. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeWhole } from "../storage/write.js";

export function plainName(file: string): string {
  return file.replace(/\.gz$/, "");
}

export function packedName(file: string): string {
  return `${plainName(file)}.gz`;
}

/** What the names have in common. It stays the same when the folder is moved. */
export function stemOf(file: string): string {
  return basename(file).replace(/(\.jsonl)?(\.gz)?$/, "");
}

/** The name that a game has now, given either. */
export function whereIs(file: string): string {
  return [file, plainName(file), packedName(file)].find((name) => existsSync(name)) ?? file;
}

/** Gives the game's name afterwards. The plain file is removed only once the gzipped one holds the same. */
export function pack(file: string, contents: Buffer): string {
  const packed = packedName(file);
  try {
    if (!existsSync(packed)) writeWhole(packed, gzipSync(contents));
    const unpacked = gunzipSync(readFileSync(packed), { maxOutputLength: contents.length });
    if (!unpacked.equals(contents)) return file;
    rmSync(file);
    return packed;
  } catch {
    // The plain file holds the whole game, so there is nothing to tell the player.
    return file;
  }
}

/** The files that a PATH stands for. */
import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { STDIN, causeOf } from "../storage/files.js";

/** Anything that cannot be looked at counts as a file, so that reading it names the cause. */
export function isFolder(path: string): boolean {
  try {
    return path !== STDIN && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Those with one of the endings, at any depth and in order of name. Throws an InputError if there is none. */
export function filesIn(folder: string, endings: readonly string[]): string[] {
  const files = search(folder, endings);
  if (files.length > 0) return files;
  throw new InputError(`${printable(folder)}: this folder holds no ${endings.join(" or ")} file.`);
}

/** Links to folders are not followed, since they may lead in a circle. */
function search(folder: string, endings: readonly string[]): string[] {
  return entriesOf(folder)
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return search(path, endings);
      return endings.some((ending) => entry.name.toLowerCase().endsWith(ending)) ? [path] : [];
    });
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new InputError(`${printable(folder)}: it cannot be read, as ${causeOf(error)}.`);
  }
}

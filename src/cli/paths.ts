/** The files that a PATH stands for. */
import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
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
  const problems: string[] = [];
  // Left to itself, the search would follow links to folders, and keep quiet about a folder that it cannot read.
  const entriesOf = (path: string): Dirent[] => {
    try {
      const entries = readdirSync(path, { withFileTypes: true });
      return entries.filter((entry) => !entry.isSymbolicLink() || !isFolder(join(path, entry.name)));
    } catch (error) {
      problems.push(`${path}: it cannot be read, as ${causeOf(error)}.`);
      return [];
    }
  };
  const patterns = endings.map((ending) => `**/*${ending}`);
  const fs = { readdirSync: entriesOf as unknown as typeof readdirSync };
  const files = globSync(patterns, { cwd: folder, ignore: "**/node_modules", caseSensitiveMatch: false, fs });
  if (files.length === 0) problems.push(`${folder}: this folder holds no ${endings.join(" or ")} file.`);
  if (problems[0] !== undefined) throw new InputError(printable(problems[0]));
  return files.sort().map((file) => join(folder, file));
}

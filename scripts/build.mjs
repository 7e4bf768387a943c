// Brings dist up to date, and does nothing if it already is.
import "./install.mjs";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE_FOLDERS = ["src", "assets", "scripts"];
const SOURCE_FILES = ["package.json", "package-lock.json", "tsconfig.json"];
/** Written last, with the digest of the sources and the names of the files that were made from them. */
const STAMP = "built.json";

/** By content, since a checkout or a copy changes the times of files. */
function digestOfSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES.map((name) => join(ROOT, name)), ...inFolders.sort()]) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function isBuiltFrom(digest) {
  try {
    const stamp = JSON.parse(readFileSync(join(ROOT, "dist", STAMP), "utf8"));
    return stamp.digest === digest && stamp.files.every((name) => existsSync(join(ROOT, "dist", name)));
  } catch {
    return false;
  }
}

const digest = digestOfSources();
if (!isBuiltFrom(digest)) {
  const { bundle, publish } = await import("./bundle.mjs");
  // esbuild has printed the errors, so a stack trace would add nothing.
  const files = await bundle().catch((error) => (error.errors ? process.exit(1) : Promise.reject(error)));
  for (const [name, text] of Object.entries(files)) publish(name, text);
  publish(STAMP, JSON.stringify({ digest, files: Object.keys(files) }));
}

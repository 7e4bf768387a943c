// Runs `npm install` unless the dependencies are as the lock file has them, so that the npm scripts work in a fresh
// clone. It runs before any package is there, so it can use only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const ROOT = new URL("..", import.meta.url);

function packagesIn(lockFile) {
  const url = new URL(lockFile, ROOT);
  return existsSync(url) ? JSON.parse(readFileSync(url, "utf8")).packages : {};
}

const wanted = packagesIn("package-lock.json");
// npm writes this last, so an install that was cut short does not count.
const installed = packagesIn("node_modules/.package-lock.json");
const isMissing = ([path, { version, optional }]) =>
  path !== "" && !optional && installed[path]?.version !== version;

if (Object.keys(installed).length === 0 || Object.entries(wanted).some(isMissing)) {
  console.error("Installing Starveling's dependencies. This happens once.");
  // No dependency needs its install script, and the script that called this one does its own build.
  const flags = "--include=dev --ignore-scripts --no-save";
  // npm hands its own flags down to scripts, so those of `npm pack --dry-run` or `npm install -g .` are undone.
  const here = "--prefix=. --global=false --dry-run=false";
  const stdio = ["ignore", process.stderr, process.stderr];
  if (spawnSync(`npm install ${flags} ${here}`, { cwd: ROOT, shell: true, stdio }).status !== 0)
    process.exit(1);
}

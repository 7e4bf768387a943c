// `npm start`. It builds only if a source is newer than the last build, and then runs the game in this process, so that
// the signals which npm passes on reach it.
import "./install.mjs";
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const timeOf = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));

const sources = ["package-lock.json", ...["src", "assets", "scripts"].flatMap(filesIn)];
// The notices are written last, so a build that failed or was cut short does not count.
const builtAt = Math.min(timeOf("dist/cli.cjs"), timeOf("dist/THIRD-PARTY-NOTICES.txt"));

if (sources.some((path) => timeOf(path) >= builtAt)) {
  const { status } = spawnSync(process.execPath, ["scripts/build.mjs"], { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

await import("../dist/cli.cjs");

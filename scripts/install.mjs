// Installs the dependencies if any is missing, so that the npm scripts work on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing Starveling's dependencies. This happens once.");
  // No dependency needs its install script, and the script that called this one does its own build.
  const flags = "--include=dev --ignore-scripts --no-save";
  // npm hands its own flags down to scripts, so those of `npm pack --dry-run` or `npm install -g .` are undone.
  const here = "--prefix=. --global=false --dry-run=false";
  const { status } = spawnSync(`npm install ${flags} ${here}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

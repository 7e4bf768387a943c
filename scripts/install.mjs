// Installs the dependencies unless they are as the lock file has them, so that the npm scripts work on a fresh clone.
// It runs before any package is there, so it can use only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Holds the id of the process that is installing. If that one is killed, the file marks the install as unfinished. */
const INSTALLING = join(ROOT, "node_modules", ".installing");

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = readJson("package.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const wanted = packages[`node_modules/${name}`]?.version;
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === wanted;
  });
}

function installerIsGone() {
  try {
    process.kill(Number(readFileSync(INSTALLING, "utf8")), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** Two installs in one folder would delete each other's files. Gives whether this process had to wait. */
async function takeTurn() {
  mkdirSync(join(ROOT, "node_modules"), { recursive: true });
  for (let waited = false; ; waited = true) {
    try {
      writeFileSync(INSTALLING, String(process.pid), { flag: installerIsGone() ? "w" : "wx" });
      return waited;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (!waited) console.error(`Waiting for another install. If there is none, delete ${INSTALLING}.`);
      await sleep(200);
    }
  }
}

function install() {
  console.error("Installing Starveling's dependencies. This happens once.");
  // No dependency needs its install script, and the script that called this one does its own build.
  const flags = "--include=dev --ignore-scripts --no-save";
  // npm hands its own flags down to scripts, so those of `npm pack --dry-run` or `npm install -g .` are undone.
  const here = "--prefix=. --global=false --dry-run=false";
  const stdio = ["ignore", process.stderr, process.stderr];
  return spawnSync(`npm install ${flags} ${here}`, { cwd: ROOT, shell: true, stdio }).status === 0;
}

if (existsSync(INSTALLING) || !isInstalled()) {
  const waited = await takeTurn();
  const succeeded = (waited && isInstalled()) || install();
  rmSync(INSTALLING, { force: true });
  if (!succeeded) process.exit(1);
}

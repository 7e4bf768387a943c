import { exec } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, scratch } from "../support/cli.js";

export const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const SOURCES =
  "src assets docs examples scripts package.json package-lock.json tsconfig.json tsconfig.types.json";

/** A clone that has never been built, in a folder with a space in its name. It borrows the installed packages. */
export function freshClone() {
  const clone = join(scratch(), "my games");
  for (const name of SOURCES.split(" ").filter((each) => existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"), "junction");
  return clone;
}

/** Runs a command line as a user with `ignore-scripts=true` would, and gives what it printed. It must succeed. */
export async function shell(cwd: string, line: string) {
  const env = { ...process.env, npm_config_ignore_scripts: "true", STARVELING_HOME: scratch() };
  return (await promisify(exec)(line, { cwd, env })).stdout;
}

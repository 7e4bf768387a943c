/** The real command, built once for each test file that asks for it. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const made: string[] = [];
let built: string | undefined;

afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** A new empty folder, removed when the test file ends. */
export function scratch(parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "starveling-test-"));
  made.push(folder);
  return folder;
}

/** The path of `cli.cjs`. The build lies under node_modules, from where it finds blessed and the assets. */
export function cliPath() {
  if (built === undefined) {
    const folder = scratch(join(ROOT, "node_modules", ".cache"));
    execFileSync(process.execPath, [join(ROOT, "scripts", "build.mjs"), "--out", folder]);
    built = join(folder, "cli.cjs");
  }
  return built;
}

interface RunOptions {
  input?: string | Buffer;
  home?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs the command with no terminal, and with an empty home unless one is given. */
export function starveling(args: string[], { input, home = scratch(), cwd = ROOT, env }: RunOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath(), ...args], {
    input,
    cwd,
    env: { ...process.env, STARVELING_HOME: home, ...env },
    encoding: "utf8",
    // The test's own time limit cannot interrupt a synchronous call.
    timeout: 100_000,
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text: string) {
  return text
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line));
}

/** The real command, from dist. */
import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** For tests that need signals, job control, file modes or `sh`: `test.skipIf(!POSIX)`. */
export const POSIX = process.platform !== "win32";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A new empty folder, which is removed when the run ends. */
export function scratch() {
  return mkdtempSync(join(tmpdir(), "scratch-"));
}

export function cliPath() {
  return join(ROOT, "dist", "cli.cjs");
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
    // The game uses no network, and extra certificates would take Node a quarter of a short run to read.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, STARVELING_HOME: home, ...env },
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

/** Runs once, before all the tests: builds dist, and makes the folder that holds all their files. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

export default function setup({ config }: TestProject) {
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: config.root, stdio: "inherit" });
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "starveling-test-")));
  // The tests inherit these, so none can touch the data of whoever runs them. Windows reads TEMP.
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, STARVELING_HOME: join(folder, "home") });
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

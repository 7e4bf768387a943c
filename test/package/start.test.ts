/** `npm start` in a clone. */
import { appendFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MANIFEST, freshClone, shell } from "./support.js";

const version = (clone: string) => shell(clone, "npm start -s -- --version");
const VERSION = `${MANIFEST.version}\n`;

test("it builds when a source has changed or the bundle is missing, and only then", async () => {
  const clone = freshClone();
  const bundle = join(clone, "dist", "cli.cjs");
  expect(await Promise.all([version(clone), version(clone)]), "two starts at once").toEqual([
    VERSION,
    VERSION,
  ]);
  const builtAt = statSync(bundle).mtimeMs;
  expect([await version(clone), statSync(bundle).mtimeMs]).toEqual([VERSION, builtAt]);

  // With this for a command, the later builds are short.
  const main = join(clone, "src", "cli", "main.ts");
  writeFileSync(main, 'console.log("changed");');
  expect(await version(clone)).toBe("changed\n");
  rmSync(bundle);
  expect(await version(clone)).toBe("changed\n");
  appendFileSync(main, "}{");
  await expect(version(clone)).rejects.toThrow(/main\.ts/);
});

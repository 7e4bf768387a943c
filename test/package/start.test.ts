/** `npm start` in a clone. */
import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MANIFEST, freshClone, shell } from "./support.js";

const version = (clone: string) => shell(clone, "npm start -s -- --version");
const VERSION = `${MANIFEST.version}\n`;

test("several starts at once all work, and a later one builds nothing", async () => {
  const clone = freshClone();
  expect(await Promise.all([clone, clone, clone].map(version))).toEqual([VERSION, VERSION, VERSION]);
  const builtAt = () => statSync(join(clone, "dist", "cli.cjs")).mtimeMs;
  const before = builtAt();
  expect([await version(clone), builtAt()]).toEqual([VERSION, before]);
});

test("a changed source or a missing bundle is built again, and a broken source is named", async () => {
  const clone = freshClone();
  await version(clone);
  rmSync(join(clone, "dist", "cli.cjs"));
  expect(await version(clone)).toBe(VERSION);

  const main = join(clone, "src", "cli", "main.ts");
  writeFileSync(main, `console.log("changed");\n${readFileSync(main, "utf8")}`);
  expect(await version(clone)).toBe(`changed\n${VERSION}`);
  appendFileSync(main, "}{");
  await expect(version(clone)).rejects.toThrow(/main\.ts/);
});

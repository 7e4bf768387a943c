import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { resumeRecorded, startRecorded } from "../../src/saves/games.js";
import { lock } from "../../src/saves/lock.js";
import { startTime } from "../../src/storage/processes.js";
import { scratch } from "../support/cli.js";

/** The path of a file that has this beside it as FILE.lock. */
function besideLock(text: string, { old = true } = {}) {
  const file = join(scratch(), "zoë");
  writeFileSync(`${file}.lock`, text);
  if (old) utimesSync(`${file}.lock`, 1000, 1000);
  return file;
}

function expectTakenOver(file: string) {
  lock(file)();
  expect(readdirSync(dirname(file))).toEqual([]);
}

test("a lock is taken over when its process has ended", () => {
  expectTakenOver(besideLock(`${spawnSync(process.execPath, ["--version"]).pid}\n${hostname()}\n\n`));
});

test("a lock is taken over when its id has passed to a process with another start", () => {
  expectTakenOver(besideLock(`${process.pid}\n${hostname()}\n0\n`));
});

test.skipIf(Number.isNaN(startTime(process.pid)))(
  "a lock that names no start stands only if its process is older than it",
  () => {
    const holder = `${process.pid}\n${hostname()}\n\n`;
    expectTakenOver(besideLock(holder));
    expect(() => lock(besideLock(holder, { old: false }))).toThrow("it is locked");
  },
);

test("a lock from another machine stands, and the error says how to lift it", () => {
  const file = besideLock(`1\nnot-${hostname()}\n\n`);
  expect(() => lock(file)).toThrow(`delete ${file}.lock`);
});

test.each([
  ["a package manager's", "GEM\n  specs:\n"],
  ["another program's id", "999999\n"],
  ["another program's id and host", `999999\n${hostname()}\n`],
  ["an empty one", ""],
])("somebody else's FILE.lock, %s, is left alone, and the game is locked all the same", (_, text) => {
  const file = besideLock(text);
  const recorder = startRecorded({ seed: "1" }, { file });
  expect(recorder.problem).toBeNull();
  expect(() => resumeRecorded(file)).toThrow(/it is locked.*\.lock2\./);
  recorder.close();
  writeFileSync(file, "source 'gems'");
  expect(() => resumeRecorded(file)).toThrow("not a Starveling recording");
  expect(readFileSync(`${file}.lock`, "utf8")).toBe(text);
  expect(readdirSync(dirname(file)).sort()).toEqual(["zoë", "zoë.lock"]);
});

test("a folder named FILE.lock is left alone", () => {
  const file = join(scratch(), "game");
  mkdirSync(`${file}.lock`);
  lock(file)();
  expect(readdirSync(dirname(file))).toEqual(["game.lock"]);
});

test("unlocking spares a file that has taken the lock's place", () => {
  const file = join(scratch(), "yarn");
  const unlock = lock(file);
  writeFileSync(`${file}.lock`, "# lockfile");
  unlock();
  expect(readFileSync(`${file}.lock`, "utf8")).toBe("# lockfile");
});

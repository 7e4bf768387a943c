/** The releases' data folders, used on the screen. The first one's config binds waiting to F5. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameAt } from "../../src/index.js";
import { jsonLines, starveling } from "../support/cli.js";
import { KEYS, type Pty } from "../terminal/driver.js";
import { launch } from "../terminal/launch.js";
import { FIRST, SECOND, canBeWon, gameIn } from "./support.js";

const F5 = "\x1b[15~";

function open(home: string, ...args: string[]) {
  return launch(args, { home, columns: 100, rows: 40 });
}

async function turnShown(pty: Pty) {
  return Number(/Turn (\d+) /.exec(await pty.waitFor(/Turn \d+ .*Seed/))?.[1]);
}

/** Waits for one turn and saves. Gives the turn that the game was at before. */
async function playOn(pty: Pty) {
  const turn = await turnShown(pty);
  pty.type(F5);
  await pty.waitFor(`Turn ${turn + 1} `);
  pty.type(KEYS.ctrl("s"));
  expect((await pty.exited).exitCode).toBe(0);
  return turn;
}

function expectGrown(file: string, before: string) {
  expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
  const [verdict] = jsonLines(starveling(["verify", file, "--json"]).stdout);
  expect(verdict.divergence).toBeNull();
  expect(verdict.verified).toBeGreaterThan(0);
}

test("the game that was left goes on from its last turn, by the config's keys and in its ASCII", async () => {
  const home = FIRST.home();
  const file = gameIn(home, /ines/);
  const before = readFileSync(file, "utf8");
  const pty = open(home, "resume", file);
  expect(await pty.waitFor("Seed left")).toMatch(/^[ -~\n]*$/);
  expect(await playOn(pty)).toBe(76);
  expectGrown(file, before);
});

test("the game that was killed goes on from its last step, or under other rules from its last snapshot", async () => {
  const home = FIRST.home();
  const file = gameIn(home, /vampire.*jsonl$/);
  const before = readFileSync(file, "utf8");
  const sameRules = starveling(["verify", file]).status === 0;
  expect(await playOn(open(home, "resume", file))).toBe(sameRules ? 57 : 0);
  expectGrown(file, before);
});

test("a save from the last level is resumed, and can be won", async () => {
  const home = FIRST.home();
  const file = join(home, "hive.jsonl");
  writeFileSync(file, FIRST.text("hive.jsonl.gz"));
  expect(await playOn(open(home, "resume", file))).toBe(1152);
  expectGrown(file, FIRST.text("hive.jsonl.gz"));
  expect(canBeWon(() => gameAt(readFileSync(file, "utf8"), 1153))).toBe(true);
});

test("the title offers all three unfinished games, the one recorded elsewhere too", async () => {
  const pty = open(FIRST.home());
  await pty.waitFor("Continue");
  pty.type("c");
  const screen = await pty.waitFor("Gob");
  for (const name of ["Ines", "Zoe"]) expect(screen).toContain(name);
});

test("the score is listed, and leads to its game", async () => {
  const pty = open(FIRST.home());
  await pty.waitFor("Scores");
  pty.type("s");
  expect(await pty.waitFor(/290 +Mara/)).toContain("starved to death");
  pty.type(KEYS.enter);
  expect(await pty.waitFor("of 652")).toContain("Troll Fighter");
});

test("a new game offers the last character", async () => {
  const pty = open(FIRST.home(), "play");
  await pty.waitFor(/> .\) Hill Orc/);
  pty.type(KEYS.enter + KEYS.enter);
  expect(await pty.waitFor("Turn 0 ")).toContain("Ines, Hill Orc Fighter");
});

test("the finished game is watched and taken over, and the tips that were seen stay seen", async () => {
  const home = FIRST.home();
  const pty = open(home, "replay", gameIn(home, /troll/), "--at", "400");
  expect(await pty.waitFor("turn 400 of 652")).toContain("Hungry");
  pty.type("t");
  await pty.waitFor("practice game");
  expect(await playOn(pty)).toBe(400);
  const seen = JSON.parse(readFileSync(join(home, "tips.json"), "utf8")).data;
  expect(seen.slice(0, 2)).toEqual(["hungry", "starving"]);
  // A tip that is shown is added to the file, so those two were not.
  expect(pty.output.includes("Tip")).toBe(seen.length > 2);
});

test("the user's drill is played, and the try is added to the old one", async () => {
  const home = FIRST.home();
  const file = join(home, "drill.json");
  const pty = open(home, "drill", file, "--seed", "1");
  await pty.waitFor("You burn 5 a turn");
  pty.type(KEYS.enter);
  await pty.waitFor("Press e, then Enter");
  pty.type(`e${KEYS.down}${KEYS.enter}`);
  await pty.waitFor("Eat what rots before what keeps");
  const listed = starveling(["drill", file, "--list", "--json"], { home });
  expect(jsonLines(listed.stdout)).toMatchObject([{ stars: 3, attempts: 2 }]);
});

test("the second release's unfinished game is the one that resume finds, and its score is listed", async () => {
  const home = SECOND.home();
  const resumed = open(home, "resume");
  expect(await turnShown(resumed)).toBe(5);
  const title = open(home);
  await title.waitFor("Scores");
  title.type("s");
  expect(await title.waitFor(/0 +Mara/)).toContain("gave up");
});

/** Whatever comes between the end of a game and its score, the next start leaves things as if nothing had. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { startRecorded } from "../../src/saves/games.js";
import { readScores } from "../../src/saves/scores.js";
import { noteElsewhere } from "../../src/saves/shelf.js";
import { settleGames } from "../../src/saves/unsettled.js";
import { dataPath } from "../../src/storage/folders.js";
import { LARDER, crashed, edited, fileOf, recorded, textIn } from "../recording/support.js";
import { scratch } from "../support/cli.js";
import { useScratchHome } from "../support/home.js";

useScratchHome();

const COMMANDS = ["eat apple", "descend", "quit"];
const FINISHED = recorded(LARDER, COMMANDS);

function play(file?: string) {
  const recorder = startRecorded(LARDER, { file });
  for (const command of COMMANDS) recorder.engine.act(command);
  return recorder;
}

function shelve(contents: Buffer | string, name = "game.jsonl") {
  mkdirSync(dataPath("games"), { recursive: true });
  writeFileSync(dataPath("games", name), contents);
}

const listed = (folder: string) => (existsSync(dataPath(folder)) ? readdirSync(dataPath(folder)) : []);

/** Twice, since a second start must add nothing. */
async function expectSettled(games: unknown[] = [expect.stringMatching(/\.jsonl\.gz$/)]) {
  await settleGames();
  await settleGames();
  expect(listed("games")).toEqual(games);
  expect(readScores()).toMatchObject([{ points: 500, outcome: "quit", place: "D:2", seed: "larder" }]);
  expect(existsSync(readScores()[0].file)).toBe(true);
  expect(listed("morgue")).toHaveLength(1);
  expect(textIn(dataPath("morgue", listed("morgue")[0]))).toMatch(/Gave up on D:2[^]*apple/);
}

test.each([
  ["just after the last step", () => shelve(FINISHED)],
  ["before its last snapshot", () => shelve(crashed(FINISHED))],
  ["inside its last snapshot", () => shelve(FINISHED.subarray(0, -40))],
  ["while it was being packed", () => [shelve(FINISHED), shelve(gzipSync(FINISHED), "game.jsonl.gz")]],
])("a game that was killed %s", async (_, leave) => {
  leave();
  await expectSettled();
});

test.each([
  ["morgue", () => writeFileSync(dataPath("morgue"), "in the way")],
  ["scores.jsonl", () => mkdirSync(dataPath("scores.jsonl"))],
])("a game that ended while %s could not be written", async (name, block) => {
  block();
  const { remembrance } = play();
  expect(remembrance?.problem).toMatch(/tried again at the next start/);
  expect([remembrance?.morgue, remembrance?.rank].filter((part) => part !== null)).toHaveLength(1);
  await settleGames();
  rmSync(dataPath(name), { recursive: true });
  await expectSettled();
});

test("a game that was packed with neither", async () => {
  shelve(gzipSync(FINISHED), "game.jsonl.gz");
  await expectSettled();
});

test("a game that --record put elsewhere keeps its name", async () => {
  const file = fileOf(FINISHED);
  noteElsewhere(file);
  await expectSettled([]);
  expect(readFileSync(file)).toEqual(FINISHED);
});

test("a rescued copy is settled when it is resumed, but a stranger's game is not", async () => {
  shelve(recorded(LARDER, ["eat apple"]));
  await settleGames(fileOf(FINISHED, "stranger.jsonl"));
  expect(readScores()).toEqual([]);
  await settleGames(fileOf(FINISHED, "game.jsonl"));
  await expectSettled(["game.jsonl"]);
});

test("a game that was renamed, or whose folder was moved, does not score twice", async () => {
  const name = basename(play().file);
  const home = scratch();
  cpSync(dataPath(), home, { recursive: true });
  vi.stubEnv("STARVELING_HOME", home);
  await expectSettled();
  renameSync(dataPath("games", name), dataPath("games", "best.jsonl.gz"));
  await settleGames();
  expect(readScores()).toHaveLength(1);
});

test("two games saved under one name each get a morgue file", async () => {
  const file = join(scratch(), "mine.jsonl");
  play(file);
  writeFileSync(file, recorded(LARDER, ["quit"]));
  await settleGames();
  expect([readScores().length, listed("morgue").sort()]).toEqual([2, ["mine-2.txt", "mine.txt"]]);
});

test.each([
  ["edited into a win", FINISHED.toString().replaceAll('"outcome":"quit"', '"outcome":"won"')],
  ["a bot's", edited(FINISHED, ([header]) => (header.bot = "careful"))],
  ["damaged", FINISHED.toString().replace('"check"', "check")],
  ["unfinished", recorded(LARDER, ["wait"]).toString()],
])("a game that is %s earns nothing, and is left untouched", async (_, text) => {
  shelve(text);
  await settleGames();
  expect([readScores(), listed("morgue"), listed("games")]).toEqual([[], [], ["game.jsonl"]]);
  expect(textIn(dataPath("games", "game.jsonl"))).toBe(text);
});

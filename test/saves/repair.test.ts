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
import { noteElsewhere } from "../../src/saves/saved-games.js";
import { repairGames } from "../../src/saves/repair.js";
import { dataPath } from "../../src/storage/folders.js";
import { DUNGEON, crashed, edited, fileOf, recorded, textIn } from "../recording/support.js";
import { scratch } from "../support/cli.js";

const COMMANDS = ["wait 2", "quit"];
const FINISHED = recorded(DUNGEON, COMMANDS);

function play(file?: string) {
  const recorder = startRecorded(DUNGEON, { file });
  for (const command of COMMANDS) recorder.engine.act(command);
  return recorder;
}

function saveAs(contents: Buffer | string, name = "game.jsonl") {
  mkdirSync(dataPath("games"), { recursive: true });
  writeFileSync(dataPath("games", name), contents);
}

const listed = (folder: string) => (existsSync(dataPath(folder)) ? readdirSync(dataPath(folder)) : []);

/** Twice, since a second start must add nothing. */
function expectRepaired(games: unknown[] = [expect.stringMatching(/\.jsonl\.gz$/)]) {
  repairGames();
  repairGames();
  expect(listed("games")).toEqual(games);
  expect(readScores()).toMatchObject([{ turn: 2, outcome: "quit", place: "D:1", seed: "recorded" }]);
  expect(existsSync(readScores()[0].file)).toBe(true);
  expect(listed("morgue")).toHaveLength(1);
  expect(textIn(dataPath("morgue", listed("morgue")[0]))).toMatch(/Gave up on D:1, on turn 2/);
}

test.each([
  ["just after the last step", () => saveAs(FINISHED)],
  ["before its last snapshot", () => saveAs(crashed(FINISHED))],
  ["inside its last snapshot", () => saveAs(FINISHED.subarray(0, -40))],
  ["while it was being gzipped", () => [saveAs(FINISHED), saveAs(gzipSync(FINISHED), "game.jsonl.gz")]],
])("a game that was killed %s", (_, leave) => {
  leave();
  expectRepaired();
});

test.each([
  ["morgue", () => writeFileSync(dataPath("morgue"), "in the way")],
  ["scores.jsonl", () => mkdirSync(dataPath("scores.jsonl"))],
])("a game that ended while %s could not be written", (name, block) => {
  block();
  const { results } = play();
  expect(results?.problem).toMatch(/tried again at the next start/);
  expect([results?.morgue, results?.rank].filter((part) => part !== null)).toHaveLength(1);
  repairGames();
  rmSync(dataPath(name), { recursive: true });
  expectRepaired();
});

test("a game that was gzipped with neither", () => {
  saveAs(gzipSync(FINISHED), "game.jsonl.gz");
  expectRepaired();
});

test("a game that --record put elsewhere keeps its name", () => {
  const file = fileOf(FINISHED);
  noteElsewhere(file);
  expectRepaired([]);
  expect(readFileSync(file)).toEqual(FINISHED);
});

test("a rescued copy is completed when it is resumed, but a stranger's game is not", () => {
  saveAs(recorded(DUNGEON, ["wait"]));
  repairGames(fileOf(FINISHED, "stranger.jsonl"));
  expect(readScores()).toEqual([]);
  repairGames(fileOf(FINISHED, "game.jsonl"));
  expectRepaired(["game.jsonl"]);
});

test("a game that was renamed, or whose folder was moved, does not score twice", () => {
  const name = basename(play().file);
  const home = scratch();
  cpSync(dataPath(), home, { recursive: true });
  vi.stubEnv("STARVELING_HOME", home);
  expectRepaired();
  renameSync(dataPath("games", name), dataPath("games", "best.jsonl.gz"));
  repairGames();
  expect(readScores()).toHaveLength(1);
});

test("two games saved under one name each get a morgue file", () => {
  const file = join(scratch(), "mine.jsonl");
  play(file);
  writeFileSync(file, recorded(DUNGEON, ["quit"]));
  repairGames();
  expect([readScores().length, listed("morgue").sort()]).toEqual([2, ["mine-2.txt", "mine.txt"]]);
});

test.each([
  ["edited into a win", FINISHED.toString().replaceAll('"outcome":"quit"', '"outcome":"won"')],
  ["a bot's", edited(FINISHED, ([header]) => (header.bot = "careful"))],
  ["damaged", FINISHED.toString().replace('"check"', "check")],
  ["unfinished", recorded(DUNGEON, ["wait"]).toString()],
])("a game that is %s earns nothing, and is left untouched", (_, text) => {
  saveAs(text);
  repairGames();
  expect([readScores(), listed("morgue"), listed("games")]).toEqual([[], [], ["game.jsonl"]]);
  expect(textIn(dataPath("games", "game.jsonl"))).toBe(text);
});

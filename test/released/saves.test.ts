/** The second release's saves open where they were left, and can be played on to their end. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameAt, verifyRecording } from "../../src/index.js";
import { readRecordingText } from "../../src/recording/read.js";
import { resumeRecorded } from "../../src/saves/games.js";
import { scratch } from "../support/cli.js";
import { SECOND, canBeWon, canReach, playOut } from "./support.js";

const SAVES = [
  { name: "from-the-start", place: /^dungeon-[12]$/ },
  { name: "set-piece", place: /^dungeon-2$/ },
  { name: "swamp", place: /^swamp$/ },
  { name: "vaults", place: /^vaults$/ },
  { name: "comb", place: /^hive-2$/ },
];

const textOf = (name: string) => SECOND.text(`saves/${name}.jsonl.gz`);

function lastStep(name: string) {
  const lines = textOf(name).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line)).findLast(({ type }) => type === "step").check;
}

const open = (name: string) => gameAt(textOf(name), lastStep(name).turn);

test.each(SAVES)("$name is resumed where it was left, and its file only grows", ({ name, place }) => {
  const file = join(scratch(), "save.jsonl");
  writeFileSync(file, textOf(name));
  const recorder = resumeRecorded(file);
  const { turn, x, y, hp, satiation } = lastStep(name);
  expect(recorder.engine.checkpoint()).toMatchObject({ turn, x, y, hp, satiation });
  expect(recorder.engine.view().place).toMatch(place);

  expect(recorder.engine.act({ type: "wait" }).ok).toBe(true);
  recorder.close();
  expect(readRecordingText(file).startsWith(textOf(name))).toBe(true);
  expect(verifyRecording(readRecordingText(file)).divergence).toBeNull();
});

test("the save in a set piece has its wager, and is played to its end", () => {
  const game = open("set-piece");
  expect(
    game
      .view()
      .wagers()
      .map(({ id }) => id),
  ).toContain("rats-nest");
  expect(playOut(game).outcome).toMatch(/^(won|dead)$/);
});

test("the save in the Swamp has a way on, deeper than it has been", () => {
  const isDeeper = ({ place }) => !/^(swamp|temple|dungeon-[123])$/.test(place);
  expect(canReach(() => open("swamp"), isDeeper)).toBe(true);
});

test.each(["vaults", "comb"])("the save at the %s can be won", (name) => {
  expect(canBeWon(() => open(name))).toBe(true);
});

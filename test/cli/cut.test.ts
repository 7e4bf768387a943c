import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameAt, runScenario } from "../../src/index.js";
import { cutAt } from "../../src/recording/cut.js";
import { restoreAt } from "../../src/recording/restore.js";
import { DUNGEON, LARDER, botPlays, edited, fileOf, read, recorded } from "../recording/support.js";
import { scratch, starveling } from "../support/cli.js";

const bytes = recorded(LARDER, ["wait 5", "eat apple", "wait 5", "quit"]);
const file = fileOf(bytes);

test("it prints a scenario of that turn, with no commands, which says that its dice are new", () => {
  const { status, stdout, stderr } = starveling(["cut", file, "--at", "6"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toMatchObject({
    commands: [],
    description: expect.stringContaining("dice are new"),
  });
  expect(runScenario(stdout)).toMatchObject({
    satiation: gameAt(bytes.toString(), 6).view().player.satiation,
    pack: [{ item: "knife", equipped: true }, {}, { item: "chunk", age: 196 }, { item: "apple", count: 1 }],
    floor: [{ item: "corpse", of: "rat", age: 6 }],
    feature: "stairs-down",
  });
});

test("any moment of a real game starts again as it stood", () => {
  const recording = read(recorded(DUNGEON, (engine) => botPlays(engine, 600)));
  const kept = [
    "place",
    "x",
    "y",
    "satiation",
    "hungerRate",
    "hp",
    "maxHp",
    "level",
    "skills",
    "pack",
    "floor",
    "monsters",
  ];
  for (let position = 0; position < recording.steps.length; position += 97) {
    const original = restoreAt(recording, position).engine.summary();
    const { text } = cutAt(recording, position);
    expect(runScenario(text)).toMatchObject(Object.fromEntries(kept.map((key) => [key, original[key]])));
    expect(text.split("\n").length).toBeLessThan(200);
  }
});

test("a result's pack, floor and monsters can be pasted back", () => {
  const { pack, floor, monsters } = runScenario({
    ...LARDER,
    monsters: [{ monster: "orc", at: [3, 2], asleep: true }],
    commands: ["wait 12"],
  });
  expect(runScenario({ pack, floor, monsters })).toMatchObject({ pack, floor, monsters });
});

test("where it must be of an earlier moment, it says why", () => {
  const recording = read(bytes);
  expect(cutAt(recording, recording.steps.length).remark).toBe(
    "The game was over by then, so this is turn 11.",
  );
  const old = edited(bytes, (lines) => lines.forEach((line) => line.rulesVersion && (line.rulesVersion = 1)));
  expect(cutAt(read(old), 6).remark).toMatch(/other rules.*so this is turn 0/);
});

test("--out writes the file, and neither it nor a turn that never was destroys anything", () => {
  const out = join(scratch(), "bug.json");
  expect(starveling(["cut", file, "--at", "3", "--out", out])).toMatchObject({ status: 0, stdout: "" });
  const written = readFileSync(out, "utf8");
  expect(starveling(["cut", file, "--at", "4", "--out", out]).status).toBe(2);
  expect(starveling(["cut", file, "--at", "12"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("runs from turn 0 to 11"),
  });
  expect(starveling(["cut", file, "--at", "3", "--out", file]).status).toBe(2);
  expect([readFileSync(out, "utf8"), readFileSync(file)]).toEqual([written, bytes]);
});

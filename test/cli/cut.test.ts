import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameAt, runScenario } from "../../src/index.js";
import { cutAt } from "../../src/recording/cut.js";
import { LARDER, edited, fileOf, read, recorded } from "../recording/support.js";
import { ROOT, scratch, starveling } from "../support/cli.js";

const bytes = recorded(LARDER, ["wait 5", "eat apple", "wait 5", "quit"]);
const file = fileOf(bytes);

test("it prints a scenario of that turn, with no commands", () => {
  const { status, stdout, stderr } = starveling(["cut", file, "--at", "6"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toMatchObject({ turn: 6, commands: [] });
  expect(runScenario(stdout)).toMatchObject({
    satiation: gameAt(bytes.toString(), 6).view().player.satiation,
    pack: [{ item: "knife", equipped: true }, {}, { item: "chunk", age: 196 }, { item: "apple", count: 1 }],
    floor: [{ item: "corpse", of: "rat", age: 6 }],
    feature: "stairs-down",
  });
});

test("--to adds the commands and what they led to, and shrink cuts a failing one down", () => {
  const { status, stdout, stderr } = starveling(["cut", file, "--at", "2", "--to", "11"]);
  expect([status, stderr]).toEqual([0, ""]);
  const scenario = JSON.parse(stdout);
  expect(scenario.expect).toMatchObject({ turn: 11, outcome: "quit", "events.ate": 1, "ledger.food": 700 });
  expect(runScenario(stdout).passed).toBe(true);
  expect(starveling(["shrink", "-"], { input: stdout })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not fail"),
  });

  const input = JSON.stringify({ ...scenario, expect: { "ledger.food": 750 } });
  const small = starveling(["shrink", "-"], { input });
  expect(small).toMatchObject({ status: 0, stderr: expect.stringContaining("Shrinking") });
  expect(JSON.parse(small.stdout).commands).toEqual(["eat apple"]);
  expect(starveling(["shrink", "-", "--against", ROOT], { input }).stderr).toContain(
    "does not pass on the other build",
  );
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
    "This is turn 11, as the game was over by then.",
  );
  const old = edited(bytes, (lines) => lines.forEach((line) => line.rulesVersion && (line.rulesVersion = 1)));
  expect(cutAt(read(old), 6).remark).toMatch(/This is turn 0, .*other rules/);
  expect(() => gameAt(old, 6)).toThrow(/turn 6 cannot be reached, .*other rules. The nearest that can is 0/);
  expect(gameAt(old, 0).view().turn).toBe(0);
  expect(starveling(["cut", fileOf(old), "--at", "2", "--to", "6"])).toMatchObject({ status: 3, stdout: "" });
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

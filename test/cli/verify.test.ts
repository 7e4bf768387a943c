import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verify } from "../../src/recording/verify.js";
import { LARDER, edited, fileOf, read, recorded, textIn } from "../recording/support.js";
import { jsonLines, scratch, starveling } from "../support/cli.js";

const SCENARIO = "test/scenarios/butcher-and-eat.json";

const bytes = recorded(LARDER, ["wait 2", "eat apple", "move n"]);
const drifted = edited(bytes, (lines) => (lines[3].check.satiation = 7));
const foreign = edited(bytes, (lines) => lines.forEach((line) => (line.rulesVersion &&= 999)));

test.each(["game.jsonl", "deep/down/game.jsonl.gz"])(
  "run --record %s makes a recording that verifies",
  (name) => {
    const file = join(scratch(), name);
    expect(starveling(["run", SCENARIO, "--record", file]).status).toBe(0);
    expect(starveling(["verify", file])).toMatchObject({
      status: 0,
      stdout: `${file}: verified, 2 steps to turn 6. The game is unfinished.\n`,
    });
    expect(starveling(["verify", "-"], { input: readFileSync(file) }).status).toBe(0);
  },
);

test("run --record never overwrites, and takes one game only", () => {
  const file = fileOf("precious");
  const refused = { status: 2, stdout: "", stderr: expect.stringContaining("already exists") };
  expect(starveling(["run", SCENARIO, "--record", file])).toMatchObject(refused);
  expect(textIn(file)).toBe("precious");
  expect(starveling(["run", SCENARIO, "--trials", "2", "--record", `${file}2`]).stderr).toMatch(/one trial/);
});

test("verify names the first step that differs, with both values", () => {
  const file = fileOf(drifted);
  expect(starveling(["verify", file])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(
      `${file}:4: diverged at step 2 ("wait", turn 2): satiation: expected 7, actual 2494.\n`,
    ),
  });
});

test("where only what the player was told differs at first, it says where to cut for the play itself", () => {
  const changed = edited(bytes, (lines) => {
    lines[2].frame.gold = 9;
    lines[4].check.satiation = 7;
  });
  expect(starveling(["verify", fileOf(changed)]).stdout).toMatch(
    /diverged at step 1 [^]* cut .* --at 2 --to 3\n$/,
  );
});

test("with several files, a bad one is reported, the rest still run, and the worst code is returned", () => {
  const files = [drifted, "junk", foreign, bytes].map((contents) => fileOf(contents));
  const { status, stdout, stderr } = starveling(["verify", "--json", ...files]);
  expect(status).toBe(2);
  expect(stderr).toBe(`${files[1]}:1: this is not a Starveling recording.\n`);
  expect(jsonLines(stdout)).toMatchObject([
    { file: files[0], passed: false, status: "diverged", divergence: { step: 2, expected: 7, actual: 2494 } },
    { status: "other-rules", otherRules: [999] },
    { passed: true, status: "verified", steps: 4, turn: 4, divergence: null },
  ]);
});

test.each<[string, Parameters<typeof edited>[1], object]>([
  ["a changed command", (lines) => (lines[5].command = "move s"), { step: 4, field: "y" }],
  ["a command that is refused", (lines) => (lines[2].command = "drink"), { step: 1, actual: "no-fountain" }],
  ["a command that is no step", (lines) => (lines[2].command = "wait 100000"), { step: 1, field: "command" }],
  ["a lost step", (lines) => lines.splice(2, 1), { step: 1, field: "turn", expected: 2, actual: 1 }],
  ["a stray draw", (lines) => lines[4].check.draws.combat++, { step: 3, field: "draws.combat" }],
  ["a changed ledger entry", (lines) => lines[2].food[0].amount--, { step: 1, field: "ledger.0.amount" }],
  ["a changed seed", ([header]) => (header.seed = "other"), { step: 0, field: "state.seed" }],
  [
    "a daily date that is not its seed's",
    ([header]) => (header.daily = "2026-01-05"),
    { line: 1, field: "daily" },
  ],
  ["a retry of no daily seed", ([header]) => (header.retry = true), { line: 1, field: "retry" }],
  ["a scenario that poses as a real game", ([header]) => delete header.scenario, { line: 1 }],
  [
    "a header that names other rules than its game",
    ([header]) => (header.rulesVersion = 1),
    { line: 1, field: "rulesVersion" },
  ],
  ["a changed hash", (lines) => (lines[6].hash = "0"), { step: 4, command: null, field: "hash" }],
  [
    "a change deep in a snapshot",
    (lines) => (lines[6].state.state.player.gold = 5),
    { step: 4, line: 7, field: "state.player.gold", expected: 5, actual: 0 },
  ],
])("%s is found", (_, edit, divergence) => {
  expect(verify(read(edited(bytes, edit))).divergence).toMatchObject(divergence);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliPath, jsonLines, scratch, starveling } from "../support/cli.js";
import { examples } from "../support/manual.js";
import { launch } from "../terminal/launch.js";

const SHORT = ["--max-turns", "60"];
const sim = (...args: string[]) => starveling(["sim", ...args]);

function botFile(source: string) {
  const file = join(scratch(), "my bot.mjs");
  writeFileSync(file, source);
  return file;
}

describe("--json", () => {
  test("gives the same lines in seed order whatever the jobs, and ranges can be joined", () => {
    const whole = sim("--seeds", "8..13", "--jobs", "3", "--json", ...SHORT);
    const parts = ["8..9", "10..13"].map((seeds) => sim("--seeds", seeds, "--jobs", "1", "--json", ...SHORT));
    expect(whole).toMatchObject({ status: 0, stderr: "" });
    expect(jsonLines(whole.stdout).map(({ seed }) => seed)).toEqual(["8", "9", "10", "11", "12", "13"]);
    expect(parts.map(({ stdout }) => stdout).join("")).toBe(whole.stdout);
  });

  test("has a scenario's result and more, and a game that is cut off is still playing", () => {
    const [game] = jsonLines(sim("--seeds", "1", "--species", "Troll", "--json", ...SHORT).stdout);
    const [scenario] = jsonLines(starveling(["run", "-", "--json"], { input: "{}" }).stdout);
    expect(Object.keys(game)).toEqual(expect.arrayContaining(Object.keys(scenario)));
    expect(game).toMatchObject({
      species: "troll",
      outcome: "playing",
      depth: 1,
      foodDeath: false,
      wasted: 0,
    });
    expect(Object.values<number>(game.turnsByState).reduce((a, b) => a + b)).toBe(game.turn);
    expect(game.turn).toBeGreaterThanOrEqual(60);
    expect(game.turn).toBeLessThan(70);
  });
});

test("--record-dir keeps recordings that verify, and never overwrites one", () => {
  const folder = join(scratch(), "new");
  const args = ["--seeds", "1..2", "--record-dir", folder, "--json", ...SHORT];
  const files = jsonLines(sim(...args).stdout).map(({ file }) => file);
  expect(readdirSync(folder)).toEqual([1, 2].map((seed) => `human-fighter-careful-${seed}.jsonl`));
  expect(starveling(["verify", ...files]).status).toBe(0);

  const before = readFileSync(files[0]);
  expect(sim(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("human-fighter-careful-"),
  });
  expect(readFileSync(files[0])).toEqual(before);
});

test("--record-dir gzips a finished game, and says when it cannot write", () => {
  const args = ["--seeds", "1", "--bot", botFile(`export default () => () => "quit";`), "--json"];
  const [{ file }] = jsonLines(sim(...args, "--record-dir", scratch()).stdout);
  expect(file).toMatch(/human-fighter-my-bot-1\.jsonl\.gz$/);
  expect(starveling(["verify", file]).status).toBe(0);
  expect(sim(...args, "--record-dir", file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be written"),
  });
});

test("--vs plays both bots on each seed, keeps every game apart, and ends on the comparison", () => {
  const folder = scratch();
  const { status, stdout } = sim("--seeds", "Yak,yak", "--vs", "careful", "--record-dir", folder, ...SHORT);
  expect(status).toBe(0);
  expect(stdout).toMatch(/careful against careful, paired on 2 seeds\n.*\n +Wins +0 to 0 +0\.0 /);
  expect(readdirSync(folder)).toHaveLength(4);
});

describe("a user's bot", () => {
  test("the manual's example plays", () => {
    const bot = botFile(examples("docs/simulator.md", "js")[0]);
    const [game] = jsonLines(sim("--seeds", "1", "--bot", bot, "--json").stdout);
    expect(game).toMatchObject({ passed: true, outcome: "dead" });
    expect(game.depth).toBeGreaterThan(1);
  });

  test("one that throws ends its own game only, and what it prints stays out of the results", () => {
    const bot = botFile(`export default () => (view) => {
      if (view.turn === 0) console.log("hello");
      if (view.turn === 1) process.stdout.write("not JSON\\n");
      if (view.seed === "2") throw new Error("oh \\x1b[2Jno");
      return "wait";
    };`);
    const { status, stdout, stderr } = sim("--seeds", "1..3", "--bot", bot, "--json", "--max-turns", "3");
    expect(jsonLines(stdout).map(({ cause }) => cause)).toEqual([null, "bot-threw", null]);
    expect(stderr).toContain("Seed 2, turn 0, bot-threw: oh [2Jno");
    expect(stderr.match(/hello/g)).toHaveLength(3);
    expect(status).toBe(1);
  });

  test("its refused commands are counted, and --strict fails them", () => {
    const bot = botFile(`export default () => { let n = 0; return () => (n++ % 2 ? "drink" : "wait"); };`);
    const flags = ["--seeds", "1", "--bot", bot, "--max-turns", "3"];
    expect(sim(...flags)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Refused +2 commands/) });
    expect(sim(...flags, "--strict")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Seed 1: command 1 was refused (no-fountain)"),
    });
  });

  test("an async one plays the same game as its twin", () => {
    const waiting = botFile(`export default async () => async () => {
      await new Promise((resolve) => setTimeout(resolve, 1));
      return "wait";
    };`);
    const twin = botFile(`export default () => () => "wait";`);
    const games = jsonLines(
      sim("--seeds", "1", "--bot", waiting, "--vs", twin, "--json", "--max-turns", "5").stdout,
    );
    expect(games).toMatchObject(
      [waiting, twin].map((bot) => ({ bot, passed: true, turn: 5, hash: games[0].hash })),
    );
  });

  test("one that spins, or waits for ever, loses that game where it stood, and is named", () => {
    const bot = botFile(`export default (seed) => (view) => {
      while (seed === "spin" && view.turn === 2);
      return seed === "stall" && view.turn === 3 ? new Promise(() => {}) : { type: "wait" };
    };`);
    const flags = ["--bot", bot, "--bot-timeout", "2", "--jobs", "2", "--max-turns", "5", "--json"];
    const { stdout, stderr } = sim("--seeds", "spin,stall,fine", ...flags, "--record-dir", scratch());
    const games = jsonLines(stdout);
    expect(games).toMatchObject([
      { seed: "spin", cause: "bot-hung", turn: 2, passed: false },
      { seed: "stall", cause: "bot-hung", turn: 3, passed: false },
      { seed: "fine", cause: null, turn: 5, passed: true },
    ]);
    expect(stderr).toContain("my bot.mjs: Seed spin, turn 2, bot-hung: It gave no answer in 2 seconds.");
    expect(starveling(["verify", games[0].file]).status).toBe(0);
  });

  test("one that is only refused is told why", () => {
    const bot = botFile(`export default () => () => "descend";`);
    const [game] = jsonLines(sim("--seeds", "1", "--bot", bot, "--json").stdout);
    expect(game).toMatchObject({ passed: false, outcome: "quit", cause: "bot-refused" });
    expect(game.refusals[1]).toEqual({ index: 1, reason: "no-stairs" });
  });

  test.each([
    ["export default 7;", "default export must be a function"],
    ["export default (", "cannot be loaded (SyntaxError"],
    [
      "export default () => () => process.exit(5);",
      "ended its thread at seed 1 (worker exited with code: 5)",
    ],
  ])("%s is an error that names the file", (source, cause) => {
    const { status, stderr } = sim("--seeds", "1", "--bot", botFile(source));
    expect(status).toBe(2);
    expect(stderr).toMatch(/^\S.*my bot\.mjs: .*\n$/);
    expect(stderr).toContain(cause);
  });
});

test.each([
  [["--seeds", "a..b"], "--seeds takes a range of whole numbers"],
  [["--seeds", "9..2"], "Did you mean 2..9?"],
  [["--seeds", "1", "--bot", "carful"], 'Did you mean "careful"?'],
  [["--seeds", "1", "--vs", "pikcy"], '--vs: there is no bot "pikcy"'],
  [["--seeds", "1", "--bot", "nowhere.mjs"], "nowhere.mjs: there is no such file."],
])("%j is bad usage", (args, cause) => {
  expect(sim(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a terminal gets a progress bar, and Ctrl-C prints what there is, even if a bot never answers", async () => {
  const bot = botFile(`export default () => (view) => { while (view.seed === "4"); return "wait"; };`);
  const terminal = launch(["sim", "--seeds", "1..1000000", "--bot", bot, "--max-turns", "5"], { rows: 60 });
  await terminal.waitFor("3/1000000 games");
  terminal.type("\x03");
  expect((await terminal.exited).exitCode).toBe(130);
  expect(terminal.text()).toMatch(/3\s+games\s+from\s+seed\s+1/);
  expect(terminal.text()).toContain("Stopped after 3 of 1000000 games.");
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [cliPath(), "sim", "--seeds", "1..1000000", "--json", ...SHORT]);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "close")).toEqual([0, null]);
  expect(errors).toBe("");
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { fileOf } from "../recording/support.js";
import { POSIX, ROOT, cliPath, jsonLines, starveling } from "../support/cli.js";

const scenarioFile = (scenario: unknown) => fileOf(JSON.stringify(scenario), "scenario.json");
const run = (scenario: unknown, ...flags: string[]) =>
  starveling(["run", "-", ...flags], { input: JSON.stringify(scenario) });

describe("run", () => {
  test("the example scenarios pass, each with one line of JSON", () => {
    const files = readdirSync(join(ROOT, "test/scenarios")).map((name) => `test/scenarios/${name}`);
    const { status, stdout, stderr } = starveling(["run", "--json", ...files]);
    expect(jsonLines(stdout)).toMatchObject(files.map((file) => ({ file, passed: true })));
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("one run tells what happened, what was refused and what failed", () => {
    const { status, stdout } = run({
      commands: ["wait 2", "drink"],
      expect: { turn: { min: 3 }, satiation: 5994 },
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(/2 +5994 +wait 2\n.*drink\n +Refused \(no-fountain\)/);
    expect(stdout).toContain("FAILED 1 of 2 expectations:\n  turn: expected at least 3, got 2\n");
  });

  test("a refusal in any one trial fails them all, and is named", () => {
    const scenario = {
      player: { satiation: 2000 },
      pack: [{ item: "chunk", of: "orc", count: 2 }],
      commands: ["eat chunk", "eat chunk"],
      expect: { outcome: "playing" },
    };
    const { status, stdout } = run(scenario, "--trials", "20");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /commands.1: "eat chunk" was refused \(not-hungry\); failed in \d+, first with seed/,
    );
  });

  test("a scenario that expects nothing is not called passed, and only --strict fails it", () => {
    const { status, stdout } = run({ commands: ["drink"] });
    expect([status, /pass/i.test(stdout)]).toEqual([0, false]);
    expect(run({ commands: ["wait"] }, "--strict").status).toBe(1);
  });

  test("trial k has the seed SEED/k", () => {
    const seeds = jsonLines(run({ seed: "s" }, "--trials", "3", "--json").stdout).map(({ seed }) => seed);
    expect(seeds).toEqual(["s/1", "s/2", "s/3"]);
  });

  test("many trials print the distribution, and a seed that fails", () => {
    const gamble = {
      player: { satiation: 2000 },
      pack: [{ item: "chunk", of: "orc" }],
      commands: ["eat chunk"],
      expect: { "statuses.sick": 0 },
    };
    const sick = jsonLines(run(gamble, "--trials", "50", "--json").stdout).filter(({ passed }) => !passed);
    const { status, stdout } = run(gamble, "--trials", "50");
    expect(status).toBe(1);
    expect(stdout).toMatch(new RegExp(`sick +${sick.length} +${sick.length * 2}.0%`));
    expect(stdout).toMatch(new RegExp(`ledger.chunk +0 +1000 +${(50 - sick.length) * 20}.0 +1000`));
    expect(stdout).toContain(`failed in ${sick.length}, first with seed ${sick[0].seed}`);
  });

  test("a bad file is reported, the rest still run, and the worst code is returned", () => {
    const [good, failing, bad] = [{ expect: { turn: 0 } }, { expect: { turn: 1 } }, { pakc: [] }].map(
      scenarioFile,
    );
    const { status, stdout, stderr } = starveling(["run", "--json", bad, "missing.json", failing, good]);
    expect(status).toBe(2);
    expect(jsonLines(stdout).map(({ passed }) => passed)).toEqual([false, true]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      `${bad}:1:2: pakc: there is no key "pakc" here. Did you mean "pack"?`,
      "missing.json: it cannot be read, as there is no such file or folder.",
    ]);
  });

  test("a scenario that names other rules still runs, and exits with 3 unless it fails", () => {
    expect(run({ rulesVersion: RULES_VERSION + 1, expect: { turn: 1 } }).status).toBe(1);
    const { status, stdout, stderr } = run({ rulesVersion: RULES_VERSION + 1 }, "--json");
    expect([status, jsonLines(stdout).length]).toEqual([3, 1]);
    expect(stderr).toContain(`rules version ${RULES_VERSION + 1}`);
  });

  test.each([[[]], [["--json"]], [["--trials", "2"]]])("no escape reaches the terminal with %j", (flags) => {
    const evil = "\x1b[2J\x9b2J\x07";
    const scenario = { name: evil, seed: evil, player: { name: evil }, expect: { outcome: evil } };
    const files = [scenario, { [evil]: 1 }, { commands: [evil] }].map((each) =>
      fileOf(JSON.stringify(each), POSIX ? evil : "evil.json"),
    );
    const { stdout, stderr } = starveling(["run", ...files, ...flags]);
    expect(stdout).toContain("[2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  test("a closed pipe ends it quietly", async () => {
    const child = spawn(process.execPath, [
      cliPath(),
      "run",
      scenarioFile({}),
      "--trials",
      "1000000",
      "--json",
    ]);
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
  });
});

describe("the command line", () => {
  test("--version gives the package's version", () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(starveling(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test.each([
    [["rnu"], /no command "rnu". Did you mean "run"\?/],
    [["run"], /missing required argument 'path'/],
    [["run", "a.json", "--jsno"], /Did you mean --json/],
    [["run", "a.json", "--trials", "0"], /--trials takes a whole number from 1 to 1000000, not "0"/],
    [["run", "a.json", "--record", "-"], /--record takes the name of a new file/],
    [["play", "--species", "Hill Ork"], /Did you mean "hill-orc"/],
    [["play", "--seed", "1", "--daily"], /cannot be used with/],
  ])("%j is bad usage", (args, message) => {
    const { status, stdout, stderr } = starveling(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });

  test("a recording is sent to verify", () => {
    const file = join(ROOT, "test", "golden", "human.jsonl.gz");
    expect(starveling(["run", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("starveling verify"),
    });
  });

  // esbuild escapes strings, but not a regular expression or a tagged template.
  test("the command is all ASCII, since one wider character makes Node slower to read the whole of it", () => {
    expect(readFileSync(cliPath(), "utf8").match(/.*\P{ASCII}.*/gu)).toBeNull();
  });

  test("a headless command loads no blessed", () => {
    const { stderr } = starveling(["run", "-"], { input: "{}", env: { NODE_DEBUG: "module" } });
    expect(stderr).toContain("cli.cjs");
    expect(stderr).not.toContain("blessed");
  });

  test("the library holds no terminal code, and the bundles come with their libraries' licences", () => {
    const textOf = (name: string) => readFileSync(join(dirname(cliPath()), name), "utf8");
    const library = textOf("index.js");
    expect(library).toContain("node_modules/rot-js/");
    expect(library.match(/\("blessed|from "blessed|node:tty|node_modules\/commander\//)?.[0]).toBeUndefined();
    expect(library.match(/src\/(tui|cli)\/.*/)?.[0]).toBeUndefined();
    expect(textOf("THIRD-PARTY-NOTICES.txt")).toMatch(/commander[^]*rot-js[^]*seedrandom/);
  });
});

/** The commands that need no terminal read the releases' files, and print all that the releases printed. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliPath, jsonLines, scratch, starveling } from "../support/cli.js";
import { runScenario } from "../../src/index.js";
import { FIRST, RELEASES, SECOND } from "./support.js";

const TODAY = runScenario({}).rulesVersion;

function run(release: typeof FIRST, args: string[], home?: string) {
  const { status, stdout, stderr } = starveling([...args, "--json"], { cwd: release.folder, home });
  return { status, stderr, lines: jsonLines(stdout) };
}

function pick(line: Record<string, unknown>, keys: string) {
  return Object.fromEntries(keys.split(" ").map((key) => [key, line[key]]));
}

function lostKeys(before: object, now: object) {
  return Object.keys(before).filter((key) => !(key in now));
}

describe.each(RELEASES)("$name", (release) => {
  const recordings = release.printed("verify");

  test("verify passes every recording, or says that it was made under other rules", () => {
    const { status, lines } = run(release, ["verify", ...recordings.map(({ file }) => file)]);
    const sameRules = release.rulesVersion === TODAY;
    const otherRules = {
      passed: false,
      status: "other-rules",
      verified: 0,
      otherRules: [release.rulesVersion],
    };
    expect(lines).toMatchObject(recordings.map((line) => (sameRules ? line : { ...line, ...otherRules })));
    expect(status).toBe(sameRules ? 0 : 3);
  });

  test.each(release.printed("report").map((report, index) => [recordings[index].file, report]))(
    "report tells the same story of %s",
    (file, before) => {
      const { status, lines } = run(release, ["report", file]);
      const facts =
        "seed name character outcome cause turn satiation startSatiation ledger milestones unjudged";
      expect([status, lines]).toMatchObject([0, [pick(before, facts)]]);
      expect([...lostKeys(before, lines[0]), ...lostKeys(before.waste, lines[0].waste)]).toEqual([]);
    },
  );

  test("every drill is still there, with its stars", () => {
    const { lines, stderr } = run(release, ["drill", "--list"], release.home());
    expect(stderr).toBe("");
    for (const before of release.printed("drills")) {
      const now = lines.find(({ id }) => id === before.id);
      expect(now).toMatchObject(pick(before, "id stars attempts"));
      expect(lostKeys(before, now)).toEqual([]);
    }
  });
});

describe(FIRST.name, () => {
  test("the scenario passes, with the same result", () => {
    const [before] = FIRST.printed("run");
    const anew = { rulesVersion: expect.any(Number), hash: expect.any(String) };
    expect(run(FIRST, ["run", "scenario.json"])).toMatchObject({
      status: 0,
      lines: [{ ...before, ...anew }],
    });
  });

  test("sim takes the same flags, and gives every key", () => {
    const flags = "--seeds 1..1 --species human --background fighter --bot careful --jobs 1 --max-turns 300";
    const { status, lines } = run(FIRST, ["sim", ...flags.split(" ")]);
    expect([status, lostKeys(FIRST.printed("sim")[0], lines[0])]).toEqual([0, []]);
  });

  test.each(FIRST.printed("rules"))("rules $topic gives every key and id", ({ topic, keys, ids }) => {
    const { lines } = run(FIRST, ["rules", topic]);
    expect(lines.flatMap((line) => Object.keys(line))).toEqual(expect.arrayContaining(keys));
    expect(ids.filter((id: string) => !lines.some((line) => line.id === id))).toEqual([]);
  });

  test("the user's own drill keeps its stars", () => {
    const home = FIRST.home();
    expect(run(FIRST, ["drill", join(home, "drill.json"), "--list"], home).lines).toMatchObject([
      { title: "The centaur's lunch", stars: 3, attempts: 1 },
    ]);
  });
});

describe(SECOND.name, () => {
  test("the scenario that it cut sets up the same position", () => {
    const [before] = SECOND.printed("run");
    const { status, lines } = run(SECOND, ["run", "cut.json"]);
    const position = "seed species background place x y satiation hp maxHp level gold pack floor feature";
    expect([status, lines]).toMatchObject([0, [pick(before, position)]]);
    expect(lines[0].monsters).toMatchObject(before.monsters.map((each) => pick(each, "monster at")));
    expect(lostKeys(before, lines[0])).toEqual([]);
  });

  test("the player's own puzzle is still posed, and reading the puzzles' files leaves them as they were", () => {
    const home = SECOND.home();
    const before = SECOND.printed("puzzles").find(({ id }) => id.startsWith("own-"));
    const listed = run(SECOND, ["puzzle", "--list"], home);
    expect(listed.stderr).toBe("");
    expect(listed.lines.find(({ id }) => id === before.id)).toMatchObject(before);

    const [puzzle] = run(SECOND, ["puzzle", before.id], home).lines;
    expect(puzzle.options.map(({ command }) => command).sort()).toEqual(["eat #5", "move se"]);
    expect(runScenario(puzzle.scenario).satiation).toBe(10_973);
    for (const store of ["puzzles.json", "own-puzzles.json"]) {
      expect(readFileSync(join(home, store), "utf8")).toBe(SECOND.text(`home/${store}`));
    }
  });

  test("the best streak at puzzles is kept", () => {
    expect(starveling(["puzzle", "--list"], { home: SECOND.home() }).stdout).toMatch(/best\D*2\b/i);
  });

  test("the manual's bot plays, and has no command refused", () => {
    const flags = "--seeds 1 --bot ./hunter.mjs --jobs 1 --max-turns 300";
    expect(run(SECOND, ["sim", ...flags.split(" ")])).toMatchObject({
      status: 0,
      lines: [{ passed: true, refusals: [] }],
    });
  });

  test("an agent gets the answers that the manual showed", () => {
    const printed = execFileSync(process.execPath, ["agent.mjs", process.execPath, cliPath()], {
      cwd: SECOND.folder,
      env: { ...process.env, STARVELING_HOME: scratch() },
      encoding: "utf8",
      timeout: 100_000,
    });
    expect(printed).toBe("All is as it was.\n");
  });
});

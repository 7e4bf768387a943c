/** The commands that need no terminal read the release's files, and print all that the release printed. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenario } from "../../src/index.js";
import { jsonLines, starveling } from "../support/cli.js";
import { RELEASED, printed, releasedHome } from "./support.js";

const SAME_RULES = runScenario({}).rulesVersion === 1;
const RECORDINGS = printed("verify");

function run(args: string[], home?: string) {
  const { status, stdout, stderr } = starveling([...args, "--json"], { cwd: RELEASED, home });
  return { status, stderr, lines: jsonLines(stdout) };
}

function pick(line: Record<string, unknown>, keys: string) {
  return Object.fromEntries(keys.split(" ").map((key) => [key, line[key]]));
}

function lostKeys(before: object, now: object) {
  return Object.keys(before).filter((key) => !(key in now));
}

test("verify passes every recording, or says that it was made under other rules", () => {
  const { status, lines } = run(["verify", ...RECORDINGS.map(({ file }) => file)]);
  const otherRules = { passed: false, status: "other-rules", verified: 0, otherRules: [1] };
  expect(lines).toMatchObject(RECORDINGS.map((line) => (SAME_RULES ? line : { ...line, ...otherRules })));
  expect(status).toBe(SAME_RULES ? 0 : 3);
});

test.each(printed("report").map((report, index) => [RECORDINGS[index].file, report]))(
  "report tells the same story of %s",
  (file, before) => {
    const { status, lines } = run(["report", file]);
    const facts =
      "seed name character outcome cause turn satiation startSatiation ledger milestones unjudged";
    expect([status, lines]).toMatchObject([0, [pick(before, facts)]]);
    expect([...lostKeys(before, lines[0]), ...lostKeys(before.waste, lines[0].waste)]).toEqual([]);
  },
);

test("the scenario passes, with the same result", () => {
  const [before] = printed("run");
  const anew = { rulesVersion: expect.any(Number), hash: expect.any(String) };
  expect(run(["run", "scenario.json"])).toMatchObject({ status: 0, lines: [{ ...before, ...anew }] });
});

test("sim takes the same flags, and gives every key", () => {
  const flags = "--seeds 1..1 --species human --background fighter --bot careful --jobs 1 --max-turns 300";
  const { status, lines } = run(["sim", ...flags.split(" ")]);
  expect([status, lostKeys(printed("sim")[0], lines[0])]).toEqual([0, []]);
});

test.each(printed("rules"))("rules $topic gives every key and id", ({ topic, keys, ids }) => {
  const { lines } = run(["rules", topic]);
  expect(lines.flatMap((line) => Object.keys(line))).toEqual(expect.arrayContaining(keys));
  expect(ids.filter((id: string) => !lines.some((line) => line.id === id))).toEqual([]);
});

test("every drill is still there, with its stars, and so is the user's own", () => {
  const home = releasedHome();
  const { lines, stderr } = run(["drill", "--list"], home);
  expect(stderr).toBe("");
  for (const before of printed("drills")) {
    const now = lines.find(({ id }) => id === before.id);
    expect(now).toMatchObject(pick(before, "id stars attempts"));
    expect(lostKeys(before, now)).toEqual([]);
  }
  expect(run(["drill", join(home, "drill.json"), "--list"], home).lines).toMatchObject([
    { title: "The centaur's lunch", stars: 3, attempts: 1 },
  ]);
});

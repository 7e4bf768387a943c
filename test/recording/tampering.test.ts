/** Whatever is changed in a recording, either `verify` fails or nothing that is shown of the game has changed. */
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { frameAt } from "../../src/recording/seek.js";
import { remarksOn, verifyReport } from "../../src/recording/verify.js";
import { reviewOf } from "../../src/trainer/review/review.js";
import { unlessRefused } from "../support/fuzz.js";
import { LARDER, edited, linesOf, read, recorded } from "./support.js";

const STARVED = recorded(
  {
    ...LARDER,
    map: ["###", "#@#", "###"],
    player: { name: "Mara", satiation: 130 },
    pack: [{ item: "grape" }],
  },
  ["eat grape", "wait 50", "wait 50"],
);
const UNFINISHED = recorded({ ...LARDER, map: ["####", "#@.#", "####"] }, ["butcher", "eat apple", "move e"]);

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  const inner = Object.entries(value).flatMap(([key, entry]) => pathsIn(entry, [...path, key]));
  return path.length < 2 ? inner : [path, ...inner];
}

const OTHER_WORDS = { dead: "won", playing: "won", starvation: "poison", apple: "meat-ration" };

function changed(value: unknown) {
  if (typeof value === "number") return value + 1;
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") return OTHER_WORDS[value as keyof typeof OTHER_WORDS] ?? `${value}x`;
  return value === null ? 1 : null;
}

function tampered(bytes: Buffer, path: string[], how: "change" | "delete") {
  return edited(bytes, (lines) => {
    const parent = path.slice(0, -1).reduce((value, key) => value[key as never], lines);
    const key = path.at(-1) as never;
    if (how === "change") parent[key] = changed(parent[key]);
    else if (Array.isArray(parent)) parent.splice(key, 1);
    else delete parent[key];
  });
}

/** What `verify`, the report and the lists of games show, or undefined for a file that does not pass. */
function shown(contents: Buffer | string) {
  const recording = unlessRefused(() => read(contents));
  const report = recording && unlessRefused(() => verifyReport(recording));
  if (!recording || !report?.passed) return undefined;
  const { chart, ...review } = reviewOf(recording);
  const { seed, name, title, place, level, turn } = frameAt(recording, recording.steps.length);
  const facts = recording.steps.map(({ check, food, before, after }) => ({ check, food, before, after }));
  const limits = [chart.satiations, chart.bands.map((band) => [band.name, band.upTo])];
  return { report, review, limits, facts, start: recording.start, seed, name, title, place, level, turn };
}

test.each([
  ["lost", STARVED],
  ["unfinished", UNFINISHED],
])("no field of a game that is %s can be changed or deleted unnoticed", (_, bytes) => {
  const truth = shown(bytes);
  expect(truth).toBeDefined();
  const lines = linesOf(bytes);
  // One path of each form, such as step.food.N.amount, so that no field is left to chance.
  const forms = new Map<string, string[]>();
  for (const path of pathsIn(lines)) {
    const place = lines[Number(path[0])].type === "step" ? "step" : `line ${path[0]}`;
    // The state has a hash of its own, so its top is enough.
    const keys = path.slice(1, path[1] === "state" ? 3 : undefined);
    forms.set([place, ...keys].join(".").replace(/\.\d+/g, ".N"), path);
  }
  expect(forms.size).toBeGreaterThan(200);
  for (const path of forms.values()) {
    for (const how of ["change", "delete"] as const) {
      const now = shown(tampered(bytes, path, how));
      if (now !== undefined && !isDeepStrictEqual(now, truth))
        expect(now, `${how} ${path.join(".")}`).toEqual(truth);
    }
  }
});

const endOf = (lines: ReturnType<typeof linesOf>) =>
  lines.at(-2).food.find(({ type }: { type: string }) => type === "ended");

test("a death edited into a win is named", () => {
  const { divergence } = verifyReport(read(edited(STARVED, (lines) => (endOf(lines).outcome = "won"))));
  expect(divergence).toMatchObject({
    field: expect.stringMatching(/outcome$/),
    expected: "won",
    actual: "dead",
  });
});

test("so is one in a game of other rules, which cannot be played again", () => {
  const text = edited(STARVED, (lines) => {
    for (const line of lines) line.rulesVersion &&= 999;
    endOf(lines).outcome = "won";
  });
  expect(verifyReport(read(text))).toMatchObject({ status: "diverged", divergence: { field: "outcome" } });
});

test("a practice game's seed is checked, and it is said that its start is not", () => {
  const practice = edited(UNFINISHED, ([header]) => (header.practice = true));
  expect(remarksOn(verifyReport(read(practice))).join()).toMatch(/start is taken on trust/);
  const renamed = practice.replace('"seed":"larder"', '"seed":"other"');
  expect(verifyReport(read(renamed)).divergence).toMatchObject({ field: "seed", expected: "other" });
});

test("other words in a message make no difference, and nor does a seed that is not printable", () => {
  const bytes = recorded({ ...LARDER, seed: "A\tB\x1b" }, ["eat apple"]);
  expect(verifyReport(read(edited(bytes, (lines) => (lines[2].messages = [])))).passed).toBe(true);
});

test("a file cut off in the middle of a line says so, and that the game is unfinished", () => {
  const report = verifyReport(read(STARVED.subarray(0, STARVED.indexOf('"command":"wait"'))));
  expect(report).toMatchObject({ passed: true, outcome: "playing", steps: 1, tornLine: 4 });
  expect(remarksOn(report)).toEqual(["Line 4 is torn, and was dropped.", "The game is unfinished."]);
  expect(remarksOn(verifyReport(read(STARVED)))).toEqual([]);
});

import { expect, test } from "vitest";
import { jsonLines, starveling } from "../support/cli.js";

test("rules alone lists the topics", () => {
  const { status, stdout } = starveling(["rules"]);
  expect(status).toBe(0);
  const topics =
    "hunger foods chunks vampires species monsters spells abilities gods potions herbs rooms wands branches";
  for (const topic of topics.split(" ")) expect(stdout).toMatch(new RegExp(`^  ${topic} `, "m"));
});

test("a topic is found whatever its case, and fits 80 columns", () => {
  const lines = starveling(["rules", "Foods"]).stdout.split("\n");
  expect(lines[0]).toBe("Foods");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});

test("abilities come as one line for each god that grants them", () => {
  const entries = jsonLines(starveling(["rules", "abilities", "--json"]).stdout);
  expect(
    entries.filter(({ id }) => ["fly-kenku", "recall-undead-slaves", "turn-visible"].includes(id)),
  ).toEqual([
    { id: "fly-kenku", god: null, minCost: 101, maxCost: 200 },
    { id: "recall-undead-slaves", god: "kikubaaqudgha", minCost: 51, maxCost: 100 },
    { id: "recall-undead-slaves", god: "yredelemnul", minCost: 51, maxCost: 100 },
    { id: "turn-visible", god: null, minCost: 0, maxCost: 0 },
  ]);
});

test("an unknown topic is bad usage, with the nearest as a suggestion", () => {
  const { status, stdout, stderr } = starveling(["rules", "vampyres", "--json"]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('Did you mean "vampires"?');
});

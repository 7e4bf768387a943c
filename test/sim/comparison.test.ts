import { expect, test } from "vitest";
import { Dice } from "../../src/engine/dice.js";
import { Comparison, pairedInterval } from "../../src/sim/comparison.js";
import { comparisonReport } from "../../src/sim/report.js";

test("the interval holds the true difference in about 95 trials of 100", () => {
  const dice = new Dice("pairs");
  const trials = Array.from({ length: 2000 }, () => {
    const kinds = Array.from({ length: 60 }, () => dice.weighted({ first: 20, rival: 10, same: 70 }));
    const count = (wanted: string) => kinds.filter((kind) => kind === wanted).length;
    return pairedInterval(count("first"), count("rival"), kinds.length);
  });
  const coverage = trials.filter(([low, high]) => low <= 0.1 && high >= 0.1).length / trials.length;
  expect(coverage).toBeGreaterThan(0.93);
  expect(coverage).toBeLessThan(0.975);
});

test("the report gives the difference, and names seeds that only one bot won", () => {
  const comparison = new Comparison();
  const game = (seed: number, won: boolean) => ({
    seed: `${seed}`,
    outcome: won ? "won" : "dead",
    foodDeath: false,
  });
  for (let seed = 1; seed <= 98; seed++)
    comparison.add(game(seed, seed > 1 && seed <= 70), game(seed, seed <= 51));
  const report = comparisonReport(["careful", "mine.mjs"], comparison);
  // 19 and 1 differ, so the centre is 0.18 and the spread 1.96 * sqrt((0.22 - 0.18^2) / 100).
  expect(report).toMatch(/Wins +69 to 51 +\+18\.4 +\+9\.5 to \+26\.5 +a real difference/);
  expect(report).toMatch(/Food deaths +0 to 0 +0\.0 +-2\.8 to \+2\.8 +could be chance/);
  expect(report.replaceAll("\n", " ")).toContain("59 and 11 more. Only mine.mjs won seed 1.");
});

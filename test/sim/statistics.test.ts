import { describe, expect, test } from "vitest";
import { playSeed } from "../../src/sim/play-seed.js";
import { simReport } from "../../src/sim/report.js";
import type { GameResult, Simulation } from "../../src/sim/simulation.js";
import { Statistics, confidenceInterval } from "../../src/sim/statistics.js";

const SIMULATION: Simulation = {
  seeds: [[1, 4]],
  species: "human",
  background: "fighter",
  bots: ["careful"],
  botTimeout: 10,
  maxTurns: 1,
};

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [20, 20, 0.8389, 1],
])("Wilson's interval for %i of %i is %f to %f", (hits, trials, low, high) => {
  expect(confidenceInterval(hits, trials)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

describe("the report", async () => {
  const usual: GameResult = {
    ...(await playSeed({ ...SIMULATION, seed: "1", bot: "careful", isRival: false })),
    turn: 1000,
    turnsByState: { satiated: 750, hungry: 200, starving: 50 },
    ledger: { metabolism: -3000, melee: -1000, chunk: 1500, food: 500 },
    wasted: 700,
  };
  const games: Partial<GameResult>[] = [
    { outcome: "won", depth: 10, turn: 9000 },
    { outcome: "dead", cause: "starvation", foodDeath: true, depth: 3, faints: [{ turn: 1, turns: 6 }] },
    { outcome: "dead", cause: "starvation", foodDeath: true, depth: 3, faints: [{ turn: 1, turns: 6 }] },
    { outcome: "dead", cause: "ogre", depth: 3 },
  ];
  const totals = new Statistics("careful");
  for (const game of games) totals.add({ ...usual, ...game });
  const lines = (simulation = SIMULATION) =>
    simReport(simulation, totals, true)
      .split("\n")
      .map((line) => line.trim().replace(/ +/g, " "));

  test.each([
    "careful, Human Fighter: 4 games from seed 1",
    "Wins 1 (25%; 95% interval 5% to 70%)",
    "Food deaths 2 (50%; 95% interval 15% to 85%)",
    "Turns 3000 in a mean game, and 9000 in a won one",
    "Faints 0.5 a game",
    "Starved to death 2 50%",
    "Killed by an ogre 1 25%",
    `Hungry 20% ${"#".repeat(8)}`,
    "Hungry or worse 25%",
    "Chunks +1500 75%",
    "Passing time -3000 75%",
    "Wasted by rot or the cap 700",
    `D:3 100% 3 ${"%".repeat(27)}${"-".repeat(14)}`,
    "D:4 25% 0",
    `Hive:2 25% 1 ${"#".repeat(14)}`,
  ])("says %s", (line) => {
    expect(lines()).toContain(line);
  });

  test("gives a vampire's states their own names", () => {
    expect(lines({ ...SIMULATION, species: "vampire" })).toContain("Thirsty or worse 25%");
  });

  test("fits 80 columns, and can be all ASCII", () => {
    expect(simReport(SIMULATION, totals, true)).toMatch(/^(?:[ -~]{0,80}(?:\n|$))+$/);
  });
});

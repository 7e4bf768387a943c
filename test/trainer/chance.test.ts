import fc from "fast-check";
import { expect, test } from "vitest";
import { SPECIES_IDS } from "../../src/content/species.js";
import { startGame } from "../../src/engine/engine.js";
import { chanceOf, factsOf } from "../../src/trainer/chance/evaluator.js";
import { reviewedCommands } from "./support.js";

function chanceWith({ species, satiation, rations, hp, enemy }) {
  const pack = [
    { item: "apple" },
    { item: "bread-ration", count: rations },
    { item: "potion-of-blood", count: rations },
  ];
  const monsters = enemy ? [{ monster: "orc", at: [2, 0] }] : [];
  const player = { species, hp, maxHp: 60, ...(species !== "mummy" && { satiation }) };
  return chanceOf(factsOf(startGame({ seed: "1", player, pack, monsters }).view().food()));
}

test("more food or more health never lowers the chance, even when the food is a burden", () => {
  const position = fc.record({
    species: fc.constantFrom(...SPECIES_IDS),
    satiation: fc.integer({ min: 701, max: 5000 }),
    rations: fc.integer({ min: 1, max: 40 }),
    hp: fc.integer({ min: 1, max: 30 }),
    enemy: fc.boolean(),
  });
  const holds = (start) => {
    for (const more of [
      { satiation: start.satiation + 1500 },
      { rations: start.rations + 10 },
      { hp: start.hp + 20 },
    ]) {
      expect(chanceWith({ ...start, ...more })).toBeGreaterThanOrEqual(chanceWith(start));
    }
  };
  fc.assert(fc.property(position, holds), { seed: 1, numRuns: 60 });
});

test("the curve runs from the first turn to the last, and falls to 0 as the player starves", () => {
  const { curve, turn } = reviewedCommands({ player: { satiation: 1500 } }, "wait 1000").review;
  const chances = curve.map(({ chance }) => chance);
  expect([curve[0].turn, curve.at(-1)]).toEqual([0, { turn, chance: 0 }]);
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  expect(chances[0]).toBeGreaterThan(0);
});

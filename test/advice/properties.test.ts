import fc from "fast-check";
import { expect, test } from "vitest";
import { foodSuggestions } from "../../src/advice/food.js";
import { hints } from "../../src/advice/hint.js";
import { mealChoices } from "../../src/advice/meals.js";
import { mistakeIn, warningAbout } from "../../src/advice/mistakes.js";
import { bestSuggestion } from "../../src/advice/suggestions.js";
import { explain } from "../../src/advice/wording.js";
import { FOOD_IDS } from "../../src/content/foods.js";
import { MONSTERS, MONSTER_IDS } from "../../src/content/monsters.js";
import { SPECIES, SPECIES_IDS } from "../../src/content/species.js";
import { startGame } from "../../src/engine/engine.js";
import { KNIFE } from "./support.js";

const meat = (item) =>
  fc.record({
    item: fc.constant(item),
    of: fc.constantFrom(...MONSTER_IDS.filter((id) => MONSTERS[id].body)),
    age: fc.nat(399),
  });
const provision = fc.record({
  item: fc.constantFrom(...FOOD_IDS, "potion-of-blood", "potion-of-porridge", "potion-of-water"),
});

const games = fc
  .record({
    species: fc.constantFrom(...SPECIES_IDS),
    satiation: fc.oneof(fc.integer({ min: 150, max: 3500 }), fc.integer({ min: 150, max: 12000 })),
    level: fc.constantFrom(1, 6),
    god: fc.constantFrom(undefined, undefined, "zin", "elyvilon", "trog"),
    pack: fc.array(fc.oneof(meat("chunk"), provision), { maxLength: 4 }),
    ballast: fc.constantFrom(
      [],
      [],
      [{ item: "plate-armour" }, { item: "chain-mail" }],
      [{ item: "ring-of-hunger", equipped: true }],
    ),
    floor: fc.array(
      fc
        .tuple(
          fc.oneof(meat("corpse"), meat("chunk"), provision),
          fc.constantFrom([0, 0], [0, 0], [0, 1], [-4, 3]),
        )
        .map(([item, at]) => ({ ...item, at })),
      { maxLength: 3 },
    ),
    feature: fc.constantFrom(undefined, undefined, "herb-bush", "blood-fountain", "stairs-down"),
    enemy: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
  })
  .map(({ species, satiation, level, god, pack, ballast, floor, feature, enemy }) => {
    const [least, most] = SPECIES[species].satiation;
    return {
      seed: "advice",
      player: { species, level, god, satiation: Math.max(least, Math.min(most, satiation)) },
      pack: [KNIFE, ...pack, ...ballast],
      floor,
      feature,
      ...(feature === "stairs-down" && { offers: ["robust", "scales", "horns"] }),
      monsters: enemy === null ? [] : [{ monster: "rat", at: [enemy, 0] }],
    };
  });

test("following the advice is never refused, never a mistake, and comes to an end", () => {
  fc.assert(
    fc.property(games, (setup) => {
      const game = startGame(setup);
      for (let moves = 0; game.view().outcome === "playing"; moves++) {
        const view = game.view();
        const command = bestSuggestion(view)?.command;
        if (command === undefined || command.type === "descend") return;
        expect(mistakeIn(view.food(), command)).toBeNull();
        expect(warningAbout(view, command)).toBeNull();
        expect(game.act(command).ok).toBe(true);
        expect(moves).toBeLessThan(150);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);

test("everything is explained in a sentence or two, with no figure when numbers are hidden", () => {
  fc.assert(
    fc.property(games, (setup) => {
      const view = startGame(setup).view();
      const situation = view.food();
      const saidWith = (numbers) => [
        ...hints(view, { numbers }).map(({ reason }) => reason),
        ...mealChoices(situation).map(({ reason }) => explain(reason, situation, { numbers })),
      ];
      for (const text of saidWith(true)) {
        expect(text).toMatch(/^([A-Z][^.]*\. ?){1,2}$/);
        expect(text).not.toMatch(/undefined|NaN|Infinity/);
      }
      expect(saidWith(false).join(" ")).not.toMatch(/\d/);
    }),
    { seed: 2, numRuns: 150 },
  );
}, 60_000);

test("a recorded copy of a situation gets the advice that the game gave", () => {
  fc.assert(
    fc.property(games, (setup) => {
      const view = startGame(setup).view();
      const stored = JSON.parse(JSON.stringify(view.food()));
      expect(foodSuggestions(stored)).toEqual(foodSuggestions(view.lazyFood()));
    }),
    { seed: 3, numRuns: 200 },
  );
}, 60_000);

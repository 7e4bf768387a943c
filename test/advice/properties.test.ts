import fc from "fast-check";
import { expect, test } from "vitest";
import { counsel } from "../../src/advice/counsel.js";
import { hint } from "../../src/advice/hint.js";
import { objectionTo, warningAbout } from "../../src/advice/objections.js";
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
    feature: fc.constantFrom(undefined, undefined, "herb-bush", "blood-fountain"),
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
      monsters: enemy === null ? [] : [{ monster: "rat", at: [enemy, 0] }],
    };
  });

test("following the advice is never refused, never a mistake, and comes to an end", () => {
  fc.assert(
    fc.property(games, (setup) => {
      const game = startGame(setup);
      for (let moves = 0; game.view().outcome === "playing"; moves++) {
        const situation = game.view().food();
        const advice = counsel(situation);
        const { command } = advice;
        if (command === null) return void expect(advice.neglect).toBeNull();
        expect(objectionTo(situation, advice, command)).toBeNull();
        expect(warningAbout(game.view(), command)).toBeNull();
        expect(advice.options.filter(({ sound, mistake }) => sound && mistake !== null)).toEqual([]);
        expect(game.act(command).ok).toBe(true);
        expect(moves).toBeLessThan(90);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
}, 60_000);

test("every option is explained, with no figure when numbers are hidden, and from a recorded copy too", () => {
  fc.assert(
    fc.property(games, (setup) => {
      const view = startGame(setup).view();
      const situation = view.food();
      expect(hint(view, { numbers: false }).reason).not.toMatch(/\d/);
      const judgement = counsel(situation);
      expect(counsel(JSON.parse(JSON.stringify(situation)))).toEqual(judgement);
      for (const move of [judgement.best, ...judgement.options]) {
        expect(explain(situation, move)).toMatch(/^[A-Z].*\.$/);
        expect(explain(situation, move)).not.toMatch(/undefined|NaN|Infinity/);
        expect(explain(situation, move, { numbers: false })).not.toMatch(/\d/);
      }
      expect(judgement.options.every(({ regret }) => regret >= 0)).toBe(true);
    }),
    { seed: 2, numRuns: 400 },
  );
}, 60_000);

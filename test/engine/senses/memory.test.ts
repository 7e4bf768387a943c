/** The view gives what the player last saw, and never reads what is out of sight. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { MONSTER_IDS } from "../../../src/content/monsters.js";
import { carryOn, chunk, corpse, play, truth } from "../support.js";

/** The player knows all of it, but is walled into the west room and sees nothing of the east. */
const MAP = ["###############", "#@..#....+....#", '#...#.."..#..>#', "###############"];
const KNOWN = { map: MAP, explored: [0, MAP.length * MAP[0].length], player: { satiation: 2500 } };

const LARDER = [
  corpse("yak", { at: [5, 0] }),
  chunk("rat", { at: [10, 1], age: 150 }),
  { item: "apple", at: [12, 0] },
];
const ASKED = [
  "explore",
  "rest",
  "hunt",
  "hunt at 6,0",
  "fight",
  "travel down",
  "travel 11,1",
  "throw #1 at 6,0",
];

/** All that a view can be asked. */
function everythingIn(view) {
  const cells = Array.from({ length: view.map.width * view.map.height }, (_, cell) => cell);
  return {
    fields: [view.player, view.pack, view.floor, view.monsters],
    map: cells.map((cell) => [view.map.terrainAt(cell), view.map.cloudAt(cell), view.stepsTo(cell)]),
    lists: [view.knownItems(), view.landmarks(), view.remembered(), view.wagers(), view.food()],
    verdicts: ASKED.map((command) => view.check(command)),
  };
}

test("nothing that happens unseen changes the view, a refusal or a path", () => {
  let disturbed = 0;
  const property = fc.property(
    fc.array(fc.constantFrom(...MONSTER_IDS), { minLength: 1, maxLength: 3 }),
    fc.nat(99),
    (kinds, seed) => {
      // They start on the one row that the player has never seen.
      const map = [...MAP.slice(0, 3), "#####.........#", MAP[3]];
      const setup = {
        ...KNOWN,
        seed: `${seed}`,
        map,
        explored: [0, 45],
        floor: LARDER,
        pack: [{ item: "stone" }],
      };
      const monsters = kinds.map((monster, index) => ({ monster, at: [5 + 2 * index, 2], unaware: true }));
      const [quiet, busy] = [setup, { ...setup, monsters }].map((each) => play(each, "wait 80"));
      expect(everythingIn(busy.view)).toEqual(everythingIn(quiet.view));
      disturbed += Number(JSON.stringify(truth(busy.game).floor) !== JSON.stringify(truth(quiet.game).floor));
    },
  );
  fc.assert(property, { seed: 10, numRuns: 40 });
  expect(disturbed).toBeGreaterThan(5);
});

test("a door that opens out of sight stays shut on the map until it is seen again", () => {
  const map = ["###########", "#......+.@#", "#########.#", "#########.#", "#########.#", "###########"];
  const { game, view } = play(
    { map, monsters: [{ monster: "rat", at: [-8, 0] }] },
    "move s",
    "move s",
    "move s",
    "wait 3",
  );
  expect([view.map.rows()[1][7], game.position().map[1][7]]).toEqual(["+", "'"]);
  expect(
    carryOn(game, "wait 5", "fight", "fight", "fight", "fight", "travel 9,1").view.map.rows()[1][7],
  ).toBe("'");
});

test("meat that the player knows of ages in their mind", () => {
  const { game } = play({
    ...KNOWN,
    player: { species: "mummy" },
    floor: [chunk("rat", { at: [10, 1], age: 150 })],
  });
  const after = (turns) =>
    carryOn(game, `wait ${turns}`)
      .view.knownItems()
      .map(({ item }) => [item.age, item.rotten]);
  expect([after(10), after(40), after(200)]).toEqual([[[160, false]], [[200, true]], []]);
});

test("food that was eaten in the player's absence is missed only on coming back", () => {
  const map = ["@".padEnd(12, "."), ".".padEnd(12, "#"), ".".padEnd(12, ".")];
  const monsters = [{ monster: "rat", at: [11, 2], unaware: true }];
  const { game, view } = play(
    { map, explored: [0, 14 * 4 + 10], floor: [{ item: "apple", at: [6, 2] }], monsters },
    "wait 8",
  );
  expect([view.knownItems().length, truth(game).floor.length]).toEqual([1, 0]);
  expect(carryOn(game, "move s", "move s").view.knownItems()).toEqual([]);
});

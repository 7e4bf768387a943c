/** Two games that differ only on squares that the player never sees must look the same from inside. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { startGame } from "../../../src/engine/engine.js";
import { DIRECTION_IDS } from "../../../src/engine/map/grid.js";
import { narrate } from "../../../src/narration/narrate.js";
import { carryOn, dummy, play } from "../support.js";

const [WIDTH, HEIGHT] = [22, 13];
const START = 2 * WIDTH + 2;
const offsetOf = (square) => [(square % WIDTH) - 2, Math.floor(square / WIDTH) - 2];

const ITEMS = [
  { item: "apple" },
  { item: "dagger" },
  { item: "wand-of-flame" },
  { item: "deck-of-war" },
  { item: "corpse", of: "sheep" },
];
const MONSTERS = ["ogre", "sheep", "wolf"];

/** What a square holds: a terrain's symbol, or on bare floor an item or a monster. */
const square = fc.oneof(
  { arbitrary: fc.constantFrom(..."...............#####+~~>"), weight: 12 },
  { arbitrary: fc.constantFrom(...ITEMS, ...MONSTERS.map((monster) => ({ monster }))), weight: 1 },
);
const squares = fc.array(fc.noBias(square), { minLength: WIDTH * HEIGHT, maxLength: WIDTH * HEIGHT });

function setupOf(contents, monsterState) {
  const symbols = contents.map((held) => (typeof held === "string" ? held : ".")).with(START, "@");
  const things = contents.flatMap((held, at) =>
    at === START || typeof held === "string" ? [] : [{ ...held, at: offsetOf(at) }],
  );
  return {
    seed: "1",
    map: Array.from({ length: HEIGHT }, (_, y) => symbols.slice(y * WIDTH, (y + 1) * WIDTH).join("")),
    player: { level: 9, maxHp: 500, satiation: 2500, spells: ["lightning-bolt", "magic-dart"] },
    pack: [
      { item: "stone", count: 9 },
      { item: "knife" },
      { item: "wand-of-flame" },
      { item: "apple", count: 5 },
    ],
    floor: things.filter(({ item }) => item),
    monsters: things.filter(({ monster }) => monster).map((monster) => ({ ...monster, ...monsterState })),
  };
}

const AIMED = ["throw stone", "throw apple", "evoke wand-of-flame", "cast lightning-bolt", "cast magic-dart"];
const PLAIN = ["hunt", "fight", "pickup", "butcher", "eat chunk", "rest 5", "travel down"];
const command = fc.oneof(
  fc.constantFrom(...PLAIN),
  fc.constantFrom(...DIRECTION_IDS.flatMap((direction) => [`move ${direction}`, `run ${direction}`])),
  fc.tuple(fc.constantFrom(...AIMED), fc.constantFrom(...DIRECTION_IDS)).map((words) => words.join(" ")),
  fc.constant("explore"),
);

function everythingIn(view) {
  const known = view.knownItems();
  return {
    fields: [view.player, view.pack, view.floor, view.monsters, view.map.rows(), view.letters()],
    lists: [known, view.landmarks(), view.remembered(), view.wagers(), view.offers()],
    walks: [known.map(({ at }) => view.stepsTo(at)), view.monsters.map(({ id }) => view.chase(id))],
    verdicts: [...PLAIN, ...AIMED, "explore"].map((order) => view.check(order)),
  };
}

/** All that the player is told and shown, and the map as they know it at the end. */
function experienceOf(setup, commands) {
  const game = startGame(setup);
  const told = commands.map((order) => {
    const outcome = game.act(order);
    return [outcome, narrate(outcome.events ?? [])];
  });
  return { told, shown: everythingIn(game.view()), rows: game.view().map.rows() };
}

function expectSameExperience(numRuns, commands, monsterState) {
  let changed = 0;
  const property = fc.property(squares, squares, commands, (first, second, orders) => {
    const experience = experienceOf(setupOf(first, monsterState), orders);
    // The level has a wall round what the set-up draws.
    const isSeen = (at) => experience.rows[Math.floor(at / WIDTH) + 1][(at % WIDTH) + 1] !== " ";
    const other = first.map((held, at) => (isSeen(at) ? held : second[at]));
    changed += other.filter((held, at) => held !== first[at]).length;
    expect(experienceOf(setupOf(other, monsterState), orders)).toEqual(experience);
  });
  fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
  expect(changed).toBeGreaterThan(20 * numRuns);
}

test("what was never seen changes no message, event, handle or view", () => {
  const commands = fc.array(command, { minLength: 12, maxLength: 12 });
  expectSameExperience(80, commands, { paralysed: true, side: "hostile" });
});

test("whether an enemy is a threat does not depend on ground that was never seen", () => {
  expectSameExperience(80, fc.constant([]), {});
});

test("a handle does not count what lies behind a wall", () => {
  const hidden = ["dagger", "honeycomb", "wand-of-flame"].map((item, index) => ({
    item,
    at: [2 + index, 0],
  }));
  const { pack } = play({ map: ["@#..."], floor: [...hidden, { item: "apple" }] }, "pickup");
  expect(pack).toMatchObject([{ item: "apple", id: 1 }]);
});

test("a handle does not count what a level holds out of sight", () => {
  const { view } = play({ dungeon: true });
  const handles = [
    ...view.pack,
    ...view.knownItems().map(({ item }) => item),
    ...view.monsters,
    ...view.remembered(),
  ];
  expect(handles.map(({ id }) => id).sort((a, b) => a - b)).toEqual(handles.map((_, index) => index + 1));
});

test("a shot reaches only as far as the player sees", () => {
  const setup = { pack: [{ item: "stone" }], monsters: [dummy("ogre", { at: [7, 7] })] };
  const { game, events } = play(setup, "throw stone se");
  expect(JSON.stringify(events)).not.toContain("ogre");
  expect(carryOn(game, "move se", "move se", "move se").monsters).toMatchObject([{ hp: 999 }]);
});

test.each(["evoke wand-of-flame e", "cast lightning-bolt e", "throw stone e", "throw apple e"])(
  "a closed door stops whatever is shot: %s",
  (order) => {
    const setup = {
      map: ["@.+..."],
      player: { level: 9, spells: ["lightning-bolt"] },
      pack: [{ item: "wand-of-flame" }, { item: "stone" }, { item: "apple" }],
      monsters: [dummy("ogre", { at: [5, 0] })],
    };
    const { monsters, view, x, refusal } = play(setup, order, "move e", "move e");
    expect([refusal, monsters[0].hp]).toEqual([null, 999]);
    expect(view.knownItems().filter((item) => item.x >= x)).toEqual([]);
  },
);

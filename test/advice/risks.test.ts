/** Positions in which one risk has to be weighed against another. Each is played on many seeds. */
import { expect, test } from "vitest";
import { hint } from "../../src/advice/hint.js";
import { RATION, chunk, follow, gameOf, hintOf, verbOf } from "./support.js";

const SEEDS = Array.from({ length: 60 }, (_, index) => String(index));

/** Deaths in 60 games of following the hints, until they say to go down or some turns have passed. */
function deaths(setup, turns) {
  return SEEDS.filter((seed) => {
    const game = gameOf({ offers: [], ...setup, seed });
    follow(game, (view) => view.turn >= turns || hint(view).command === "descend");
    return game.view().outcome === "dead";
  }).length;
}

const wielding = (item) => ({ item, equipped: true });
const PASSAGE = { map: [">.@...................."], pack: [wielding("dagger")] };

const LAST_BLOW = {
  player: { level: 7, satiation: 767, hp: 12, maxHp: 30, strength: 16, skills: { fighting: 14 } },
  pack: [wielding("long-sword"), RATION, { item: "grape" }],
  monsters: [{ monster: "orc-warrior", at: [1, 0], hp: 1 }],
};

const pantry = (satiation, guard) => ({
  player: { level: 3, maxHp: 26, satiation, strength: 14, skills: { fighting: 3 } },
  pack: [wielding("short-sword")],
  map: ["###########", "#>...#....#", "#..@.:....#", "#....#....#", "###########"],
  explored: [0, 55],
  offers: [],
  setPieces: [{ piece: "guarded-pantry", from: [3, -1], to: [6, 1], mouth: [2, 0] }],
  floor: [{ item: "meat-ration", at: [5, 1], stashed: true }],
  monsters: [{ monster: guard, at: [5, 0], guard: true }],
});

test("a dying enemy is struck before a crumb is eaten", () => {
  expect(verbOf(LAST_BLOW)).toBe("fight");
  expect(deaths(LAST_BLOW, 5)).toBeLessThan(10);
});

test("the Starving eat before a long fight, if the enemy is still some way off", () => {
  const monsters = [{ monster: "orc-warrior", at: [6, 0] }];
  expect(verbOf({ ...LAST_BLOW, player: { ...LAST_BLOW.player, hp: 30 }, monsters })).toBe("eat");
});

test("the Starving go for guarded food, which the fed would leave", () => {
  expect(hintOf(pantry(600, "gnoll")).reason).toMatch(/^Try a guarded pantry/);
  expect(deaths(pantry(600, "gnoll"), 60)).toBeLessThan(15);
  const harder = (satiation) => {
    const setup = pantry(satiation, "orc-warrior");
    return hintOf({ ...setup, player: { ...setup.player, maxHp: 60 } }).reason;
  };
  expect(harder(600)).toMatch(/^Try a guarded pantry/);
  expect(harder(9000)).toContain("Leave a guarded pantry");
});

test("even the Starving leave food that a troll guards", () => {
  expect(hintOf(pantry(900, "troll")).reason).not.toMatch(/^Try/);
});

test("gear that burns food comes off for a walk that could end in starvation", () => {
  const setup = {
    map: ["@".padEnd(71, ".")],
    explored: [0, 219],
    player: { satiation: 420 },
    pack: [wielding("troll-leather-armour")],
    floor: [{ ...RATION, at: [70, 0] }],
  };
  expect(verbOf(setup)).toBe("remove");
  expect(deaths(setup, 110)).toBeLessThan(8);
});

test.each([
  ["a sleeping troll", { monsters: [{ monster: "troll", at: [3, 0], asleep: true }] }],
  ["a sleeping ogre", { monsters: [{ monster: "ogre", at: [4, 0], asleep: true }] }],
  ["a troll that is awake", { monsters: [{ monster: "troll", at: [3, 0] }] }],
  [
    "a troll at its bait",
    { pack: [wielding("dagger"), chunk("rat")], monsters: [{ monster: "troll", at: [3, 0] }] },
  ],
  [
    "a ration behind a sleeping troll",
    { monsters: [{ monster: "troll", at: [4, 0], asleep: true }], floor: [{ ...RATION, at: [6, 0] }] },
  ],
])("the weak take the stairs, and leave %s", (_, setup) => {
  expect(deaths({ ...PASSAGE, ...setup }, 50)).toBe(0);
});

test("stairs across deep water are no reason to stop exploring", () => {
  const setup = {
    map: [">~~@...................."],
    monsters: [{ monster: "ogre", at: [7, 0], asleep: true }],
  };
  expect(verbOf(setup)).toBe("explore");
});

test("a weak guard at one's elbow is attacked, and not walked past and back", () => {
  const monsters = [{ monster: "rat", at: [1, 1], guard: true }];
  expect(hintOf({ player: { level: 8 }, monsters }).command).toMatch(/^(move se|fight)/);
});

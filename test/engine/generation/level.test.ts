import { RNG } from "rot-js";
import { describe, expect, test, vi } from "vitest";
import { GOD_IDS } from "../../../src/content/gods.js";
import { ITEMS } from "../../../src/content/items.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import { PLACE_IDS } from "../../../src/content/places.js";
import { LEVELS } from "../../../src/content/supply/levels.js";
import { COMB } from "../../../src/content/wagers.js";
import { startGame } from "../../../src/engine/engine.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { distanceBetween, terrainAt } from "../../../src/engine/map/grid.js";
import { firmCells, onFoot, seeds, terrainOf } from "./support.js";

describe("a level comes from its seed and place alone", () => {
  test("whatever was generated before it", () => {
    const forwards = PLACE_IDS.map((place) => generateLevel("pure", place));
    generateLevel("another", "dungeon-1");
    const backwards = PLACE_IDS.toReversed().map((place) => generateLevel("pure", place));
    expect(backwards.reverse()).toEqual(forwards);
  });

  test("it neither reads nor disturbs rot-js's shared generator", () => {
    RNG.setSeed(1);
    const before = RNG.getState();
    const level = generateLevel("pure", "dungeon-1");
    expect(RNG.getState()).toEqual(before);
    RNG.setSeed(2);
    expect(generateLevel("pure", "dungeon-1")).toEqual(level);
  });

  test("however slow the machine", () => {
    const level = generateLevel("pure", "dungeon-1");
    let now = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 60_000));
    const slowly = generateLevel("pure", "dungeon-1");
    clock.mockRestore();
    expect(slowly).toEqual(level);
  });

  test("seeds that look alike give different levels", () => {
    const maps = ["1", "11", "111", "1 "].map((seed) => generateLevel(seed, "dungeon-1").grid.terrain.join());
    expect(new Set(maps).size).toBe(4);
  });

  test("decks are dealt and wands charged already, so play cannot change them", () => {
    const items = seeds(100).flatMap((seed) => generateLevel(seed, "dungeon-7").items);
    const decks = items.filter(({ item }) => ITEMS[item].deck);
    const wands = items.filter(({ item }) => ITEMS[item].wand);
    expect(Math.min(decks.length, wands.length)).toBeGreaterThan(0);
    for (const { item, cards } of decks) expect(cards).toHaveLength(ITEMS[item].deck?.size ?? 0);
    for (const { charges } of wands) expect(charges).toBeGreaterThan(0);
  });
});

test("a level of the Dungeon takes about 300 turns to explore", () => {
  const empty = { ...LEVELS.dungeon, monsters: [0, 0], herds: [0, 0] };
  vi.spyOn(LEVELS, "dungeon", "get").mockReturnValue(empty);
  const turns = seeds(10).map((seed) => {
    const game = startGame({ seed, dungeon: true, place: "dungeon-3", player: { species: "mummy" } });
    let before;
    do before = game.checkpoint().turn;
    while (game.act("explore").ok && game.checkpoint().turn > before);
    return before;
  });
  const mean = turns.reduce((sum, each) => sum + each) / turns.length;
  expect(mean).toBeGreaterThan(200);
  expect(mean).toBeLessThan(400);
});

test("the Temple has one altar of each of the twelve gods, all on foot", () => {
  const temple = generateLevel("1", "temple");
  const altars = firmCells(temple)
    .filter(onFoot(temple))
    .map((cell) => terrainAt(temple.grid, cell))
    .filter((terrain) => terrain.startsWith("altar"));
  expect(altars).toHaveLength(12);
  expect(altars.sort()).toEqual(GOD_IDS.map((god) => `altar-of-${god}`).sort());
});

test("the Queen stands in the only way to her comb", () => {
  for (const seed of seeds(20)) {
    const hive = generateLevel(seed, "hive-2");
    const queens = hive.monsters.filter(({ monster }) => monster === "queen-bee");
    const hoard = hive.items.filter(({ item }) => item === "queens-comb");
    expect(queens).toHaveLength(1);
    expect(hoard).toMatchObject([{ wax: COMB.wax }]);
    expect(hive.monsters.every(({ at }) => distanceBetween(hive.grid, at, hive.start) > 8)).toBe(true);
    const pastHer = onFoot(hive);
    const shortOfHer = onFoot(hive, queens[0]?.at);
    expect(hoard.every(({ at }) => pastHer(at) && !shortOfHer(at))).toBe(true);
  }
});

test("the Abyss has one exit on foot, only undead and demons, and nothing to eat", () => {
  for (const seed of seeds(20)) {
    const abyss = generateLevel(seed, "abyss");
    const features = terrainOf(abyss).filter((terrain) => !["wall", "floor"].includes(terrain));
    expect(features).toEqual(["stairs-up"]);
    expect(abyss.stairs).toEqual([]);
    expect(firmCells(abyss).every(onFoot(abyss))).toBe(true);
    const feeding = abyss.items.filter(({ item }) => ITEMS[item].food ?? ITEMS[item].potion?.nutrition);
    expect(feeding.filter(({ item }) => item !== "potion-of-water")).toEqual([]);
    for (const { monster } of abyss.monsters) {
      expect(["undead", "demonic"]).toContain(MONSTERS[monster].holiness);
      expect(MONSTERS[monster].body).toBeUndefined();
    }
  }
});

test("most of the Lair is clean meat", () => {
  const beasts = seeds(10).flatMap((seed) => generateLevel(seed, "lair-1").monsters);
  const clean = beasts.filter(({ monster }) => MONSTERS[monster].body?.meat === "clean");
  expect(clean.length / beasts.length).toBeGreaterThan(0.6);
});

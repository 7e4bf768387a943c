import { describe, expect, test } from "vitest";
import { ITEMS } from "../../../src/content/items.js";
import { PLACES } from "../../../src/content/places.js";
import { setPiece } from "../../../src/content/set-pieces.js";
import {
  DIETS,
  FOOD_BUDGET,
  FOOD_FLOORS,
  SPRINGS,
  WAGER_BUDGET,
  WINDFALL,
} from "../../../src/content/supply/food.js";
import type { ItemSpec } from "../../../src/engine/core/blueprint.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { provisionsAt } from "../../../src/engine/generation/provisions.js";
import { findsAt } from "../../../src/engine/generation/treasure.js";
import { isWithin } from "../../../src/engine/core/world.js";
import { WAY_DOWN, onFoot, routeOf, seeds } from "./support.js";

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** By the spoiler: a diet at level 3 shifts a food three times, and any potion adds 40 for the living. */
function worth(diet: (typeof DIETS)[number], specs: readonly ItemSpec[]) {
  const ofOne = ({ item }: ItemSpec) => {
    const { food, potion } = ITEMS[item];
    if (diet === "blood") return potion?.blood ?? 0;
    if (food === undefined) return diet === "anyone" && item !== "potion-of-water" ? potionWorth(item) : 0;
    if (diet === "herbivore") return food.type === "meat" ? 0 : food.nutrition + 3 * food.herbivore;
    if (diet === "carnivore") return food.type === "vegetarian" ? 0 : food.nutrition + 3 * food.carnivore;
    return food.nutrition;
  };
  return sum(specs.map((spec) => ofOne(spec) * (spec.count ?? 1)));
}

function potionWorth(item: ItemSpec["item"]) {
  const nutrition = ITEMS[item].potion?.nutrition;
  return nutrition === undefined ? 0 : nutrition + 40;
}

function expectFloors(foodByLevel: readonly (readonly ItemSpec[])[]) {
  for (const floor of FOOD_FLOORS) {
    const found = foodByLevel.slice(0, floor.depth).flat();
    for (const diet of DIETS) expect(worth(diet, found)).toBeGreaterThanOrEqual(floor[diet]);
  }
}

const plans = seeds(300).map((seed) => WAY_DOWN.map((place) => provisionsAt(seed, PLACES[place].depth)));

describe("every game's plan", () => {
  test("gives each diet its least amount by each depth", () => {
    for (const diet of DIETS) expect(FOOD_FLOORS.at(-1)?.[diet]).toBeGreaterThan(0);
    for (const levels of plans) expectFloors(levels.map(({ loose }) => loose));
  });

  test("spends the one budget, and more only in the rare game whose floors take it", () => {
    let windfalls = 0;
    let overruns = 0;
    for (const levels of plans) {
      const items = levels.flatMap(({ loose }) => loose);
      const fountains = levels.flatMap((level) => level.fountains);
      const spent = sum([
        worth("anyone", items),
        ...items.map(({ cards }) => (cards?.includes("feast") ? WINDFALL.amount : 0)),
        ...SPRINGS.map(({ fountain, cost }) => (fountains.includes(fountain) ? cost : 0)),
      ]);
      const lucky = items.some(({ item }) => item in WINDFALL.meals);
      const budget = FOOD_BUDGET + (lucky ? WINDFALL.amount : 0);
      windfalls += Number(lucky);
      overruns += Number(spent > budget);
      expect(spent).toBeLessThanOrEqual(budget + 600);
      expect(spent).toBeGreaterThan(budget - 600);
    }
    expect(overruns / plans.length).toBeLessThan(0.02);
    expect(windfalls / plans.length).toBeCloseTo(WINDFALL.odds[0] / WINDFALL.odds[1], 1);
  });
});

test("down either way of the forks, the levels hold what the plan gives them and no other food outside the set pieces, with the floors on foot", () => {
  seeds(12).forEach((seed, index) => {
    const levels = routeOf(seed, index % 2 === 0).map((place) => generateLevel(seed, place));
    const isWagered = ({ grid, dens }, at: number) => dens.some((den) => isWithin(grid, den, at));
    const free = levels.map((level) =>
      level.items.filter(({ price, at }) => price === undefined && !isWagered(level, at)),
    );
    // The Hive's honey, the uniques' larders and the prizes of side places are outside that budget.
    const wagered = WAY_DOWN.slice(0, -2)
      .map((place) => generateLevel(seed, place))
      .filter(({ dens }) => dens.every(({ piece }) => !setPiece(piece).unique))
      .flatMap((level) => level.items.filter(({ at }) => isWagered(level, at)));
    expect(worth("anyone", wagered)).toBeLessThanOrEqual(WAGER_BUDGET);
    const planned = plans[index]?.flatMap(({ loose }) => loose) ?? [];
    expect(worth("anyone", free.flat())).toBeGreaterThanOrEqual(worth("anyone", planned));
    if (index % 2 === 1) expect(worth("anyone", free.flat())).toBe(worth("anyone", planned));
    expectFloors(
      levels.map((level, depth) => {
        const reached = onFoot(level);
        return free[depth]?.filter(({ at }) => reached(at)) ?? [];
      }),
    );
  });
});

test("every game has a way to escape and a way to lift a curse, and what ends hunger is rare and deep", () => {
  const games = seeds(300).map((seed) =>
    WAY_DOWN.map((place) => findsAt(seed, PLACES[place].depth).map(({ item }) => item)),
  );
  const endsHunger = (item: string) => item === "ring-of-sustenance" || item === "amulet-of-the-gourmand";
  for (const levels of games) {
    expect(levels.slice(0, 4).flat()).toContain("scroll-of-teleportation");
    expect(levels.slice(0, 4).flat()).toContain("scroll-of-remove-curse");
    expect(levels.slice(0, 5).flat().filter(endsHunger)).toEqual([]);
  }
  expect(games.filter((levels) => levels.flat().some(endsHunger)).length).toBeLessThan(games.length / 5);
});

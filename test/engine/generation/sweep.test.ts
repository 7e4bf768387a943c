/**
 * 2,000 seeds, with the places shared out among them. STARVELING_SWEEP=full takes every place of every seed.
 */
import { beforeAll, describe, expect, test } from "vitest";
import { ABILITY_IDS } from "../../../src/content/abilities.js";
import { idsOf } from "../../../src/content/basics.js";
import { CARD_IDS } from "../../../src/content/cards.js";
import { GODS, GOD_IDS } from "../../../src/content/gods.js";
import { ITEMS, ITEM_IDS, type ItemId } from "../../../src/content/items.js";
import { MONSTERS, MONSTER_IDS } from "../../../src/content/monsters.js";
import { MUTATIONS } from "../../../src/content/mutations.js";
import { PLACES, PLACE_IDS, type PlaceId, placesBelow } from "../../../src/content/places.js";
import { AURA_IDS, OMEN_IDS } from "../../../src/content/rooms.js";
import { SPECIES } from "../../../src/content/species.js";
import { SPELL_IDS } from "../../../src/content/spells.js";
import { LEVELS } from "../../../src/content/supply/levels.js";
import { MONSTER_HABITS } from "../../../src/content/supply/monsters.js";
import { TERRAIN_IDS } from "../../../src/content/terrain.js";
import type { Blueprint } from "../../../src/engine/core/blueprint.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { provisionsAt } from "../../../src/engine/generation/provisions.js";
import { findsOn } from "../../../src/engine/generation/treasure.js";
import { distanceBetween, isBorder, pointOf } from "../../../src/engine/map/grid.js";
import { WAY_DOWN, firmCells, onFoot, seeds, terrainOf } from "./support.js";

const FULL = process.env.STARVELING_SWEEP === "full";
const ISLAND_SQUARES = 9;

const faults: string[] = [];
/** The ids of all that came up. */
const met = new Set<string>();
const dungeon = { monsters: 0, edible: 0, asleep: 0, hungerRings: 0, cursedHungerRings: 0 };

function stairsTo(from: PlaceId, to: PlaceId) {
  if (to === PLACES[from].above) return "stairs-up";
  return to === "temple" || to === "lair-1" ? "branch-stairs" : "stairs-down";
}

/** Each rule of a sound level, and whether this one keeps it. */
function inspect(place: PlaceId, level: Blueprint) {
  const { grid, start, stairs, items, monsters, rooms, bushes } = level;
  const terrain = terrainOf(level);
  const reached = onFoot(level);
  const cutOff = firmCells(level).filter((cell) => !reached(cell));
  const hasRiver = place !== "temple" && (terrain.includes("lava") || terrain.includes("deep-water"));
  const neighbours = [PLACES[place].above ?? [], placesBelow(place)].flat();
  const { x, y } = pointOf(grid, start);
  for (const id of new Set(terrain)) met.add(id);
  return {
    "is walled in": terrain.every((id, cell) => id === "wall" || !isBorder(grid, cell)),
    "has stairs to each neighbour": String(stairs.map(({ to }) => to).sort()) === String(neighbours.sort()),
    "has its stairs on foot": stairs.every(
      ({ at, to }) => reached(at) && terrain[at] === stairsTo(place, to),
    ),
    "has its comb on foot":
      items.some(({ item, at }) => item === "queens-comb" && reached(at)) === (place === "hive-2"),
    "has its exit on foot": place !== "abyss" || reached(terrain.indexOf("stairs-up")),
    "is all on foot but its island": cutOff.length === (hasRiver ? ISLAND_SQUARES : 0),
    "has a cache on its island": !hasRiver || items.some(({ at }) => cutOff.includes(at)),
    "has a way back over lava":
      !terrain.includes("lava") ||
      items.some(({ item, at }) => item === "scroll-of-teleportation" && cutOff.includes(at)),
    "has items on the floor, and wares in the shop": items.every(
      ({ at, price, count = 1 }) =>
        count > 0 && terrain[at] === (price === undefined ? "floor" : "food-shop"),
    ),
    "has a square for each monster": new Set(monsters.map(({ at }) => at)).size === monsters.length,
    "has monsters on foot, and out of sight of the start": monsters.every(
      ({ at }) => reached(at) && distanceBetween(grid, at, start) > 8,
    ),
    "has bushes where they are drawn": bushes.every(({ at }) => terrain[at] === "herb-bush"),
    "starts in no strange room": !rooms.some(
      ({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
    ),
    "has few wanderers": level.wanderers.length <= 3,
  };
}

function note(place: PlaceId, { items, monsters, rooms }: Blueprint) {
  for (const { item, cards = [], cursed } of items) {
    met.add(item);
    for (const card of cards) met.add(`card ${card}`);
    if (item === "ring-of-hunger") dungeon.hungerRings++;
    if (item === "ring-of-hunger" && cursed) dungeon.cursedHungerRings++;
  }
  for (const { omen, aura } of rooms) met.add(omen ?? aura ?? "");
  for (const { monster, asleep } of monsters) {
    met.add(monster);
    if (place !== "dungeon-4") continue;
    dungeon.monsters++;
    if (asleep) dungeon.asleep++;
    if (["clean", "contaminated"].includes(MONSTERS[monster].body?.meat ?? "")) dungeon.edible++;
  }
}

/** The rarest things are in one game of a hundred, so the game-wide plans are asked where to look. */
function visitRarities() {
  for (const seed of seeds(1000)) {
    for (const place of WAY_DOWN.slice(3, -1)) {
      const { loose, cached } = provisionsAt(seed, PLACES[place].depth);
      const planned = [...loose, ...cached, ...findsOn(seed, place)];
      const ids = planned.flatMap(({ item, cards = [] }) => [item, ...cards.map((card) => `card ${card}`)]);
      if (ids.some((id) => !met.has(id))) note(place, generateLevel(seed, place));
    }
    if (missing(FOUND_ITEMS).length === 0 && met.has("card feast")) return;
  }
}

const MADE_IN_PLAY: ItemId[] = ["chunk", "corpse", "skeleton", "herb"];
const FOUND_ITEMS = ITEM_IDS.filter((id) => !MADE_IN_PLAY.includes(id));
const missing = (ids: readonly string[]) => ids.filter((id) => !met.has(id));
const itemsMet = () => ITEM_IDS.filter((id) => met.has(id)).map((id) => ITEMS[id]);

beforeAll(
  () => {
    seeds(2000).forEach((seed, index) => {
      for (const place of FULL ? PLACE_IDS : PLACE_IDS.slice(index % PLACE_IDS.length).slice(0, 1)) {
        const level = generateLevel(seed, place);
        const broken = Object.entries(inspect(place, level)).filter(([, kept]) => !kept);
        faults.push(...broken.map(([rule]) => `${place} of seed ${seed} breaks "${rule}"`));
        note(place, level);
      }
    });
    visitRarities();
  },
  FULL ? 3_600_000 : undefined,
);

test("every level is sound, and every game can be finished on foot", () => {
  expect(faults).toEqual([]);
});

test("the edible and the sleeping are in their stated shares", () => {
  expect(dungeon.edible / dungeon.monsters).toBeCloseTo(LEVELS["dungeon-4"].ediblePercent / 100, 1);
  expect(dungeon.asleep / dungeon.monsters).toBeCloseTo(MONSTER_HABITS.asleepPercent / 100, 1);
});

test("most rings of hunger are cursed, but not all", () => {
  expect(dungeon.cursedHungerRings).toBeGreaterThan(dungeon.hungerRings / 2);
  expect(dungeon.cursedHungerRings).toBeLessThan(dungeon.hungerRings);
});

describe("what can come up in generated games", () => {
  test("every item", () => {
    expect(missing(FOUND_ITEMS)).toEqual([]);
  });

  test("every monster but the angel, who is only summoned", () => {
    expect(missing(MONSTER_IDS)).toEqual(["angel"]);
  });

  test("every god's altar, and every other feature that play does not make", () => {
    expect(missing(TERRAIN_IDS)).toEqual(["open-door", "ice"]);
  });

  test("every card, omen and aura", () => {
    expect(missing([...CARD_IDS.map((card) => `card ${card}`), ...OMEN_IDS, ...AURA_IDS])).toEqual([]);
  });

  test("every spell, in a book", () => {
    const spells = itemsMet().flatMap((item) => item.spells ?? []);
    expect(SPELL_IDS.filter((spell) => !spells.includes(spell))).toEqual([]);
  });

  test("every ability, from a species, a mutation, gear or a god", () => {
    // These come with a state that the others, a spell or an altar bring about.
    const endings = ["renounce-religion", "stop-levitating", "turn-visible", "end-transformation"];
    const sources = [
      ...endings,
      ...(itemsMet().some(({ spells }) => spells?.includes("delayed-fireball"))
        ? ["release-delayed-fireball"]
        : []),
      ...Object.values(SPECIES).flatMap(({ gifts }) => gifts.flatMap(({ oneOf }) => oneOf)),
      ...Object.values(MUTATIONS).map(({ ability }) => ability),
      ...itemsMet().map(({ gear }) => gear?.ability),
      ...GOD_IDS.filter((god) => met.has(`altar-of-${god}`)).flatMap((god) => idsOf(GODS[god].powers)),
    ];
    expect(ABILITY_IDS.filter((ability) => !sources.includes(ability))).toEqual([]);
  });
});

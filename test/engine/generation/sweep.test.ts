/** One place from each of 600 seeds. STARVELING_SWEEP=full takes every place of 2,000. */
import { beforeAll, describe, expect, test } from "vitest";
import { ABILITY_IDS } from "../../../src/content/abilities.js";
import { idsOf } from "../../../src/content/basics.js";
import { CARD_IDS } from "../../../src/content/cards.js";
import { GODS, GOD_IDS } from "../../../src/content/gods.js";
import { ITEMS, ITEM_IDS, type ItemId } from "../../../src/content/items.js";
import { MONSTERS, MONSTER_IDS, hasHabit } from "../../../src/content/monsters.js";
import { MUTATIONS } from "../../../src/content/mutations.js";
import { PLACES, PLACE_IDS, type PlaceId } from "../../../src/content/places.js";
import { AURA_IDS, OMEN_IDS } from "../../../src/content/rooms.js";
import { SET_PIECE_IDS, setPiece } from "../../../src/content/set-pieces.js";
import { SPECIES } from "../../../src/content/species.js";
import { SPELL_IDS } from "../../../src/content/spells.js";
import { LEVELS } from "../../../src/content/supply/levels.js";
import { HABITATS } from "../../../src/content/supply/monsters.js";
import { TERRAIN_IDS } from "../../../src/content/terrain.js";
import type { Blueprint } from "../../../src/engine/core/blueprint.js";
import { itineraryOf } from "../../../src/engine/generation/itinerary.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { provisionsAt } from "../../../src/engine/generation/provisions.js";
import { findsAt } from "../../../src/engine/generation/treasure.js";
import { distanceBetween, isBorder } from "../../../src/engine/map/grid.js";
import { isWithin } from "../../../src/engine/core/world.js";
import { WAY_DOWN, firmCells, onFoot, seeds, terrainOf } from "./support.js";

const FULL = process.env.STARVELING_SWEEP === "full";
const SEEDS = seeds(FULL ? 2000 : 600);

const faults: string[] = [];
/** The ids of all that came up. */
const met = new Set<string>();
const dungeon = { monsters: 0, edible: 0, hungerRings: 0, cursedHungerRings: 0 };

function neighboursOf(seed: string, place: PlaceId, depth: number) {
  if (place === "abyss") return [];
  const fork = itineraryOf(seed).forks.find((each) => each.depth === depth + 1 && !PLACES[place].optional);
  return [WAY_DOWN[depth - 2], WAY_DOWN[depth], fork?.place].filter(Boolean);
}

/** Each rule of a sound level, and whether this one keeps it. */
function inspect(seed: string, place: PlaceId, level: Blueprint) {
  const { grid, start, stairs, items, monsters, dens, bushes } = level;
  const terrain = terrainOf(level);
  const reached = onFoot(level);
  const isIn = (cell: number, piece?: string) =>
    dens.some((den) => isWithin(grid, den, cell) && (piece ?? den.piece) === den.piece);
  // No wager has to be taken: the way on needs no step into a set piece.
  const roundTheDens = onFoot(level, ...dens.map(({ mouth }) => mouth));
  const isDug = PLACES[place].branch in LEVELS;
  return {
    "is walled in": terrain.every((id, cell) => id === "wall" || !isBorder(grid, cell)),
    "has stairs to each neighbour":
      String(stairs.map(({ to }) => to).sort()) === String(neighboursOf(seed, place, level.depth).sort()),
    "has its stairs on foot": stairs.every(({ at }) => roundTheDens(at) && /stairs|portal/.test(terrain[at])),
    "has its comb on foot":
      items.some(({ item, at }) => item === "queens-comb" && reached(at)) === (place === "hive-2"),
    "has its exit on foot": place !== "abyss" || reached(terrain.indexOf("stairs-up")),
    "is all on foot, but for an island": firmCells(level).every(
      (cell) => reached(cell) || isIn(cell, "island"),
    ),
    "has a mouth to each set piece": dens.every(
      ({ mouth }) => reached(mouth) && terrain[mouth] === "threshold",
    ),
    "has items on plain ground, and wares at a stall": items.every(({ at, price, count = 1 }) => {
      const grounds = price === undefined ? ["floor", "moss", "shallow-water"] : ["pedlar"];
      return count > 0 && grounds.includes(terrain[at]);
    }),
    "has a square for each monster": new Set(monsters.map(({ at }) => at)).size === monsters.length,
    "has monsters on foot": monsters.every(({ at }) => reached(at)),
    "has no monster in sight of the start":
      !isDug || monsters.every(({ at }) => distanceBetween(grid, at, start) > 8),
    "has bushes where they are drawn": bushes.every(({ at }) => terrain[at] === "herb-bush"),
    "starts in no set piece": !isIn(start),
  };
}

function visit(seed: string, place: PlaceId) {
  const level = generateLevel(seed, place);
  const broken = Object.entries(inspect(seed, place, level)).filter(([, kept]) => !kept);
  faults.push(...broken.map(([rule]) => `${place} of seed ${seed} breaks "${rule}"`));
  note(place, level);
}

function note(place: PlaceId, level: Blueprint) {
  const { items, monsters, dens, wanderers } = level;
  for (const id of [
    ...new Set(terrainOf(level)),
    ...dens.map(({ piece }) => piece),
    ...level.rooms.map(({ aura, omen }) => aura ?? omen),
    ...wanderers.map(({ monster }) => monster),
  ])
    met.add(id);
  for (const { item, cards = [], cursed } of items) {
    met.add(item);
    for (const card of cards) met.add(`card ${card}`);
    if (item === "ring-of-hunger") dungeon.hungerRings++;
    if (item === "ring-of-hunger" && cursed) dungeon.cursedHungerRings++;
  }
  for (const { monster, guard } of monsters) {
    met.add(monster);
    if (place !== "dungeon-4" || guard || hasHabit(monster, "grazer")) continue;
    dungeon.monsters++;
    if (["clean", "contaminated"].includes(MONSTERS[monster].body?.meat ?? "")) dungeon.edible++;
  }
}

/** The rarest things are in one game of a hundred, so the game-wide plans are asked where to look. */
function visitRarities() {
  for (const seed of seeds(500)) {
    const { pieces } = itineraryOf(seed);
    for (const place of WAY_DOWN) {
      const { branch, depth } = PLACES[place];
      const planned = [...provisionsAt(seed, depth).loose, ...findsAt(seed, depth)];
      const drawn = pieces
        .filter((each) => each.depth === depth)
        .flatMap(({ piece }) => {
          const { items, monsters } = setPiece(piece);
          return [piece, ...Object.values(items).flat(), ...Object.values(monsters).flat()];
        });
      const ids = planned.flatMap(({ item, cards = [] }) => [item, ...cards.map((card) => `card ${card}`)]);
      const habitat = Object.entries(HABITATS[branch]).filter(
        ([, [top, bottom]]) => top <= depth && depth <= bottom,
      );
      if (missing([...ids, ...drawn, ...habitat.map(([monster]) => monster)]).length > 0) visit(seed, place);
    }
  }
}

const MADE_IN_PLAY: ItemId[] = ["chunk", "corpse", "skeleton"];
/** No level holds these. They still work, in kits, scenarios and games from the first rules. */
const NOT_FOUND: ItemId[] = [
  "potion-of-water",
  "potion-of-agility",
  "potion-of-brilliance",
  "potion-of-restore-abilities",
  "potion-of-decay",
  "potion-of-degeneration",
  "club",
  "robe",
  "gold",
];
const FOUND_ITEMS = ITEM_IDS.filter((id) => !MADE_IN_PLAY.includes(id) && !NOT_FOUND.includes(id));
const missing = (ids: readonly string[]) => ids.filter((id) => !met.has(id));
const itemsMet = () => ITEM_IDS.filter((id) => met.has(id)).map((id) => ITEMS[id]);

beforeAll(
  () => {
    SEEDS.forEach((seed, index) => {
      for (const place of FULL ? PLACE_IDS : [PLACE_IDS[index % PLACE_IDS.length]]) visit(seed, place);
    });
    visitRarities();
    for (const seed of seeds(300))
      if (missing([...AURA_IDS, ...OMEN_IDS]).length > 0) visit(seed, "dungeon-3");
  },
  FULL ? 3_600_000 : undefined,
);

test("every level is sound, and every game can be finished on foot", () => {
  expect(faults).toEqual([]);
});

test("the edible are in their stated share", () => {
  expect(dungeon.edible / dungeon.monsters).toBeCloseTo(LEVELS.dungeon.ediblePercent / 100, 1);
});

test("most rings of hunger are cursed, but not all", () => {
  expect(dungeon.cursedHungerRings).toBeGreaterThan(dungeon.hungerRings / 2);
  expect(dungeon.cursedHungerRings).toBeLessThan(dungeon.hungerRings);
});

describe("what can come up in generated games", () => {
  test("every item", () => {
    expect(missing(FOUND_ITEMS)).toEqual([]);
  });

  test("every monster but those that play stirs up or summons, and the meatless beasts of older games", () => {
    expect(missing(MONSTER_IDS).filter((id) => !id.startsWith("starved-"))).toEqual(["mud-eel", "angel"]);
  });

  test("every strange room", () => {
    expect(missing([...AURA_IDS, ...OMEN_IDS])).toEqual([]);
  });

  test("every god's altar, and every other feature that play does not make, but for the shop and the sealed doors of older games", () => {
    expect(missing(TERRAIN_IDS)).toEqual([
      "open-door",
      "ice",
      "dry-fountain",
      "cold-smokehouse",
      "sealed-door",
      "food-shop",
    ]);
  });

  test("every card and set piece", () => {
    expect(missing([...CARD_IDS.map((card) => `card ${card}`), ...SET_PIECE_IDS])).toEqual([]);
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

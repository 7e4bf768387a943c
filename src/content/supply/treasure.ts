/** What there is to find, apart from food. */
import type { Range } from "../basics.js";
import type { ItemId } from "../items.js";
import type { TerrainId } from "../terrain.js";

/** What any level may hold: the depth from which each is found, and how often. */
export const TREASURES: Readonly<Partial<Record<ItemId, readonly [shallowest: number, weight: number]>>> = {
  "short-sword": [1, 3],
  "hand-axe": [1, 3],
  mace: [2, 3],
  "long-sword": [3, 3],
  "battle-axe": [5, 3],
  "great-mace": [5, 3],
  "sword-of-vampiricism": [4, 2],
  "staff-of-energy": [5, 1],
  bow: [1, 2],
  crossbow: [3, 2],
  arrow: [1, 6],
  bolt: [3, 4],
  stone: [1, 5],

  "leather-armour": [1, 1],
  cloak: [1, 5],
  gloves: [1, 5],
  "chain-mail": [3, 2],
  "troll-leather-armour": [4, 2],
  "plate-armour": [6, 2],

  "ring-of-hunger": [1, 3],
  "ring-of-protection": [1, 4],
  "ring-of-poison-resistance": [4, 2],
  "ring-of-regeneration": [2, 3],
  "ring-of-invisibility": [3, 1],
  "ring-of-levitation": [2, 2],
  "ring-of-teleportation": [3, 1],
  "amulet-of-rage": [2, 3],

  "scroll-of-teleportation": [1, 3],
  "scroll-of-remove-curse": [1, 3],
  "scroll-of-mapping": [1, 6],

  "potion-of-curing": [1, 10],
  "potion-of-heal-wounds": [1, 8],
  "potion-of-haste": [1, 5],
  "potion-of-might": [1, 5],
  "potion-of-invisibility": [1, 2],
  "potion-of-berserk-rage": [1, 3],
  "potion-of-flight": [2, 3],
  "potion-of-resistance": [6, 3],
  "potion-of-magic": [3, 2],
  "potion-of-mutation": [2, 2],
  "potion-of-cure-mutation": [4, 2],
  "potion-of-poison": [2, 1],

  "wand-of-flame": [1, 3],
  "wand-of-ice": [2, 2],
  "wand-of-digging": [2, 2],
  "wand-of-slowing": [1, 2],
  "wand-of-teleportation": [3, 1],
  "wand-of-hasting": [4, 1],
  "wand-of-charming": [3, 1],
  "wand-of-paralysis": [2, 2],
  "wand-of-confusion": [1, 2],
  "wand-of-polymorph": [2, 2],
  "wand-of-disintegration": [4, 2],
  "wand-of-lightning": [3, 2],
  "wand-of-acid": [4, 1],
  "wand-of-random-effects": [1, 2],
  "phantom-mirror": [4, 2],

  "deck-of-oddities": [2, 2],
  "deck-of-war": [3, 2],
  "deck-of-punishment": [3, 1],

  "book-of-conjurations": [2, 1],
  "book-of-necromancy": [2, 1],
  "book-of-changes": [2, 1],
  "book-of-venom": [2, 2],
  "book-of-the-wild": [3, 2],
};

/** Something that a game holds once at most, on the way down and on foot. */
export interface Find {
  readonly among: readonly ItemId[];
  readonly depths: Range;
  readonly percent: number;
}

export const FINDS: readonly Find[] = [
  // In every game, and never cursed, so that no seed lacks a blade, a way out or a way to keep up.
  { among: ["knife", "dagger"], depths: [1, 2], percent: 100 },
  { among: ["scroll-of-remove-curse"], depths: [1, 3], percent: 100 },
  { among: ["scroll-of-remove-curse"], depths: [4, 7], percent: 100 },
  { among: ["scroll-of-teleportation"], depths: [2, 4], percent: 100 },
  { among: ["potion-of-curing"], depths: [1, 3], percent: 100 },
  { among: ["long-sword", "mace"], depths: [3, 5], percent: 100 },

  { among: ["chain-mail", "troll-leather-armour"], depths: [4, 7], percent: 50 },
  { among: ["book-of-power"], depths: [6, 8], percent: 60 },

  // Either of these nearly ends hunger.
  { among: ["ring-of-sustenance", "amulet-of-the-gourmand"], depths: [7, 9], percent: 12 },
];

/** The chance in per cent that a weapon, a piece of armour or a jewel is cursed. */
export const CURSES = { usual: 12, "ring-of-hunger": 85 } as const;

export const PILES: Readonly<Partial<Record<ItemId, Range>>> = { stone: [3, 7], arrow: [4, 7], bolt: [3, 5] };

/** The pedlar has one from each row, at its price in food. */
export const PEDLARS_WARES: readonly Readonly<Partial<Record<ItemId, number>>>[] = [
  { "wand-of-lightning": 1200, "wand-of-paralysis": 1100, "wand-of-healing": 1500, "wand-of-charming": 1000 },
  { "potion-of-heal-wounds": 700, "potion-of-haste": 700, "potion-of-might": 600 },
  { "scroll-of-teleportation": 800, "scroll-of-mapping": 600 },
  { "ring-of-protection": 1200, "ring-of-poison-resistance": 2600, "battle-axe": 1800, "chain-mail": 1400 },
];

/** The wagers that stand in the open, each in some games and at some depth. */
export const STANDS: readonly {
  readonly feature: TerrainId;
  readonly depths: Range;
  readonly percent: number;
}[] = [
  { feature: "smokehouse", depths: [3, 7], percent: 60 },
  { feature: "pool", depths: [2, 8], percent: 60 },
  { feature: "pedlar", depths: [3, 7], percent: 80 },
];

export const PER_GAME = { uniques: 2, setPieces: 3, forks: 3 } as const;

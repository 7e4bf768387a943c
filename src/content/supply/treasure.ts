/** What there is to find, apart from food. */
import type { Range } from "../basics.js";
import type { ItemId } from "../items.js";

/** What any level may hold: the depth from which each is found, and how often. */
export const TREASURES: Readonly<Partial<Record<ItemId, readonly [shallowest: number, weight: number]>>> = {
  knife: [1, 6],
  dagger: [1, 4],
  club: [1, 4],
  "short-sword": [1, 4],
  "hand-axe": [1, 4],
  mace: [2, 5],
  "long-sword": [3, 5],
  "battle-axe": [5, 4],
  "great-mace": [5, 4],
  "sword-of-vampiricism": [4, 2],
  "staff-of-energy": [4, 2],
  stone: [1, 22],

  robe: [1, 3],
  "leather-armour": [1, 5],
  cloak: [1, 6],
  gloves: [1, 6],
  "chain-mail": [3, 4],
  "troll-leather-armour": [4, 3],
  "plate-armour": [6, 3],

  "ring-of-hunger": [1, 4],
  "ring-of-protection": [1, 4],
  "ring-of-poison-resistance": [4, 2],
  "ring-of-regeneration": [2, 3],
  "ring-of-invisibility": [3, 2],
  "ring-of-levitation": [2, 3],
  "ring-of-teleportation": [3, 2],
  "amulet-of-rage": [2, 3],

  "scroll-of-teleportation": [1, 12],
  "scroll-of-remove-curse": [1, 10],
  "scroll-of-mapping": [1, 8],

  "potion-of-curing": [1, 22],
  "potion-of-heal-wounds": [1, 16],
  "potion-of-haste": [1, 6],
  "potion-of-might": [1, 6],
  "potion-of-agility": [1, 5],
  "potion-of-brilliance": [1, 3],
  "potion-of-invisibility": [1, 4],
  "potion-of-berserk-rage": [1, 4],
  "potion-of-flight": [1, 5],
  "potion-of-resistance": [3, 4],
  "potion-of-magic": [1, 3],
  "potion-of-restore-abilities": [2, 5],
  "potion-of-experience": [4, 1],
  "potion-of-mutation": [2, 4],
  "potion-of-cure-mutation": [3, 3],
  "potion-of-water": [1, 3],
  "potion-of-poison": [2, 3],
  "potion-of-decay": [3, 2],
  "potion-of-degeneration": [2, 2],

  "wand-of-flame": [1, 5],
  "wand-of-ice": [2, 4],
  "wand-of-digging": [2, 4],
  "wand-of-slowing": [1, 4],
  "wand-of-teleportation": [3, 2],
  "wand-of-hasting": [4, 2],

  "deck-of-oddities": [2, 3],
  "deck-of-war": [3, 3],
  "deck-of-punishment": [3, 1],

  "book-of-conjurations": [2, 2],
  "book-of-necromancy": [2, 2],
  "book-of-changes": [2, 2],
  "book-of-venom": [2, 3],
  "book-of-the-wild": [3, 3],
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
  { among: ["scroll-of-teleportation"], depths: [5, 8], percent: 100 },
  { among: ["potion-of-curing"], depths: [1, 3], percent: 100 },
  { among: ["potion-of-heal-wounds"], depths: [7, 9], percent: 100 },
  { among: ["long-sword", "mace"], depths: [3, 5], percent: 100 },
  { among: ["chain-mail", "troll-leather-armour"], depths: [4, 7], percent: 100 },

  { among: ["book-of-power"], depths: [6, 8], percent: 60 },
  { among: ["vampires-tooth"], depths: [5, 9], percent: 12 },
  { among: ["gluttons-cleaver"], depths: [6, 9], percent: 12 },
  { among: ["staff-of-wucad-mu"], depths: [4, 8], percent: 15 },
  { among: ["cloak-of-the-hare"], depths: [4, 8], percent: 15 },

  // Either of these nearly ends hunger.
  { among: ["ring-of-sustenance", "amulet-of-the-gourmand"], depths: [7, 9], percent: 12 },
];

/** The chance in per cent that a weapon, a piece of armour or a jewel is cursed. */
export const CURSES = { usual: 12, "ring-of-hunger": 85 } as const;

export const STONES_IN_A_PILE: Range = [3, 7];

/** The treasures on a river's island, which come from this many levels deeper. */
export const CACHE = { treasures: [2, 3] as Range, deeper: 2 } as const;

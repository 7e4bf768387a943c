/** The size and shape of each level, and how much is on it. */
import type { Range } from "../basics.js";
import type { PlaceId } from "../places.js";

export type LayoutId = "rooms" | "caves";
export type Liquid = "deep-water" | "lava";

export interface LevelSupply {
  readonly width: number;
  readonly height: number;
  /** How often it takes each layout. */
  readonly layouts: Readonly<Partial<Record<LayoutId, number>>>;
  /** The chance in per cent of a river of each kind. A level has one at most. */
  readonly rivers: Readonly<Partial<Record<Liquid, number>>>;
  /** Those who are there from the start, packs included. */
  readonly monsters: Range;
  /** The share of them, and of the wanderers, whose meat is clean or contaminated. */
  readonly ediblePercent: number;
  readonly wanderers: Range;
  /** Items that are not food. */
  readonly treasures: Range;
}

const DUNGEON: LevelSupply = {
  width: 90,
  height: 44,
  layouts: { rooms: 3, caves: 1 },
  rivers: { "deep-water": 30 },
  monsters: [11, 13],
  ediblePercent: 30,
  wanderers: [1, 2],
  treasures: [4, 6],
};

/** Meat thins out with depth. Whoever lives on it while it lasts has a full pack for the lean levels. */
const UPPER_DUNGEON: LevelSupply = { ...DUNGEON, ediblePercent: 42 };
const MIDDLE_DUNGEON: LevelSupply = { ...DUNGEON, rivers: { "deep-water": 20, lava: 20 } };
const DEEP_DUNGEON: LevelSupply = { ...MIDDLE_DUNGEON, ediblePercent: 20 };
const CAVERN: LevelSupply = { ...DUNGEON, layouts: { caves: 1 }, rivers: {} };
const HIVE: LevelSupply = { ...CAVERN, width: 76, height: 38, ediblePercent: 15, treasures: [2, 4] };

const LAIR: LevelSupply = {
  ...CAVERN,
  width: 64,
  height: 32,
  rivers: { "deep-water": 50 },
  ediblePercent: 85,
  treasures: [2, 3],
};

/** The Temple is drawn, and holds nothing but its altars. */
export type WildPlaceId = Exclude<PlaceId, "temple">;

export const LEVELS: Readonly<Record<WildPlaceId, LevelSupply>> = {
  "dungeon-1": { ...DUNGEON, layouts: { rooms: 1 }, rivers: {} },
  "dungeon-2": UPPER_DUNGEON,
  "dungeon-3": UPPER_DUNGEON,
  "dungeon-4": UPPER_DUNGEON,
  "dungeon-5": MIDDLE_DUNGEON,
  "dungeon-6": DEEP_DUNGEON,
  "dungeon-7": DEEP_DUNGEON,
  "dungeon-8": DEEP_DUNGEON,
  "hive-1": HIVE,
  "hive-2": HIVE,
  "lair-1": LAIR,
  "lair-2": LAIR,
  abyss: { ...CAVERN, width: 64, height: 32, rivers: { lava: 100 }, monsters: [6, 8], ediblePercent: 0 },
};

export const LAYOUTS = {
  rooms: { width: [4, 11] as Range, height: [3, 7] as Range, corridor: [2, 7] as Range, dugPercent: 33 },
  caves: { openPercent: 53, smoothings: 4, smallestPocket: 12 },
  /** Of the doorways, how many have a door. */
  doorPercent: 60,
  /** The way on lies at least this share of the level's longest walk from the way in. */
  exitPercent: 35,
} as const;

/** Rooms with something in the air, on each level that has rooms. */
export const STRANGE_ROOMS = { omens: [0, 2] as Range, auras: [0, 2] as Range } as const;

/** The chance in per cent of each harmless fountain on a level of the dungeon. The others are food. */
export const PLAIN_FOUNTAINS = { "water-fountain": 35, "dry-fountain": 20 } as const;

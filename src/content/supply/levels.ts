/** The size and shape of each level, and how much is on it. */
import type { Range } from "../basics.js";
import type { PlaceId } from "../places.js";

export type LayoutId = "rooms" | "caves";

export interface LevelSupply {
  readonly width: number;
  readonly height: number;
  /** How often it takes each layout. */
  readonly layouts: Readonly<Partial<Record<LayoutId, number>>>;
  /** Those who would fight the player, packs included. */
  readonly monsters: Range;
  /** The share of them whose meat is clean or contaminated. */
  readonly ediblePercent: number;
  /** Herds of grazers. */
  readonly herds: Range;
  /** Items that are not food. */
  readonly treasures: Range;
}

const DUNGEON: LevelSupply = {
  width: 76,
  height: 38,
  layouts: { rooms: 3, caves: 1 },
  monsters: [18, 20],
  ediblePercent: 7,
  herds: [1, 1],
  treasures: [3, 3],
};

/** Meat thins out with depth. Whoever lives on it while it lasts has a full pack for the lean levels. */
const DEEP_DUNGEON: LevelSupply = { ...DUNGEON, ediblePercent: 5, herds: [0, 1] };
const CAVERN: LevelSupply = { ...DUNGEON, layouts: { caves: 1 } };
const HIVE: LevelSupply = {
  ...CAVERN,
  monsters: [9, 11],
  ediblePercent: 0,
  herds: [0, 0],
  treasures: [1, 2],
};
const LAIR: LevelSupply = {
  ...CAVERN,
  width: 60,
  height: 30,
  monsters: [7, 9],
  ediblePercent: 80,
  treasures: [1, 2],
};

/** The other places are drawn. */
export const LEVELS: Readonly<Partial<Record<PlaceId, LevelSupply>>> = {
  // It is small, since nobody is hungry yet and there is little to decide.
  "dungeon-1": {
    ...DUNGEON,
    width: 60,
    height: 30,
    layouts: { rooms: 1 },
    monsters: [12, 14],
    ediblePercent: 15,
  },
  "dungeon-2": DUNGEON,
  "dungeon-3": DUNGEON,
  "dungeon-4": DUNGEON,
  "dungeon-5": DUNGEON,
  "dungeon-6": DEEP_DUNGEON,
  "dungeon-7": DEEP_DUNGEON,
  "dungeon-8": DEEP_DUNGEON,
  "hive-1": HIVE,
  "hive-2": HIVE,
  "lair-1": LAIR,
  "lair-2": LAIR,
  swamp: { ...LAIR, width: 46, height: 24, monsters: [2, 3], ediblePercent: 60, herds: [2, 2] },
  abyss: { ...CAVERN, width: 64, height: 32, monsters: [6, 8], ediblePercent: 0, herds: [0, 0] },
};

export const SWAMP = { bushes: 5, pools: 9, poolRadius: 2, lurkers: 3 } as const;

export const LAYOUTS = {
  rooms: { width: [4, 11] as Range, height: [3, 7] as Range, corridor: [2, 7] as Range, dugPercent: 33 },
  caves: { openPercent: 53, smoothings: 4, smallestPocket: 12 },
  /** Of the doorways, how many have a door. */
  doorPercent: 60,
  /** The way on lies at least this share of the level's longest walk from the way in. */
  exitPercent: 35,
} as const;

/** The chance in per cent of each harmless fountain on a level of the dungeon. The others are food. */
export const PLAIN_FOUNTAINS = { "water-fountain": 15 } as const;

/** The size and shape of each level, and how much is on it. */
import type { Range } from "../basics.js";
import type { BranchId } from "../places.js";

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
  /** About how long it takes, for the sign that points to it. */
  readonly turns: number;
}

const DUNGEON: LevelSupply = {
  width: 60,
  height: 30,
  layouts: { rooms: 3, caves: 1 },
  monsters: [5, 6],
  ediblePercent: 30,
  herds: [0, 1],
  treasures: [1, 2],
  turns: 450,
};

const CAVERN: LevelSupply = { ...DUNGEON, layouts: { caves: 1 }, herds: [0, 0] };
const SMALL = { width: 48, height: 26, turns: 300 };

/** The Temple and the ziggurat are drawn. */
export const LEVELS: Readonly<Partial<Record<BranchId, LevelSupply>>> = {
  dungeon: DUNGEON,
  hive: { ...CAVERN, ...SMALL, monsters: [7, 8], ediblePercent: 0, treasures: [1, 2] },
  lair: { ...CAVERN, ...SMALL, monsters: [5, 6], ediblePercent: 60, herds: [0, 1], treasures: [0, 1] },
  swamp: { ...CAVERN, ...SMALL, monsters: [2, 3], ediblePercent: 60, herds: [1, 2], turns: 400 },
  laboratory: { ...CAVERN, ...SMALL, layouts: { rooms: 1 }, monsters: [4, 5], ediblePercent: 20 },
  vaults: { ...CAVERN, ...SMALL, layouts: { rooms: 1 }, monsters: [3, 4], ediblePercent: 50 },
  abyss: { ...CAVERN, ediblePercent: 0 },
};

export const DRAWN_PLACE_TURNS = 60;

export const SWAMP = { bushes: 5, pools: 9, poolRadius: 2, lurkers: 3 } as const;

export const LAYOUTS = {
  rooms: { width: [4, 11] as Range, height: [3, 7] as Range, corridor: [2, 7] as Range, dugPercent: 33 },
  caves: { openPercent: 53, smoothings: 4, smallestPocket: 12 },
  /** Of the doorways, how many have a door. */
  doorPercent: 60,
  /** The way on lies at least this share of the level's longest walk from the way in. */
  exitPercent: 35,
} as const;

/** The chance in per cent that a level of the Dungeon has each of these. The first level has none. */
export const SCENERY = { river: 20, aura: 30, omen: 25, fountain: 15 } as const;

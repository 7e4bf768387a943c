import type { Colour, Odds, Range } from "./basics.js";

/** What a monster is made of. Rot is the sixth kind of meat, and comes to all of these with age. */
export type MeatKind = "clean" | "contaminated" | "poisonous" | "mutagenic" | "rot-inducing";
export type ChunkKind = MeatKind | "rotten";

export const CHUNK_COLOURS: Readonly<Record<ChunkKind, Colour>> = {
  clean: "white",
  rotten: "lightgrey",
  contaminated: "brown",
  poisonous: "green",
  mutagenic: "magenta",
  "rot-inducing": "red",
};

export type StomachId = "ordinary" | "strong" | "iron" | "carrion";

/** The chance that doubtful meat counts as clean. */
export const STOMACHS: Readonly<Record<StomachId, { readonly contaminated: Odds; readonly rotten: Odds }>> = {
  ordinary: { contaminated: [2, 3], rotten: [0, 1] },
  strong: { contaminated: [14, 15], rotten: [4, 5] },
  iron: { contaminated: [44, 45], rotten: [14, 15] },
  carrion: { contaminated: [1, 1], rotten: [1, 1] },
};

export const CHUNK = {
  nutrition: 1000,
  turns: 2,
  /** Per cent of the nutrition that is left at each level of herbivorous. */
  herbivoreShare: [100, 80, 64, 0],
  sickTurns: [50, 149] as Range,
  poisonTurns: [9, 15] as Range,
  rotTurns: [10, 20] as Range,
} as const;

export const GOURMAND = { fullCharge: 200, gainOdds: [1, 2] as Odds } as const;

/** Ages, in turns since the kill. */
export const DECAY = {
  rotten: 200,
  meatGone: 400,
  skeletonGone: 800,
  coagulated: 2000,
  bloodGone: 2500,
} as const;

export const BUTCHERY = {
  turns: 4,
  corpseOdds: [1, 2] as Odds,
  massPerChunk: 150,
  /** Chunks for each roll from 1 up: a big corpse gives less than its mass suggests. */
  taper: [1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 8],
} as const;

export const BLOOD = {
  portion: 1000,
  /** A corpse younger than this heals whoever drains it. */
  freshUnder: 150,
  bottlingLevel: 6,
  /** A bottled potion starts at this many times the corpse's age. */
  bottledAgeing: 10,
  cleanBite: [30, 89] as Range,
  taintedBite: [15, 44] as Range,
  poisonTurnsPerShare: 3,
  /** What a vampiric weapon feeds its wielder. */
  weaponOdds: [4, 5] as Odds,
  weaponGain: [1, 59] as Range,
  /** A vampire's bat form outlasts its thirst by this many turns. */
  batGraceTurns: 5,
} as const;

export interface DrainSize {
  readonly massUpTo: number;
  readonly portions: number;
  readonly turns: number;
}

export const LARGEST_DRAIN: DrainSize = { massUpTo: Infinity, portions: 4, turns: 7 };

export const DRAIN_SIZES: readonly DrainSize[] = [
  { massUpTo: 449, portions: 1, turns: 2 },
  { massUpTo: 899, portions: 1, turns: 3 },
  { massUpTo: 1349, portions: 2, turns: 4 },
  { massUpTo: 1799, portions: 2, turns: 5 },
  { massUpTo: 2249, portions: 3, turns: 6 },
  { massUpTo: 2699, portions: 3, turns: 7 },
  LARGEST_DRAIN,
];

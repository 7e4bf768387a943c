/** The figures of the smokehouse, the pools, the pedlar, the side places and the Comb. */
import { type Odds, type Range, idsOf } from "./basics.js";
import { type Effect, end, healing, status } from "./effects.js";
import type { MonsterId } from "./monsters.js";
import type { PlaceId } from "./places.js";
import type { Diet } from "./supply/food.js";

export const WAGER_KINDS = ["set-piece", "unique", "smokehouse", "pool", "pedlar", "side-place"] as const;
export type WagerKind = (typeof WAGER_KINDS)[number];

export const SMOKEHOUSE = { turns: 60, chunksPerJerky: 2, mostJerky: 2 } as const;

export interface Draught {
  readonly weight: number;
  readonly lucky: boolean;
  readonly effects: readonly Effect[];
}

const DRAUGHT_TABLE = {
  broth: { weight: 5, lucky: true, effects: [{ kind: "nourish", amount: 1000 }] },
  balm: { weight: 3, lucky: true, effects: [end("poisoned", "sick", "rotting"), healing(20, 40)] },
  strength: { weight: 1, lucky: true, effects: [{ kind: "raise-stat", stat: "strength" }] },
  wit: { weight: 1, lucky: true, effects: [{ kind: "raise-stat", stat: "intelligence" }] },
  grace: { weight: 1, lucky: true, effects: [{ kind: "raise-stat", stat: "dexterity" }] },
  emptiness: { weight: 4, lucky: false, effects: [{ kind: "nourish", amount: -600 }] },
  venom: { weight: 2, lucky: false, effects: [status("poisoned", 9, 15)] },
  filth: { weight: 2, lucky: false, effects: [status("sick", 50, 100)] },
  change: { weight: 1, lucky: false, effects: [{ kind: "mutate", count: 1 }] },
} satisfies Record<string, Draught>;

export type DraughtId = keyof typeof DRAUGHT_TABLE;
export const DRAUGHTS: Readonly<Record<DraughtId, Draught>> = DRAUGHT_TABLE;
export const DRAUGHT_IDS = idsOf(DRAUGHTS);
export const POOL_SIPS = 3;

/** What a fresh, clean chunk counts for with the pedlar and at a ziggurat. Other food counts at face value. */
export const CHUNK_IN_BARTER = 300;

export const SEALED_DOOR_TURNS = 15;

/** A trap deals from half of this to all of it, and is then spent. */
export function trapDamage(depth: number): Range {
  const most = 4 + 2 * depth;
  return [most / 2, most];
}

export interface SidePlace {
  readonly offers: string;
  /** About how long it takes, and how much food each diet can expect of it. */
  readonly turns: number;
  readonly food: Readonly<Partial<Record<Diet | "nothing", number>>>;
  /** The worst that whoever goes in has to face. */
  readonly dangers: readonly MonsterId[];
  /** The food that it takes to go in. */
  readonly toll?: number;
  /** Its way in closes this many turns after the walk to it would end. */
  readonly closesAfter?: number;
  /** Its way in closes behind whoever takes it. */
  readonly once?: true;
}

export type SidePlaceId = "swamp" | "laboratory" | "ziggurat-1" | "vaults";

/** A seed has two of these. */
export const SIDE_PLACES: Readonly<Record<SidePlaceId, SidePlace>> = {
  swamp: {
    offers: "frogs and herbs in plenty, slow wading, and things under the water",
    turns: 400,
    food: { anyone: 2500, carnivore: 5000, herbivore: 1200, blood: 4000 },
    dangers: ["mud-eel", "giant-frog"],
  },
  laboratory: {
    offers: "strong gear with a cost, among teleporters and meat that mutates",
    turns: 200,
    food: {},
    dangers: ["deep-elf-fighter", "shapeshifter"],
    closesAfter: 40,
    once: true,
  },
  "ziggurat-1": {
    offers: "three arenas, each richer and worse, with a way out of each and no way back",
    turns: 150,
    food: { anyone: 2000, carnivore: 2000, herbivore: 2000 },
    dangers: ["skeletal-warrior", "wraith", "vampire"],
    toll: 1200,
    once: true,
  },
  vaults: {
    offers: "the old granary's eight sealed chambers, three of them stocked, and its wardens",
    turns: 300,
    food: { anyone: 5900, carnivore: 3100, herbivore: 5900, blood: 2000 },
    dangers: ["warden", "granary-guard", "phantasmal-warrior"],
  },
};

export const SIDE_PLACE_IDS = idsOf(SIDE_PLACES);

/** Each further floor of a ziggurat is a wager of its own. */
const DEEPER_FLOORS: Readonly<Partial<Record<PlaceId, SidePlace>>> = {
  "ziggurat-2": {
    offers: "a second arena, with a wand, a ring and a honeycomb among the restless dead",
    turns: 50,
    food: { anyone: 2000, carnivore: 2000, herbivore: 2000 },
    dangers: ["skeletal-warrior", "wraith", "vampire"],
  },
  "ziggurat-3": {
    offers: "a last arena, with a great meal, experience and a treasure among demons",
    turns: 50,
    food: { anyone: 5000, carnivore: 2500, herbivore: 5000 },
    dangers: ["reaper", "fire-demon", "tormentor"],
  },
};

export function sidePlaceAt(place: PlaceId): SidePlace | undefined {
  return (SIDE_PLACES as Partial<Record<PlaceId, SidePlace>>)[place] ?? DEEPER_FLOORS[place];
}

export const COMB = {
  /** Turns to cut it out of the wax. */
  wax: 30,
  /** A wave is called for each this much of the cutting, so that the Hive cannot be waited out. */
  cutsPerWave: 5,
  /** Turns from the call to its coming. */
  waveDelay: 2,
  /** Once the Queen is dead, only one call in this many is answered. */
  callsPerWaveWithoutQueen: 2,
  wave: ["killer-bee", "soldier-bee"] as readonly MonsterId[],
} as const;

const ALL_DRAUGHTS = DRAUGHT_IDS.reduce((sum, id) => sum + DRAUGHTS[id].weight, 0);

export function draughtOdds(...ids: readonly DraughtId[]): Odds {
  return [ids.reduce((sum, id) => sum + DRAUGHTS[id].weight, 0), ALL_DRAUGHTS];
}

/** The figures of the smokehouse, the pools, the pedlar and the Comb. */
import { type Odds, type Range, idsOf } from "./basics.js";
import type { Effect } from "./effects.js";
import type { MonsterId } from "./monsters.js";

export type WagerKind = "set-piece" | "unique" | "smokehouse" | "pool" | "pedlar";

export const SMOKEHOUSE = { turns: 60, chunksPerJerky: 2, mostJerky: 2 } as const;

export interface Draught {
  readonly weight: number;
  readonly lucky: boolean;
  readonly effects: readonly Effect[];
}

export const DRAUGHTS = {
  growth: { weight: 7, lucky: true, effects: [{ kind: "grow" }] },
  broth: { weight: 2, lucky: true, effects: [{ kind: "nourish", amount: 1500 }] },
  emptiness: { weight: 7, lucky: false, effects: [{ kind: "nourish", amount: -1500 }] },
  withering: { weight: 4, lucky: false, effects: [{ kind: "wither", amount: 5 }] },
} satisfies Record<string, Draught>;
export type DraughtId = keyof typeof DRAUGHTS;
export const DRAUGHT_IDS = idsOf(DRAUGHTS);

/** What a fresh, clean chunk counts for with the pedlar and at a ziggurat. Other food counts at face value. */
export const CHUNK_IN_BARTER = 300;

/** The food that a god asks for a gift. */
export const GIFT_PRICE = 1000;

export const SEALED_DOOR_TURNS = 15;

/** A trap deals from half of this to all of it, and is then spent. */
export function trapDamage(depth: number): Range {
  const most = 4 + 2 * depth;
  return [most / 2, most];
}

export const COMB = {
  /** Turns to cut it out of the wax. */
  wax: 30,
  /** The satiation that each of those turns costs: a part for anyone, and a part for each point of the hunger rate. */
  effort: { base: 40, perHungerRate: 10 },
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

/** The satiation that a turn of cutting the Comb costs an eater with this hunger rate. */
export function cuttingEffort(hungerRate: number): number {
  return COMB.effort.base + COMB.effort.perHungerRate * hungerRate;
}

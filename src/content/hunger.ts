import { type Colour, type Odds, type Range, idsOf } from "./basics.js";
import type { TraitBonus } from "./traits.js";

export interface HungerState {
  /** The highest satiation that is still in this state. */
  readonly upTo: number;
  readonly name: string;
  readonly vampireName: string;
  readonly colour: Colour;
}

/** Emptiest first. */
export const HUNGER_STATES = {
  starving: { upTo: 1000, name: "Starving", vampireName: "Bloodless", colour: "red" },
  "near-starving": { upTo: 1533, name: "Near Starving", vampireName: "Near Bloodless", colour: "lightred" },
  "very-hungry": { upTo: 2066, name: "Very Hungry", vampireName: "Very Thirsty", colour: "brown" },
  hungry: { upTo: 2600, name: "Hungry", vampireName: "Thirsty", colour: "yellow" },
  satiated: { upTo: 7000, name: "Satiated", vampireName: "Satiated", colour: "green" },
  full: { upTo: 9000, name: "Full", vampireName: "Full", colour: "lightgreen" },
  "very-full": { upTo: 11000, name: "Very Full", vampireName: "Very Full", colour: "cyan" },
  engorged: { upTo: 12000, name: "Engorged", vampireName: "Alive", colour: "lightcyan" },
} as const satisfies Record<string, HungerState>;
export type HungerStateId = keyof typeof HUNGER_STATES;
export const HUNGER_STATE_IDS = idsOf(HUNGER_STATES);

export const START_SATIATION = 6000;
export const MAX_SATIATION = 12000;
export const BASE_HUNGER_RATE = 3;
export const LEAST_HUNGER_RATE = 1;

export const STARVATION = {
  /** High enough above the first faint that no ordinary turn can pass both lines. */
  warnUnder: 600,
  faintUnder: 500,
  dieUnder: 100,
  faintOdds: [1, 40] as Odds,
  faintTurns: [6, 13] as Range,
  toHit: -3,
  damageLost: [0, 4] as Range,
  /** No ability may be able to leave less than this. */
  abilityMargin: 150,
} as const;

export const FOOD_COSTS = {
  melee: 3,
  auxiliary: 2,
  berserk: 700,
  /** What a vampire too dry to rage loses to a potion of it. */
  failedRage: 100,
  hungryGhost: 400,
} as const;

/** Every reason for which satiation can change, and what it is called. `limit` is what a cap or a floor cancelled. */
export const LEDGER_NAMES = {
  metabolism: "passing time",
  melee: "fighting",
  spell: "spells",
  ability: "abilities",
  berserk: "rages",
  monster: "hungry ghosts",
  card: "cards",
  food: "lasting food",
  chunk: "chunks",
  potion: "potions",
  blood: "fresh blood",
  weapon: "vampiric weapons",
  prayer: "prayer",
  growth: "growth",
  labour: "cutting the Comb",
  limit: "past the limit",
};
export type LedgerCause = keyof typeof LEDGER_NAMES;
export const LEDGER_CAUSES = idsOf(LEDGER_NAMES);

export type BurdenId = "unburdened" | "encumbered" | "overloaded";

export interface Burden {
  /** The share of capacity at which it begins. */
  readonly from: Odds;
  readonly hunger: number;
  /** Time units added to each step. */
  readonly stepTime: number;
}

export const BURDENS: Readonly<Record<BurdenId, Burden>> = {
  unburdened: { from: [0, 1], hunger: 0, stepTime: 0 },
  encumbered: { from: [5, 6], hunger: 2, stepTime: 1 },
  overloaded: { from: [11, 12], hunger: 5, stepTime: 4 },
};

export const CAPACITY = { base: 3500, perStrength: 100 } as const;

/** One row of the vampire's table. */
export interface BloodState {
  /** Added to the base hunger rate. */
  readonly hunger: number;
  /** The share of natural healing and of stat recovery that is left. */
  readonly recovery: Odds;
  readonly stealthFactor: number;
  readonly unarmedToHit: number;
  /** The share of a spell's or an ability's food cost that is paid. */
  readonly costShare: Odds;
  readonly dispelShare: Odds;
  readonly biteOdds: Odds;
  readonly statMutationFails: Odds;
  readonly otherMutationFails: Odds;
  /** The highest level at which a mutation of the living body works. */
  readonly mutationCap: number;
  /** Whether there is blood enough to rage, and to cast the spells that need a living body. */
  readonly warm: boolean;
  readonly batForm: boolean;
  readonly traits: TraitBonus;
}

const THIRSTY: BloodState = {
  hunger: -1,
  recovery: [1, 2],
  stealthFactor: 19,
  unarmedToHit: 2,
  costShare: [1, 2],
  dispelShare: [1, 1],
  biteOdds: [1, 2],
  statMutationFails: [1, 1],
  otherMutationFails: [1, 1],
  mutationCap: 0,
  warm: false,
  batForm: true,
  traits: { resistPoison: 1, resistCold: 1, resistNegative: 2, rotproof: 1 },
};

const NEAR_BLOODLESS: BloodState = {
  ...THIRSTY,
  hunger: -3,
  stealthFactor: 20,
  costShare: [0, 1],
  traits: { resistPoison: 1, resistCold: 2, resistNegative: 3, rotproof: 1 },
};

const SATIATED: BloodState = {
  hunger: 0,
  recovery: [1, 1],
  stealthFactor: 18,
  unarmedToHit: 1,
  costShare: [1, 1],
  dispelShare: [1, 1],
  biteOdds: [1, 4],
  statMutationFails: [0, 1],
  otherMutationFails: [1, 1],
  mutationCap: 1,
  warm: false,
  batForm: false,
  traits: { resistNegative: 1 },
};

const FULL: BloodState = {
  ...SATIATED,
  hunger: 1,
  dispelShare: [2, 3],
  otherMutationFails: [2, 3],
  mutationCap: 2,
  warm: true,
  traits: { regeneration: 10 },
};

export const BLOOD_STATES: Readonly<Record<HungerStateId, BloodState>> = {
  starving: {
    ...NEAR_BLOODLESS,
    recovery: [0, 1],
    stealthFactor: 21,
    unarmedToHit: 3,
    biteOdds: [1, 1],
    traits: { ...NEAR_BLOODLESS.traits, resistTorment: 1 },
  },
  "near-starving": NEAR_BLOODLESS,
  "very-hungry": { ...THIRSTY, hunger: -2 },
  hungry: THIRSTY,
  satiated: SATIATED,
  full: FULL,
  "very-full": { ...FULL, hunger: 2, otherMutationFails: [1, 3] },
  engorged: {
    ...FULL,
    hunger: 3,
    dispelShare: [1, 2],
    biteOdds: [0, 1],
    otherMutationFails: [0, 1],
    mutationCap: 3,
    traits: { regeneration: 20 },
  },
};

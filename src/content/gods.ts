import type { AbilityId } from "./abilities.js";
import { type Colour, type Range, idsOf } from "./basics.js";
import type { Prey } from "./effects.js";

/** Something that a god forbids. */
export type Conduct =
  | "cannibalism"
  | "souled-meat"
  | "wise-meat"
  | "blood"
  | "butchery-in-prayer"
  | "evil-magic"
  | "spellcasting";

export interface Punishment {
  /** One of these amounts of piety is lost, at even odds. */
  readonly piety: readonly number[];
  /** Penance, in per cent of the piety lost. */
  readonly penance: number;
}

export interface God {
  readonly colour: Colour;
  /** A good god refuses the undead and the demonic. */
  readonly good?: true;
  readonly onlyGenus?: string;
  /** Hundredths of a point of piety for each square first seen. */
  readonly exploring: number;
  /** Hundredths of a point of piety for each kill of this kind. */
  readonly kills?: { readonly prey: readonly Prey[]; readonly piety: number };
  /** Takes a fresh corpse that is butchered in prayer. */
  readonly takesOfferings?: true;
  readonly feedsTheStarving?: true;
  readonly forbids: Readonly<Partial<Record<Conduct, Punishment>>>;
  /** Each ability, with the piety at which it opens. */
  readonly powers: Readonly<Partial<Record<AbilityId, number>>>;
  /** Given the first time that piety reaches each of the steps. */
  readonly gift?: "deck" | "orc" | "zombie";
}

const GRAVE_SIN: Punishment = { piety: [10], penance: 100 };

const GOOD_CONDUCT = {
  cannibalism: GRAVE_SIN,
  blood: { piety: [2, 4, 6], penance: 0 },
  "evil-magic": { piety: [4], penance: 100 },
} satisfies God["forbids"];

const TABLE = {
  zin: {
    colour: "lightgrey",
    good: true,
    exploring: 0.6,
    feedsTheStarving: true,
    forbids: {
      ...GOOD_CONDUCT,
      "souled-meat": { piety: [5], penance: 0 },
      "wise-meat": { piety: [10], penance: 50 },
    },
    powers: { recite: 30, vitalisation: 50, sanctuary: 120 },
  },
  "the-shining-one": {
    colour: "yellow",
    good: true,
    exploring: 0.4,
    kills: { prey: ["undead", "demon"], piety: 250 },
    forbids: { ...GOOD_CONDUCT, blood: { piety: [2, 4, 6], penance: 50 } },
    powers: { "divine-shield": 50, "cleansing-flame": 100, "summon-divine-warrior": 120 },
  },
  kikubaaqudgha: {
    colour: "darkgrey",
    exploring: 0.3,
    kills: { prey: ["living"], piety: 180 },
    forbids: {},
    powers: { "recall-undead-slaves": 30, "enslave-undead": 75, "invoke-death": 120 },
    gift: "zombie",
  },
  yredelemnul: {
    colour: "red",
    exploring: 0.3,
    kills: { prey: ["living"], piety: 180 },
    forbids: {},
    powers: {
      "animate-remains": 30,
      "recall-undead-slaves": 50,
      "animate-dead": 75,
      "drain-life": 100,
      "enslave-soul": 120,
    },
  },
  okawaru: {
    colour: "cyan",
    exploring: 0.1,
    kills: { prey: ["any"], piety: 130 },
    takesOfferings: true,
    forbids: {},
    powers: { might: 30, haste: 120 },
  },
  makhleb: {
    colour: "lightred",
    exploring: 0.1,
    kills: { prey: ["any"], piety: 140 },
    takesOfferings: true,
    forbids: {},
    powers: {
      "minor-destruction": 50,
      "lesser-servant-of-makhleb": 75,
      "major-destruction": 100,
      "greater-servant-of-makhleb": 120,
    },
  },
  "sif-muna": { colour: "lightblue", exploring: 0.8, forbids: {}, powers: { "channel-energy": 30 } },
  trog: {
    colour: "lightred",
    exploring: 0.1,
    kills: { prey: ["any"], piety: 110 },
    takesOfferings: true,
    forbids: { spellcasting: { piety: [5], penance: 100 } },
    powers: { "burn-spellbooks": 0, berserk: 30, "trogs-hand": 50, "brothers-in-arms": 100 },
  },
  elyvilon: {
    colour: "white",
    good: true,
    exploring: 0.9,
    forbids: { ...GOOD_CONDUCT, "butchery-in-prayer": GRAVE_SIN },
    powers: {
      "lesser-self-healing": 30,
      "lesser-healing": 30,
      purification: 50,
      "greater-self-healing": 75,
      "greater-healing": 75,
      restoration: 100,
      "divine-vigour": 120,
    },
  },
  lugonu: {
    colour: "green",
    exploring: 0.3,
    kills: { prey: ["living"], piety: 160 },
    takesOfferings: true,
    forbids: {},
    powers: { "depart-the-abyss": 30, "bend-space": 50, banish: 75, corrupt: 100, "enter-the-abyss": 120 },
  },
  "nemelex-xobeh": {
    colour: "lightmagenta",
    exploring: 0.8,
    forbids: {},
    powers: { "triple-draw": 50, "mark-four": 75, "stack-five": 120 },
    gift: "deck",
  },
  beogh: {
    colour: "brown",
    onlyGenus: "orc",
    exploring: 0.2,
    kills: { prey: ["any"], piety: 130 },
    forbids: { cannibalism: GRAVE_SIN },
    powers: { smiting: 50, "recall-orcish-followers": 75 },
    gift: "orc",
  },
} satisfies Record<string, God>;

export type GodId = keyof typeof TABLE;
export const GODS: Readonly<Record<GodId, God>> = TABLE;
export const GOD_IDS = idsOf(GODS);

export const PIETY = {
  onJoining: 15,
  max: 200,
  steps: [30, 50, 75, 100, 120],
  prayerTurns: 20,
  offering: 4,
  burntBook: 8,
} as const;

export const ZINS_MEAL = {
  satiation: 6000,
  piety: [5, 14] as Range,
  /** Owed after each meal. Gains pay it off, and a meal on top of it turns it into penance. */
  tithe: 50,
  /** A convert starts with this penance and owes a tithe, or anyone could join, eat twice and leave. */
  probation: 30,
} as const;

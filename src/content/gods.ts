import type { AbilityId } from "./abilities.js";
import { type Colour, type Range, idsOf } from "./basics.js";
import type { Prey } from "./effects.js";
import type { ItemId } from "./items.js";
import type { MonsterId } from "./monsters.js";

/** What a god may forbid, and what it is called. */
export const CONDUCTS = {
  cannibalism: "eating your own kind",
  "souled-meat": "eating a thinking being",
  "wise-meat": "eating a wise being",
  blood: "drinking blood",
  "butchery-in-prayer": "butchering in prayer",
  "evil-magic": "evil magic",
  spellcasting: "casting spells",
};
export type Conduct = keyof typeof CONDUCTS;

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
  /** An item or a follower, offered the first time that piety reaches each figure. */
  readonly gifts: Readonly<Record<number, ItemId | MonsterId>>;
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
    exploring: 1.7,
    feedsTheStarving: true,
    forbids: {
      ...GOOD_CONDUCT,
      "souled-meat": { piety: [5], penance: 0 },
      "wise-meat": { piety: [10], penance: 50 },
    },
    powers: { recite: 30, vitalisation: 50, sanctuary: 120 },
    gifts: { 75: "potion-of-cure-mutation" },
  },
  "the-shining-one": {
    colour: "yellow",
    good: true,
    exploring: 0.8,
    kills: { prey: ["undead", "demon"], piety: 375 },
    forbids: { ...GOOD_CONDUCT, blood: { piety: [2, 4, 6], penance: 50 } },
    powers: { "divine-shield": 50, "cleansing-flame": 100, "summon-divine-warrior": 120 },
    gifts: { 75: "ring-of-protection" },
  },
  kikubaaqudgha: {
    colour: "darkgrey",
    exploring: 0.4,
    kills: { prey: ["living"], piety: 270 },
    forbids: {},
    powers: { "recall-undead-slaves": 30, "enslave-undead": 75, "invoke-death": 120 },
    gifts: {
      30: "small-zombie",
      50: "small-zombie",
      75: "large-zombie",
      100: "book-of-necromancy",
      120: "large-zombie",
    },
  },
  yredelemnul: {
    colour: "red",
    exploring: 0.4,
    kills: { prey: ["living"], piety: 270 },
    forbids: {},
    powers: {
      "animate-remains": 30,
      "recall-undead-slaves": 50,
      "animate-dead": 75,
      "drain-life": 100,
      "enslave-soul": 120,
    },
    gifts: { 50: "wight", 100: "wraith" },
  },
  okawaru: {
    colour: "cyan",
    exploring: 0.2,
    kills: { prey: ["any"], piety: 195 },
    takesOfferings: true,
    forbids: {},
    powers: { might: 30, haste: 120 },
    gifts: { 50: "long-sword", 75: "chain-mail", 100: "battle-axe" },
  },
  makhleb: {
    colour: "lightred",
    exploring: 0.2,
    kills: { prey: ["any"], piety: 210 },
    takesOfferings: true,
    forbids: {},
    powers: {
      "minor-destruction": 50,
      "lesser-servant-of-makhleb": 75,
      "major-destruction": 100,
      "greater-servant-of-makhleb": 120,
    },
    gifts: { 75: "wand-of-acid" },
  },
  "sif-muna": {
    colour: "lightblue",
    exploring: 1.5,
    forbids: {},
    powers: { "channel-energy": 30 },
    gifts: { 50: "book-of-venom", 75: "book-of-the-wild", 100: "book-of-power" },
  },
  trog: {
    colour: "lightred",
    exploring: 0.2,
    kills: { prey: ["any"], piety: 165 },
    takesOfferings: true,
    forbids: { spellcasting: { piety: [5], penance: 100 } },
    powers: { "burn-spellbooks": 0, berserk: 30, "trogs-hand": 50, "brothers-in-arms": 100 },
    gifts: { 75: "battle-axe", 120: "great-mace" },
  },
  elyvilon: {
    colour: "white",
    good: true,
    exploring: 1.7,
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
    gifts: { 75: "wand-of-healing" },
  },
  lugonu: {
    colour: "green",
    exploring: 0.4,
    kills: { prey: ["living"], piety: 240 },
    takesOfferings: true,
    forbids: {},
    powers: { "depart-the-abyss": 30, "bend-space": 50, banish: 75, corrupt: 100, "enter-the-abyss": 120 },
    gifts: { 75: "phantom-mirror" },
  },
  "nemelex-xobeh": {
    colour: "lightmagenta",
    exploring: 1.5,
    forbids: {},
    powers: { "triple-draw": 50, "mark-four": 75, "stack-five": 120 },
    gifts: {
      30: "deck-of-war",
      50: "deck-of-war",
      75: "deck-of-war",
      100: "deck-of-war",
      120: "deck-of-war",
    },
  },
  beogh: {
    colour: "brown",
    onlyGenus: "orc",
    exploring: 0.3,
    kills: { prey: ["any"], piety: 195 },
    forbids: { cannibalism: GRAVE_SIN },
    powers: { smiting: 50, "recall-orcish-followers": 75 },
    gifts: { 30: "orc", 50: "orc", 75: "orc-warrior", 100: "orc-warrior", 120: "orc-warrior" },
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
  /** Owed after each meal. Each gain of piety works off a point, and a meal on top of it turns it into penance. */
  tithe: 90,
  /** A convert starts with this penance and owes a tithe, or anyone could join, eat twice and leave. */
  probation: 30,
} as const;

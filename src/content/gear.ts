import type { AbilityId } from "./abilities.js";
import { NEVER, type Odds, idsOf } from "./basics.js";
import type { TraitBonus } from "./traits.js";

export type Slot = "weapon" | "body" | "cloak" | "head" | "gloves" | "ring" | "amulet";

/** How many things each slot holds. */
export const SLOT_SIZES: Readonly<Record<Slot, number>> = {
  weapon: 1,
  body: 1,
  cloak: 1,
  head: 1,
  gloves: 1,
  ring: 2,
  amulet: 1,
};

/** The most that each deals before skill counts, and the chance that one is lost when it hits. */
export const MISSILES = {
  stone: { mass: 20, damage: 6, breaks: NEVER },
  arrow: { mass: 5, damage: 13, breaks: [1, 2] as Odds },
  bolt: { mass: 8, damage: 22, breaks: [1, 2] as Odds },
} as const;
export type MissileId = keyof typeof MISSILES;

/** Anything that is wielded or worn. */
export interface Gear {
  readonly slot: Slot;
  readonly mass: number;
  /** A weapon's base damage. */
  readonly damage?: number;
  /** What it shoots. Its `damage` is then that of using it as a club. */
  readonly launches?: MissileId;
  /** The Strength that it takes to swing it properly. */
  readonly strength?: number;
  /** Light enough for Dexterity to drive it, as it does a bare blow. */
  readonly nimble?: true;
  /** It curses itself whenever it is put on. */
  readonly clings?: true;
  /** Can butcher. */
  readonly sharp?: true;
  readonly vampiric?: true;
  readonly artefact?: true;
  readonly traits?: TraitBonus;
  /** Added to the hunger rate. */
  readonly hunger?: number;
  /** Stands in for `hunger` for a bearer of the same genus as the gear's nature. */
  readonly kin?: { readonly genus: string; readonly hunger: number };
  readonly ability?: AbilityId;
  /** Evoked for MP, at a flat cost in food. */
  readonly channels?: true;
}

const TABLE = {
  knife: { slot: "weapon", mass: 10, damage: 3, nimble: true, sharp: true, traits: { accuracy: 3 } },
  dagger: { slot: "weapon", mass: 20, damage: 4, nimble: true, sharp: true, traits: { accuracy: 4 } },
  "short-sword": { slot: "weapon", mass: 80, damage: 6, nimble: true, sharp: true, traits: { accuracy: 3 } },
  "hand-axe": { slot: "weapon", mass: 80, damage: 7, sharp: true, traits: { accuracy: 2 } },
  "long-sword": { slot: "weapon", mass: 160, damage: 10, strength: 11, sharp: true, traits: { accuracy: 1 } },
  "battle-axe": {
    slot: "weapon",
    mass: 250,
    damage: 14,
    strength: 16,
    sharp: true,
    traits: { accuracy: -1 },
  },
  club: { slot: "weapon", mass: 50, damage: 5, traits: { accuracy: 2 } },
  mace: { slot: "weapon", mass: 120, damage: 9, strength: 10, traits: { accuracy: 2 } },
  "great-mace": { slot: "weapon", mass: 270, damage: 16, strength: 18, traits: { accuracy: -1 } },
  bow: { slot: "weapon", mass: 90, damage: 2, launches: "arrow", traits: { accuracy: 3 } },
  crossbow: { slot: "weapon", mass: 150, damage: 3, launches: "bolt", traits: { accuracy: 4 } },
  "sword-of-vampiricism": {
    slot: "weapon",
    mass: 160,
    damage: 11,
    strength: 9,
    sharp: true,
    vampiric: true,
    traits: { accuracy: 1 },
    hunger: 6,
    kin: { genus: "vampire", hunger: 1 },
  },
  "vampires-tooth": {
    slot: "weapon",
    mass: 20,
    damage: 12,
    nimble: true,
    sharp: true,
    vampiric: true,
    artefact: true,
    traits: { accuracy: 5 },
    hunger: 9,
    kin: { genus: "vampire", hunger: 2 },
  },
  "gluttons-cleaver": {
    slot: "weapon",
    mass: 200,
    damage: 18,
    strength: 15,
    sharp: true,
    artefact: true,
    hunger: 1,
  },
  "staff-of-energy": { slot: "weapon", mass: 130, damage: 5, traits: { freeSpells: 1 } },
  "staff-of-wucad-mu": { slot: "weapon", mass: 150, damage: 9, artefact: true, channels: true },

  robe: { slot: "body", mass: 60, traits: { armour: 1 } },
  "leather-armour": { slot: "body", mass: 150, traits: { armour: 3 } },
  "troll-leather-armour": {
    slot: "body",
    mass: 220,
    traits: { armour: 4, regeneration: 30, spellMp: 1 },
    hunger: 1,
    kin: { genus: "troll", hunger: 0 },
  },
  "chain-mail": { slot: "body", mass: 900, traits: { armour: 6, evasion: -1, stealth: -20, spellMp: 2 } },
  "plate-armour": { slot: "body", mass: 2400, traits: { armour: 10, evasion: -3, stealth: -50, spellMp: 4 } },
  cloak: { slot: "cloak", mass: 40, traits: { armour: 1 } },
  "cloak-of-the-hare": {
    slot: "cloak",
    mass: 40,
    artefact: true,
    traits: { armour: 1, evasion: 4, stealth: 40 },
    hunger: 1,
  },
  "crown-of-eternal-torment": {
    slot: "head",
    mass: 40,
    artefact: true,
    clings: true,
    traits: { armour: 3, health: -20, resistNegative: 3, resistTorment: 1 },
  },
  gloves: { slot: "gloves", mass: 20, traits: { armour: 1 } },

  "ring-of-hunger": { slot: "ring", mass: 10, hunger: 4 },
  "ring-of-sustenance": { slot: "ring", mass: 10, hunger: -2 },
  "ring-of-regeneration": { slot: "ring", mass: 10, hunger: 2, traits: { regeneration: 40 } },
  "ring-of-poison-resistance": { slot: "ring", mass: 10, traits: { resistPoison: 1 } },
  "ring-of-protection": { slot: "ring", mass: 10, traits: { armour: 2 } },
  "ring-of-invisibility": { slot: "ring", mass: 10, ability: "invisibility" },
  "ring-of-levitation": { slot: "ring", mass: 10, ability: "levitate" },
  "ring-of-teleportation": { slot: "ring", mass: 10, ability: "teleportation" },
  "amulet-of-the-gourmand": { slot: "amulet", mass: 10, traits: { gourmand: 1 } },
  "amulet-of-rage": { slot: "amulet", mass: 10, ability: "berserk" },
} satisfies Record<string, Gear>;

export type GearId = keyof typeof TABLE;
export const GEAR: Readonly<Record<GearId, Gear>> = TABLE;
export const GEAR_IDS = idsOf(GEAR);

/** Dealt out to the rings by the seed. */
export const RING_LOOKS: readonly string[] = [
  "bone",
  "brass",
  "copper",
  "coral",
  "glass",
  "iron",
  "jade",
  "opal",
  "pewter",
  "wooden",
];

/** The staff of Wucad Mu. */
export const CHANNELLING = {
  food: 50,
  percentPerSkill: 4,
  gain: [3, 7],
  backlashOdds: [1, 4],
} as const;

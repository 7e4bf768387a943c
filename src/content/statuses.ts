import { type Range, idsOf } from "./basics.js";
import type { TraitBonus } from "./traits.js";

export interface Status {
  readonly tone: "good" | "bad";
  /** Added to the hunger rate. */
  readonly hunger?: number;
  readonly traits?: TraitBonus;
  /** A form replaces any other form. */
  readonly form?: true;
  readonly stepTime?: number;
  /** The most turns that it can add up to. */
  readonly cap?: number;
}

const TABLE = {
  haste: { tone: "good", hunger: 5 },
  invisible: { tone: "good", hunger: 5, traits: { evasion: 6, stealth: 150 } },
  regenerating: { tone: "good", hunger: 4, traits: { regeneration: 100 } },
  berserk: { tone: "good", traits: { damage: 5, health: 50 } },
  might: { tone: "good", traits: { strength: 5, damage: 3 } },
  agile: { tone: "good", traits: { dexterity: 5, evasion: 4, stealth: 40 } },
  brilliant: { tone: "good", traits: { intelligence: 5 } },
  flying: { tone: "good", traits: { flight: 1 } },
  "resist-poison": { tone: "good", traits: { resistPoison: 1 } },
  resistant: { tone: "good", traits: { resistPoison: 1, resistFire: 1, resistCold: 1 } },
  stoneskin: { tone: "good", traits: { armour: 4 } },
  "divine-shield": { tone: "good", traits: { evasion: 6 } },
  "divine-vigour": { tone: "good", traits: { health: 40 } },
  vitalised: { tone: "good", traits: { strength: 3, intelligence: 3, dexterity: 3, rotproof: 1 } },
  sanctuary: { tone: "good", cap: 20 },
  "delayed-fireball": { tone: "good" },
  praying: { tone: "good", cap: 20 },
  "bat-form": {
    tone: "good",
    form: true,
    stepTime: 6,
    traits: { flight: 1, evasion: 8, damage: -5, handless: 1 },
  },
  "spider-form": { tone: "good", form: true, stepTime: 8, traits: { evasion: 4, unarmed: 5, handless: 1 } },
  "ice-form": {
    tone: "good",
    form: true,
    traits: { health: 20, armour: 3, unarmed: 9, resistCold: 3, resistPoison: 1, handless: 1 },
  },
  "blade-hands": { tone: "good", form: true, traits: { unarmed: 15, accuracy: 3, claws: 1, handless: 1 } },
  "statue-form": {
    tone: "good",
    form: true,
    stepTime: 15,
    traits: { armour: 12, health: 30, strength: 2, resistPoison: 1, resistNegative: 1 },
  },
  "dragon-form": {
    tone: "good",
    form: true,
    traits: {
      health: 50,
      armour: 6,
      strength: 10,
      unarmed: 18,
      flight: 1,
      resistFire: 2,
      claws: 1,
      handless: 1,
    },
  },
  "lich-form": {
    tone: "good",
    form: true,
    traits: {
      undead: 1,
      armour: 3,
      resistPoison: 1,
      resistCold: 1,
      resistNegative: 3,
      resistTorment: 1,
      rotproof: 1,
    },
  },
  slow: { tone: "bad", cap: 60 },
  exhausted: { tone: "bad" },
  sick: { tone: "bad", cap: 210 },
  poisoned: { tone: "bad", cap: 60 },
  rotting: { tone: "bad", cap: 60 },
  anchored: { tone: "bad", cap: 30 },
  blind: { tone: "bad", traits: { accuracy: -3 } },
} satisfies Record<string, Status>;

export type StatusId = keyof typeof TABLE;
export const STATUSES: Readonly<Record<StatusId, Status>> = TABLE;
export const STATUS_IDS = idsOf(STATUSES);
export const FORM_IDS = STATUS_IDS.filter((id) => STATUSES[id].form);

export const BERSERK = { turns: [20, 38] as Range, aftermath: [14, 36] as Range } as const;

export const MONSTER_STATUS_IDS = [
  "paralysed",
  "slow",
  "haste",
  "poisoned",
  "burning",
  "afraid",
  "confused",
] as const;
export type MonsterStatusId = (typeof MONSTER_STATUS_IDS)[number];
export type CloudKind = "miasma" | "flame" | "poison" | "steam";

import { idsOf } from "./basics.js";
import { type Effect, beam, blast, bolt, end, status } from "./effects.js";

export interface Spell {
  /** Also the MP that it costs, and the XL at which it can be learnt. */
  readonly level: number;
  readonly effects: readonly Effect[];
  /** Closed to a vampire at Satiated or below, and to the other undead. */
  readonly needsLife?: true;
  /** The good gods object to it. */
  readonly evil?: true;
}

const TABLE = {
  "magic-dart": { level: 1, effects: [bolt("energy", 3, 7)] },
  "corpse-rot": { level: 2, effects: [{ kind: "rot-corpses" }], evil: true },
  "sublimation-of-blood": { level: 2, effects: [{ kind: "sublimate" }], evil: true },
  "cure-poison": { level: 2, effects: [end("poisoned")], needsLife: true },
  stoneskin: { level: 2, effects: [status("stoneskin", 30, 45)], needsLife: true },
  "berserk-rage": { level: 3, effects: [{ kind: "berserk" }], needsLife: true },
  "spider-form": { level: 3, effects: [status("spider-form", 35, 55)], needsLife: true },
  "stone-arrow": { level: 3, effects: [bolt("energy", 10, 20)] },
  regeneration: { level: 3, effects: [status("regenerating", 20, 30)], evil: true },
  "resist-poison": { level: 4, effects: [status("resist-poison", 40, 60)], needsLife: true },
  "ice-form": { level: 4, effects: [status("ice-form", 40, 60)], needsLife: true },
  "dispel-undead": { level: 4, effects: [bolt("dispel", 14, 30)] },
  "blade-hands": { level: 5, effects: [status("blade-hands", 35, 55)], needsLife: true },
  "ignite-poison": { level: 5, effects: [{ kind: "ignite-poison" }] },
  "tame-beasts": { level: 5, effects: [{ kind: "charm", reach: "sight", prey: "beast" }], needsLife: true },
  "lightning-bolt": { level: 5, effects: [beam("lightning", 12, 28)] },
  haste: { level: 6, effects: [status("haste", 30, 45)] },
  invisibility: { level: 6, effects: [status("invisible", 25, 40)] },
  "statue-form": { level: 6, effects: [status("statue-form", 40, 60)], needsLife: true },
  "alter-self": {
    level: 7,
    effects: [
      { kind: "hurt", amount: [5, 15] },
      { kind: "mutate", count: 2 },
    ],
    needsLife: true,
  },
  "delayed-fireball": { level: 7, effects: [status("delayed-fireball", 2000, 2000)] },
  "dragon-form": { level: 8, effects: [status("dragon-form", 40, 60)], needsLife: true },
  necromutation: { level: 8, effects: [status("lich-form", 60, 90)], evil: true },
  "fire-storm": { level: 9, effects: [blast("fire", 30, 60, 2)] },
} satisfies Record<string, Spell>;

export type SpellId = keyof typeof TABLE;
export const SPELLS: Readonly<Record<SpellId, Spell>> = TABLE;
export const SPELL_IDS = idsOf(SPELLS);

/** The food cost of a spell of each level from 1, before Intelligence and Spellcasting lower it. */
export const SPELL_BASE_COSTS: readonly number[] = [50, 95, 160, 250, 350, 550, 700, 850, 1000];

export type CostLabel = "None" | "Grape" | "Apple" | "Choko" | "Ration";

/** The spell list's hints at a cost, dearest first. */
export const COST_LABELS: readonly { readonly from: number; readonly label: CostLabel }[] = [
  { from: 500, label: "Ration" },
  { from: 150, label: "Choko" },
  { from: 25, label: "Apple" },
  { from: 1, label: "Grape" },
  { from: 0, label: "None" },
];

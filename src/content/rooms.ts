import { idsOf } from "./basics.js";
import { type Effect, end, healing, status } from "./effects.js";

/** A room that does something once, as the player first walks in. None of them can kill. */
export const OMENS = {
  wail: [],
  "fading-light": [],
  "scurrying-rat": [],
  "crumbling-bones": [healing(1, 1)],
  "magic-shock": [{ kind: "lose-magic" }],
  "unholy-air": [end("praying", "divine-shield", "vitalised", "might")],
  "hidden-clunk": [],
  "looming-shade": [],
  "speaking-wall": [],
  mirrors: [
    { kind: "drain-stat", stat: "dexterity", amount: [1, 1] },
    { kind: "hurt", amount: [1, 4] },
  ],
  library: [
    { kind: "drain-stat", stat: "strength", amount: [1, 1] },
    { kind: "raise-stat", stat: "intelligence" },
  ],
  "mud-bath": [status("blind", 4, 6), { kind: "raise-stat", stat: "dexterity" }],
} satisfies Record<string, readonly Effect[]>;
export type OmenId = keyof typeof OMENS;
export const OMEN_IDS = idsOf(OMENS);

/** A room that changes the rules for as long as the player stands in it. Each figure is a percentage. */
export interface Aura {
  readonly healing?: number;
  readonly spellMp?: number;
  readonly pietyCost?: number;
  readonly undeadDamage?: number;
}

const AURA_TABLE = {
  lifeless: { healing: 0 },
  vibrant: { healing: 200 },
  charged: { spellMp: 50 },
  malevolent: { pietyCost: 200 },
  benevolent: { pietyCost: 50 },
  haunted: { undeadDamage: 150 },
} satisfies Record<string, Aura>;

export type AuraId = keyof typeof AURA_TABLE;
export const AURAS: Readonly<Record<AuraId, Aura>> = AURA_TABLE;
export const AURA_IDS = idsOf(AURAS);

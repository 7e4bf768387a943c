import { type Odds, idsOf } from "./basics.js";
import { type Effect, end, healing, status } from "./effects.js";

export interface Potion {
  readonly effects: readonly Effect[];
  /** What it gives the living, on top of what any potion gives. */
  readonly nutrition?: number;
  /** What it gives a vampire. Only blood has this. */
  readonly blood?: number;
  /** How it may look, for the potions whose looks give them away. */
  readonly looks?: readonly string[];
}

const TABLE = {
  "potion-of-blood": { effects: [], nutrition: 200, blood: 1000, looks: ["red"] },
  "potion-of-coagulated-blood": { effects: [], nutrition: 200, blood: 800, looks: ["lumpy-red"] },
  "potion-of-porridge": { effects: [], nutrition: 6000, looks: ["gluggy-white", "gluggy-brown"] },
  "potion-of-water": { effects: [], nutrition: 20, looks: ["clear"] },
  "potion-of-curing": { effects: [end("poisoned", "sick", "rotting"), healing(5, 13)] },
  "potion-of-heal-wounds": { effects: [healing(15, 37)] },
  "potion-of-haste": { effects: [status("haste", 30, 45)] },
  "potion-of-might": { effects: [status("might", 30, 45)] },
  "potion-of-agility": { effects: [status("agile", 30, 45)] },
  "potion-of-brilliance": { effects: [status("brilliant", 40, 60)] },
  "potion-of-invisibility": { effects: [status("invisible", 25, 40)] },
  "potion-of-berserk-rage": { effects: [{ kind: "berserk" }] },
  "potion-of-flight": { effects: [status("flying", 30, 50)] },
  "potion-of-resistance": { effects: [status("resistant", 40, 60)] },
  "potion-of-magic": { effects: [{ kind: "restore-magic", amount: [10, 37] }] },
  "potion-of-restore-abilities": { effects: [{ kind: "restore-body" }] },
  "potion-of-experience": { effects: [{ kind: "gain-level" }] },
  "potion-of-mutation": { effects: [{ kind: "mutate", count: 3 }] },
  "potion-of-cure-mutation": { effects: [{ kind: "cure-mutation", count: 4 }] },
  "potion-of-poison": { effects: [status("poisoned", 9, 15)] },
  "potion-of-decay": { effects: [status("rotting", 15, 25)] },
  "potion-of-degeneration": { effects: [{ kind: "drain-stat", stat: "any", amount: [1, 4] }] },
} satisfies Record<string, Potion>;

export type PotionId = keyof typeof TABLE;
export const POTIONS: Readonly<Record<PotionId, Potion>> = TABLE;
export const POTION_IDS = idsOf(POTIONS);

/** What any potion gives anyone but a vampire. */
export const POTION_NUTRITION = 40;

/** The chance of keeping blood down at each level of herbivorous, for those who do not love chunks. */
export const BLOOD_TOLERANCE: readonly Odds[] = [
  [3, 4],
  [1, 2],
  [1, 4],
  [0, 1],
];

/** Dealt out by the seed to the potions that have no looks of their own. */
export const POTION_LOOKS: readonly string[] = [
  "amber",
  "azure",
  "black",
  "bubbling",
  "cloudy",
  "emerald",
  "fizzy",
  "glowing",
  "golden",
  "inky",
  "milky",
  "murky",
  "oily",
  "orange",
  "pink",
  "purple",
  "silvery",
  "smoky",
  "violet",
  "yellow",
];

export type FountainId = "water-fountain" | "blood-fountain" | "sparkling-fountain";

/** The chance that a drink dries each fountain. */
export const FOUNTAIN_DRYING: Readonly<Record<FountainId, Odds>> = {
  "water-fountain": [1, 20],
  "blood-fountain": [1, 3],
  "sparkling-fountain": [1, 10],
};

/** What a sparkling fountain gives, in two-hundredths. Porridge is rare, or the fountain would end hunger. */
export const SPARKLING_DRAUGHTS: Readonly<Partial<Record<PotionId, number>>> = {
  "potion-of-water": 100,
  "potion-of-blood": 6,
  "potion-of-coagulated-blood": 4,
  "potion-of-porridge": 1,
  "potion-of-curing": 14,
  "potion-of-heal-wounds": 8,
  "potion-of-haste": 8,
  "potion-of-might": 8,
  "potion-of-flight": 8,
  "potion-of-invisibility": 5,
  "potion-of-poison": 14,
  "potion-of-decay": 8,
  "potion-of-degeneration": 11,
  "potion-of-mutation": 5,
};

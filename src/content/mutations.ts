import type { AbilityId } from "./abilities.js";
import { idsOf } from "./basics.js";
import type { TraitBonus } from "./traits.js";

export interface Mutation<Id = MutationId> {
  readonly levels: number;
  /** A `living` mutation is held back in a vampire that lacks blood. */
  readonly type: "stat" | "physical" | "living";
  readonly bad?: true;
  /** Gaining one takes away a level of the other. */
  readonly opposite?: Id;
  /** For each level. */
  readonly traits?: TraitBonus;
  /** Added to the hunger rate at level 1, 2 and 3. */
  readonly hunger?: readonly number[];
  readonly ability?: AbilityId;
}

const TABLE = {
  carnivorous: { levels: 3, type: "living", bad: true, opposite: "herbivorous" },
  herbivorous: { levels: 3, type: "living", bad: true, opposite: "carnivorous" },
  "fast-metabolism": { levels: 3, type: "living", bad: true, opposite: "slow-metabolism", hunger: [1, 2, 3] },
  "slow-metabolism": { levels: 3, type: "living", opposite: "fast-metabolism", hunger: [-1, -1, -2] },
  "poison-resistance": { levels: 1, type: "living", traits: { resistPoison: 1 } },
  regeneration: { levels: 3, type: "living", opposite: "slow-healing", traits: { regeneration: 20 } },
  "slow-healing": {
    levels: 3,
    type: "living",
    bad: true,
    opposite: "regeneration",
    traits: { slowHealing: 1 },
  },
  claws: { levels: 3, type: "physical", traits: { claws: 1, unarmed: 2 } },
  fangs: { levels: 3, type: "physical", traits: { unarmed: 1 } },
  horns: { levels: 3, type: "physical", traits: { auxiliary: 1 } },
  scales: { levels: 3, type: "physical", traits: { armour: 1 } },
  robust: { levels: 3, type: "living", opposite: "frail", traits: { health: 10 } },
  frail: { levels: 3, type: "living", bad: true, opposite: "robust", traits: { health: -10 } },
  strong: { levels: 3, type: "stat", opposite: "weak", traits: { strength: 1 } },
  weak: { levels: 3, type: "stat", bad: true, opposite: "strong", traits: { strength: -1 } },
  clever: { levels: 3, type: "stat", opposite: "dopey", traits: { intelligence: 1 } },
  dopey: { levels: 3, type: "stat", bad: true, opposite: "clever", traits: { intelligence: -1 } },
  agile: { levels: 3, type: "stat", opposite: "clumsy", traits: { dexterity: 1 } },
  clumsy: { levels: 3, type: "stat", bad: true, opposite: "agile", traits: { dexterity: -1 } },
  blink: { levels: 1, type: "living", ability: "blink" },
  "spit-poison": { levels: 1, type: "living", ability: "spit-poison" },
  "breathe-fire": { levels: 1, type: "living", ability: "breathe-fire" },
  "sense-surroundings": { levels: 1, type: "living", ability: "sense-surroundings" },
  teleportation: { levels: 1, type: "living", ability: "teleportation" },
} as const satisfies Record<string, Mutation<string>>;

export type MutationId = keyof typeof TABLE;
export const MUTATIONS: Readonly<Record<MutationId, Mutation>> = TABLE;
export const MUTATION_IDS = idsOf(MUTATIONS);
export type MutationLevels = Partial<Record<MutationId, number>>;

/** The level of a diet at which the other kind of food is closed. */
export const STRICT_DIET = 3;

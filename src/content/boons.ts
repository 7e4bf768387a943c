/** What food buys. A boon changes hunger or diet only by a mutation or an ability of the food spoiler. */
import type { AbilityId } from "./abilities.js";
import { idsOf } from "./basics.js";
import type { MonsterId } from "./monsters.js";
import type { MutationLevels } from "./mutations.js";
import type { TraitBonus } from "./traits.js";

export const BOON_KINDS = ["body", "furnace", "thrift", "diet", "power"] as const;
export type BoonKind = (typeof BOON_KINDS)[number];

export interface Boon {
  readonly kind: BoonKind;
  /** Levels that are gained for good, on the undead too. */
  readonly mutations?: Readonly<MutationLevels>;
  readonly traits?: TraitBonus;
  /** Traits that hold only at Hungry or worse, and only above it. */
  readonly whileHungry?: TraitBonus;
  readonly whileFed?: TraitBonus;
  readonly ability?: AbilityId;
  /** It is offered only to these. A vampire or a mummy is no eater, and could use a great power for nothing. */
  readonly suits?: "casters" | "fighters" | "eaters";
}

const FURNACE = { "fast-metabolism": 1 } as const;
const THRIFT = { "slow-metabolism": 1 } as const;

const TABLE = {
  robust: { kind: "body", mutations: { robust: 2 } },
  scales: { kind: "body", mutations: { scales: 3 } },
  horns: { kind: "body", mutations: { horns: 3 } },
  claws: { kind: "body", mutations: { claws: 2 }, traits: { damage: 2 }, suits: "fighters" },
  "keen-eye": { kind: "body", traits: { accuracy: 4, damage: 1 } },
  "light-feet": { kind: "body", traits: { evasion: 3, stealth: 60 } },
  "stags-legs": { kind: "body", traits: { stepTime: -2, strength: 3 } },
  quills: { kind: "body", traits: { thorns: 4 } },
  "long-reach": { kind: "body", traits: { sweep: 1, damage: 1 } },
  "second-wind": { kind: "body", traits: { killHealing: 5 } },
  desperation: { kind: "body", whileHungry: { damage: 4, accuracy: 2 } },
  blubber: { kind: "body", whileFed: { armour: 5 } },
  "deep-mind": { kind: "body", traits: { intelligence: 4, magic: 4 }, suits: "casters" },

  "trolls-blood": { kind: "furnace", mutations: { ...FURNACE, regeneration: 3 } },
  fleet: { kind: "furnace", mutations: FURNACE, traits: { stepTime: -3, evasion: 5 } },
  "giant-strength": { kind: "furnace", mutations: FURNACE, traits: { strength: 6, damage: 3 } },
  bulk: { kind: "furnace", mutations: FURNACE, traits: { health: 35 } },
  carapace: { kind: "furnace", mutations: FURNACE, traits: { armour: 5 } },
  "fevered-mind": {
    kind: "furnace",
    mutations: FURNACE,
    traits: { intelligence: 7, magic: 8 },
    suits: "casters",
  },

  torpor: { kind: "thrift", mutations: { ...THRIFT, "slow-healing": 1 } },
  "small-frame": { kind: "thrift", mutations: { ...THRIFT, frail: 1 }, traits: { evasion: 2 } },
  tortoise: { kind: "thrift", mutations: THRIFT, traits: { stepTime: 3, armour: 1 } },
  "adders-gut": { kind: "thrift", mutations: { "poison-resistance": 1, frail: 2 } },

  "meat-eater": { kind: "diet", mutations: { carnivorous: 1 } },
  "wolfs-gut": { kind: "diet", mutations: { carnivorous: 3 }, traits: { damage: 2 } },
  browser: { kind: "diet", mutations: { herbivorous: 1, regeneration: 2 } },
  "ox-stomach": { kind: "diet", mutations: { herbivorous: 2 }, traits: { health: 30, strength: 3 } },

  blink: { kind: "power", ability: "blink", traits: { evasion: 2 } },
  "spit-poison": { kind: "power", ability: "spit-poison" },
  "breathe-fire": { kind: "power", ability: "breathe-fire", suits: "eaters" },
  "breathe-frost": { kind: "power", ability: "breathe-frost", suits: "eaters" },
  invisibility: { kind: "power", ability: "invisibility" },
  hellfire: { kind: "power", ability: "hellfire", suits: "eaters" },
  rage: { kind: "power", ability: "berserk", suits: "fighters" },
} satisfies Record<string, Boon>;

export type BoonId = keyof typeof TABLE;
export const BOONS: Readonly<Record<BoonId, Boon>> = TABLE;
export const BOON_IDS = idsOf(BOONS);

/** What each unique's fresh flesh or blood gives. These are for sale only when nothing else is left, and none has a catch, since nobody is asked before a meal. */
export const UNIQUES_BOONS: Readonly<Partial<Record<MonsterId, BoonId>>> = {
  "king-tallow": "blubber",
  pilfer: "light-feet",
  moonhart: "stags-legs",
  greymuzzle: "desperation",
  "bailiff-crake": "keen-eye",
  "mother-grist": "long-reach",
  quill: "quills",
  "sister-marrow": "second-wind",
};

export const GROWTH = {
  /** Boons on offer at each way down. */
  choices: 3,
  /** A game draws on this many of all the boons, for as long as they last, so that no two games are alike. */
  perGame: 11,
  firstPrice: 2100,
  /** Added to the price for each boon already taken from the same offer. */
  priceRise: 600,
  /** Maximum HP that comes with every boon, so that none is ever worthless. */
  hp: 2,
} as const;

import type { AbilityId } from "./abilities.js";
import type { BackgroundId } from "./backgrounds.js";
import { type Range, type StatId, idsOf } from "./basics.js";
import { GROWTH } from "./boons.js";
import { BASE_HUNGER_RATE, MAX_SATIATION, START_SATIATION } from "./hunger.js";
import type { KitItem } from "./items.js";
import type { StomachId } from "./meat.js";
import type { MutationLevels } from "./mutations.js";
import type { TraitBonus } from "./traits.js";

/** An ability that comes with an XL. The seed picks which. */
export interface Gift {
  readonly level: number;
  readonly oneOf: readonly AbilityId[];
}

export interface Species {
  /** Its diet and its problem, for the character choice. */
  readonly about: string;
  readonly stats: Readonly<Record<StatId, number>>;
  /** With its innate metabolism included. A vampire's goes up and down with its blood. */
  readonly hungerRate: number;
  readonly feedsOn: "food" | "blood" | "nothing";
  readonly satiation: Range;
  readonly stomach: StomachId;
  readonly lovesChunks: boolean;
  /** Is healed by meat, and rots away without it. */
  readonly ghoulish: boolean;
  readonly holiness: "natural" | "undead" | "demonic";
  readonly genus: string;
  readonly stealthFactor: number;
  readonly stepTime: number;
  readonly mutations: Readonly<MutationLevels>;
  readonly traits: TraitBonus;
  readonly gifts: readonly Gift[];
  readonly food: readonly KitItem[];
  /** What the first boon of an offer costs. It is higher for those to whom nearly everything is food. */
  readonly boonPrice: number;
  readonly recommended: BackgroundId;
}

const ORDINARY = {
  hungerRate: BASE_HUNGER_RATE,
  feedsOn: "food",
  satiation: [0, MAX_SATIATION],
  stomach: "ordinary",
  lovesChunks: false,
  ghoulish: false,
  holiness: "natural",
  stealthFactor: 15,
  stepTime: 10,
  mutations: {},
  traits: {},
  gifts: [],
  food: [{ item: "bread-ration" }],
  boonPrice: GROWTH.firstPrice,
  recommended: "fighter",
} satisfies Partial<Species>;

const FULLY_UNDEAD: TraitBonus = {
  undead: 1,
  resistPoison: 1,
  resistCold: 1,
  resistNegative: 3,
  resistTorment: 1,
  rotproof: 1,
};

function stats(strength: number, intelligence: number, dexterity: number): Record<StatId, number> {
  return { strength, intelligence, dexterity };
}

const TABLE = {
  human: {
    ...ORDINARY,
    about: "Eats anything cooked, but raw meat only when Hungry. The place to start.",
    stats: stats(6, 6, 6),
    genus: "human",
  },
  halfling: {
    ...ORDINARY,
    about: "A small appetite and quiet feet, in a frail body.",
    stats: stats(3, 6, 9),
    genus: "halfling",
    hungerRate: 2,
    stealthFactor: 18,
    mutations: { "slow-metabolism": 1 },
    traits: { health: -35 },
    recommended: "stalker",
  },
  spriggan: {
    ...ORDINARY,
    about: "Quick, and barely hungers, but cannot touch meat. Every fruit counts.",
    stats: stats(2, 7, 9),
    genus: "spriggan",
    boonPrice: 1300,
    hungerRate: 1,
    stealthFactor: 18,
    stepTime: 6,
    mutations: { herbivorous: 3, "slow-metabolism": 3 },
    traits: { health: -15, evasion: 4 },
    food: [{ item: "strawberry", count: 2 }],
    recommended: "stalker",
  },
  centaur: {
    ...ORDINARY,
    about: "Outruns most things, and eats like a horse.",
    stats: stats(8, 5, 2),
    genus: "centaur",
    hungerRate: 5,
    stealthFactor: 9,
    stepTime: 7,
    mutations: { "fast-metabolism": 2 },
    traits: { auxiliary: 1 },
    food: [{ item: "bread-ration", count: 3 }],
  },
  ogre: {
    ...ORDINARY,
    about: "Big, tough and hungry, with a stomach that seldom minds bad meat.",
    stats: stats(10, 5, 3),
    genus: "ogre",
    hungerRate: 4,
    stomach: "strong",
    stealthFactor: 9,
    mutations: { "fast-metabolism": 1 },
    traits: { health: 15, evasion: -2 },
    food: [{ item: "meat-ration" }, { item: "sausage" }],
  },
  troll: {
    ...ORDINARY,
    about: "Eats almost any meat at any time, and burns it three times as fast. Keep killing.",
    stats: stats(13, 2, 3),
    genus: "troll",
    hungerRate: 9,
    stomach: "iron",
    lovesChunks: true,
    stealthFactor: 9,
    mutations: { "fast-metabolism": 3, claws: 3, regeneration: 2 },
    traits: { health: 15, evasion: -3 },
    food: [{ item: "meat-ration", count: 2 }],
  },
  "hill-orc": {
    ...ORDINARY,
    about: "A human's appetite with a stronger stomach: brown and rotten meat are mostly safe.",
    stats: stats(9, 3, 4),
    genus: "orc",
    traits: { evasion: -2 },
    stomach: "strong",
    food: [{ item: "meat-ration" }],
  },
  kobold: {
    ...ORDINARY,
    about: "Gorges on meat at any time, fresh or not, but cannot eat fruit or bread.",
    stats: stats(5, 4, 8),
    genus: "kobold",
    boonPrice: 2700,
    stomach: "iron",
    stealthFactor: 18,
    mutations: { carnivorous: 3 },
    traits: { health: -20, evasion: 2 },
    food: [{ item: "sausage" }],
    recommended: "stalker",
  },
  ghoul: {
    ...ORDINARY,
    about: "Slowly rots, and only meat mends it. Rotten meat mends it best.",
    stats: stats(9, 1, 2),
    genus: "ghoul",
    boonPrice: 3200,
    satiation: [0, 6999],
    stomach: "carrion",
    ghoulish: true,
    holiness: "undead",
    mutations: { carnivorous: 3, claws: 1, "slow-healing": 1 },
    traits: { ...FULLY_UNDEAD, health: -15 },
    food: [],
  },
  mummy: {
    ...ORDINARY,
    about: "Never hungers, but cannot drink a potion or eat to grow. One boon a level is all that it gets.",
    stats: stats(7, 3, 3),
    genus: "mummy",
    hungerRate: 0,
    feedsOn: "nothing",
    satiation: [START_SATIATION, START_SATIATION],
    holiness: "undead",
    traits: { ...FULLY_UNDEAD, health: -5 },
    gifts: [{ level: 6, oneOf: ["mummys-restoration"] }],
    food: [],
  },
  vampire: {
    ...ORDINARY,
    about: "Lives on blood and cannot starve. Thirst brings resistances, but only blood heals.",
    stats: stats(5, 8, 7),
    genus: "vampire",
    feedsOn: "blood",
    satiation: [701, MAX_SATIATION],
    holiness: "undead",
    stealthFactor: 18,
    mutations: { fangs: 3 },
    traits: { undead: 1, health: -10 },
    gifts: [{ level: 3, oneOf: ["bat-transformation"] }],
    food: [],
    recommended: "stalker",
  },
  "high-elf": {
    ...ORDINARY,
    about: "A human's diet. Frail, but clever enough to make spells cheap.",
    stats: stats(5, 9, 8),
    genus: "elf",
    traits: { health: -10 },
    recommended: "wizard",
  },
  naga: {
    ...ORDINARY,
    about: "Slow on the move, but poisonous meat is as good as clean to it.",
    stats: stats(8, 6, 4),
    genus: "naga",
    stealthFactor: 18,
    stepTime: 14,
    traits: { evasion: -4 },
    mutations: { "poison-resistance": 1, "spit-poison": 1 },
  },
  kenku: {
    ...ORDINARY,
    about: "A human's diet. Beak and talons add blows, and flight comes at XL 5, each for a price in food.",
    stats: stats(6, 6, 7),
    genus: "kenku",
    traits: { auxiliary: 2 },
    gifts: [{ level: 5, oneOf: ["fly-kenku"] }],
  },
  draconian: {
    ...ORDINARY,
    about: "A human's diet. Grows a breath and then wings, both fuelled by food.",
    stats: stats(9, 6, 2),
    genus: "draconian",
    traits: { auxiliary: 1, health: -10 },
    gifts: [
      {
        level: 4,
        oneOf: [
          "breathe-fire",
          "breathe-frost",
          "breathe-poison-gas",
          "breathe-lightning",
          "breathe-power",
          "breathe-sticky-flame",
          "breathe-steam",
          "spit-acid",
        ],
      },
      { level: 8, oneOf: ["fly-draconian"] },
    ],
  },
  demonspawn: {
    ...ORDINARY,
    about: "A human's diet. Grows into demonic powers that all draw on the stomach.",
    stats: stats(4, 4, 4),
    genus: "demonspawn",
    holiness: "demonic",
    gifts: [
      { level: 2, oneOf: ["throw-flame", "throw-frost"] },
      { level: 4, oneOf: ["blink", "channeling", "summon-minor-demon"] },
      { level: 6, oneOf: ["bolt-of-draining", "raise-dead", "control-demon"] },
      { level: 9, oneOf: ["hellfire", "torment", "summon-demon"] },
    ],
  },
} satisfies Record<string, Species>;

export type SpeciesId = keyof typeof TABLE;
export const SPECIES: Readonly<Record<SpeciesId, Species>> = TABLE;
export const SPECIES_IDS = idsOf(SPECIES);

/** Who lives where. How many there are, and how many of them are edible, is in the table of levels. */
import type { Range } from "../basics.js";
import type { MonsterId } from "../monsters.js";
import type { BranchId } from "../places.js";

/** The depths at which a monster is met, and how often beside the others that are as edible as it is. */
export type Haunt = readonly [shallowest: number, deepest: number, weight: number];
export type Habitat = Readonly<Partial<Record<MonsterId, Haunt>>>;

/** Each is a meal, a rival for one, or a threat. */
const DUNGEON: Habitat = {
  // Clean meat.
  rat: [1, 1, 4],
  "giant-newt": [1, 1, 2],
  "giant-bat": [1, 1, 1],
  "small-snake": [1, 1, 2],
  "giant-gecko": [1, 2, 3],
  snake: [2, 3, 2],
  hound: [2, 3, 4],
  worm: [3, 4, 2],
  "giant-iguana": [3, 4, 2],
  "giant-ant": [3, 5, 1],
  centaur: [4, 6, 1],
  wolf: [4, 6, 3],
  "shock-serpent": [5, 7, 2],
  yak: [4, 7, 2],
  "centaur-warrior": [6, 8, 2],

  // Contaminated meat, which is the commonest.
  goblin: [1, 1, 5],
  "giant-cockroach": [1, 1, 3],
  hobgoblin: [1, 2, 6],
  jackal: [1, 3, 6],
  magpie: [2, 3, 4],
  gnoll: [2, 3, 5],
  orc: [2, 3, 4],
  "orc-wizard": [3, 4, 4],
  "orc-priest": [3, 4, 3],
  "deep-elf-soldier": [3, 4, 3],
  ogre: [3, 5, 3],
  human: [3, 5, 4],
  "orc-warrior": [4, 6, 4],
  harpy: [4, 6, 4],
  "deep-elf-mage": [4, 5, 2],
  "deep-elf-fighter": [4, 6, 3],
  elf: [5, 6, 3],
  "ugly-thing": [5, 7, 4],
  troll: [6, 8, 3],
  wizard: [6, 8, 2],
  "orc-sorcerer": [6, 8, 2],
  draconian: [6, 8, 2],
  "ogre-mage": [7, 8, 2],
  "hill-giant": [7, 8, 2],

  // Meat that harms, which is a meal all the same to a ghoul.
  kobold: [1, 2, 6],
  "giant-mite": [2, 3, 5],
  scorpion: [3, 4, 4],
  "big-kobold": [3, 4, 4],
  necrophage: [3, 5, 4],
  "giant-beetle": [4, 5, 1],
  ghoul: [3, 5, 3],
  naga: [4, 7, 4],
  "yellow-wasp": [5, 8, 4],
  "killer-bee": [6, 8, 4],
  "guardian-naga": [6, 8, 3],
  "very-ugly-thing": [6, 8, 3],

  // No meat at all.
  "small-skeleton": [1, 1, 3],
  "small-zombie": [1, 2, 4],
  imp: [2, 3, 3],
  "white-imp": [2, 3, 4],
  jelly: [3, 4, 5],
  wight: [3, 5, 5],
  mummy: [3, 5, 3],
  "skeletal-archer": [3, 5, 4],
  "ice-beast": [4, 6, 4],
  "large-zombie": [4, 6, 4],
  "hungry-ghost": [4, 7, 4],
  wraith: [5, 7, 5],
  vampire: [5, 8, 4],
  "skeletal-warrior": [5, 8, 5],
  tormentor: [7, 8, 3],
  reaper: [8, 8, 2],
  "fire-demon": [6, 8, 3],
};

export const HABITATS: Readonly<Partial<Record<BranchId, Habitat>>> = {
  dungeon: DUNGEON,
  lair: {
    "giant-iguana": [1, 5, 3],
    "giant-frog": [1, 10, 3],
    wolf: [1, 10, 3],
    hog: [1, 10, 4],
    "black-bear": [5, 10, 2],
    yak: [5, 10, 3],
    "giant-beetle": [1, 10, 2],
    "yellow-wasp": [1, 10, 2],
    naga: [5, 10, 2],
  },
  hive: {
    "killer-bee": [1, 10, 5],
    "yellow-wasp": [1, 10, 3],
    "soldier-bee": [1, 10, 8],
  },
  abyss: {
    imp: [1, 10, 5],
    "white-imp": [1, 10, 5],
    wight: [1, 10, 4],
    "large-zombie": [1, 10, 3],
    wraith: [1, 10, 3],
    "hungry-ghost": [1, 10, 2],
    tormentor: [1, 10, 2],
    "fire-demon": [1, 10, 1],
    reaper: [1, 10, 1],
  },
  swamp: {
    "giant-frog": [3, 10, 4],
    snake: [1, 10, 3],
    "giant-mite": [1, 10, 2],
    jelly: [1, 10, 1],
  },
  laboratory: {
    "ugly-thing": [1, 10, 1],
    shapeshifter: [1, 10, 3],
    "eye-of-draining": [1, 10, 2],
    imp: [1, 10, 1],
  },
  vaults: {
    "granary-guard": [1, 10, 1],
    "phantasmal-warrior": [1, 10, 1],
    "skeletal-warrior": [1, 10, 1],
  },
};

/** Grazers are counted apart, since they are the meat that a player can plan on. */
export const PASTURES: Readonly<Partial<Record<BranchId, Habitat>>> = {
  dungeon: { hare: [1, 8, 5], goat: [2, 6, 4], deer: [5, 8, 2] },
  lair: { sheep: [1, 10, 2], deer: [1, 10, 2] },
  swamp: { bullfrog: [1, 10, 1] },
};

/** It grazes by a smokehouse, in place of the level's herd: a kill that is too big to eat is a reason to smoke. */
export const SMOKEHOUSE_FLOCK: MonsterId = "sheep";

/** Who comes with a monster. Followers count towards the level's numbers, so they are as edible as their leader. */
export const PACKS: Readonly<Partial<Record<MonsterId, { readonly of: MonsterId; readonly size: Range }>>> = {
  jackal: { of: "jackal", size: [1, 2] },
  orc: { of: "orc", size: [1, 2] },
  "orc-priest": { of: "orc", size: [1, 1] },
  wight: { of: "wight", size: [0, 1] },
  wolf: { of: "wolf", size: [1, 2] },
  "white-imp": { of: "imp", size: [0, 1] },
  wraith: { of: "wight", size: [1, 1] },
  "orc-warrior": { of: "orc-wizard", size: [0, 1] },
  "ugly-thing": { of: "ugly-thing", size: [1, 1] },
  tormentor: { of: "fire-demon", size: [1, 1] },
  "guardian-naga": { of: "naga", size: [0, 1] },
  "big-kobold": { of: "kobold", size: [1, 1] },
  necrophage: { of: "ghoul", size: [1, 1] },
  naga: { of: "scorpion", size: [0, 1] },
  "yellow-wasp": { of: "yellow-wasp", size: [1, 1] },
  "ice-beast": { of: "white-imp", size: [1, 1] },
  "large-zombie": { of: "skeletal-archer", size: [1, 1] },
  "skeletal-warrior": { of: "skeletal-warrior", size: [1, 1] },
  vampire: { of: "wraith", size: [0, 1] },
  "killer-bee": { of: "killer-bee", size: [1, 2] },
  "soldier-bee": { of: "killer-bee", size: [1, 1] },
  hare: { of: "hare", size: [0, 1] },
  goat: { of: "goat", size: [0, 1] },
  deer: { of: "deer", size: [0, 1] },
  bullfrog: { of: "bullfrog", size: [0, 1] },
};

export const POPULATION = {
  /** Of those that nothing keeps on their feet. Whatever hunts, steals or scavenges is always awake. */
  asleepPercent: 15,
  /** No monster starts nearer than this to where the player arrives. */
  clearance: 10,
  /** The turns until a predator is first hungry, so that a herd is not always gone when it is found. */
  predatorFed: [0, 500] as Range,
  /** The turns on a level after which its tracker comes. */
  trackerAfter: 800,
} as const;

/** The tracker that comes for whoever lingers at a depth. */
export function trackerAt(depth: number): MonsterId {
  return depth <= 5 ? "gaunt" : "elder-gaunt";
}

/** Who lives where. How many there are, and how many of them are edible, is in the table of levels. */
import type { Range } from "../basics.js";
import type { MonsterId } from "../monsters.js";
import type { BranchId } from "../places.js";

/** The depths at which a monster is met, and how often beside the others that are as edible as it is. */
export type Haunt = readonly [shallowest: number, deepest: number, weight: number];
export type Habitat = Readonly<Partial<Record<MonsterId, Haunt>>>;

const DUNGEON: Habitat = {
  // Clean meat.
  rat: [1, 2, 6],
  "giant-newt": [1, 2, 4],
  "giant-bat": [1, 3, 3],
  "small-snake": [1, 2, 3],
  "giant-gecko": [1, 3, 4],
  snake: [2, 5, 5],
  worm: [3, 6, 4],
  hound: [2, 6, 6],
  "giant-iguana": [3, 5, 2],
  "giant-ant": [4, 8, 2],
  "giant-frog": [4, 6, 2],
  centaur: [5, 7, 1],
  wolf: [5, 8, 7],
  "shock-serpent": [7, 8, 2],
  yak: [7, 8, 1],
  "centaur-warrior": [8, 8, 1],

  // Contaminated meat.
  goblin: [1, 2, 6],
  "giant-cockroach": [1, 3, 5],
  hobgoblin: [1, 3, 5],
  jackal: [1, 4, 8],
  magpie: [2, 5, 7],
  harpy: [6, 8, 6],
  gnoll: [2, 4, 2],
  orc: [2, 5, 3],
  "orc-wizard": [3, 6, 3],
  "orc-priest": [4, 6, 3],
  "deep-elf-soldier": [4, 6, 2],
  ogre: [4, 7, 1],
  human: [4, 7, 2],
  "orc-warrior": [5, 8, 2],
  "deep-elf-mage": [6, 8, 2],
  "deep-elf-fighter": [6, 8, 2],
  elf: [6, 8, 2],
  "ugly-thing": [6, 8, 3],
  troll: [7, 8, 1],
  wizard: [7, 8, 1],
  "orc-sorcerer": [7, 8, 1],
  draconian: [7, 8, 1],
  "ogre-mage": [8, 8, 1],
  "hill-giant": [8, 8, 1],

  // Meat that harms, which is a meal all the same to a ghoul.
  kobold: [1, 3, 2],
  "giant-mite": [2, 4, 1],
  scorpion: [3, 6, 1],
  "big-kobold": [3, 5, 1],
  necrophage: [4, 6, 1],
  "giant-beetle": [5, 5, 1],
  ghoul: [5, 6, 1],
  naga: [5, 7, 1],
  "eye-of-draining": [5, 6, 1],
  "yellow-wasp": [6, 8, 1],
  "killer-bee": [7, 8, 1],
  "guardian-naga": [8, 8, 1],
  "very-ugly-thing": [8, 8, 1],

  // No meat at all.
  "starved-rat": [1, 3, 12],
  "small-skeleton": [1, 3, 6],
  "small-zombie": [1, 3, 6],
  "starved-hound": [2, 6, 8],
  imp: [2, 5, 3],
  "white-imp": [3, 5, 4],
  jelly: [3, 5, 4],
  wight: [3, 6, 6],
  mummy: [4, 6, 3],
  "ice-beast": [5, 7, 5],
  "skeletal-archer": [4, 8, 6],
  "starved-hyena": [5, 8, 10],
  "large-zombie": [5, 8, 7],
  "hungry-ghost": [5, 8, 4],
  wraith: [6, 8, 6],
  "starved-bear": [7, 8, 7],
  vampire: [7, 8, 4],
  "skeletal-warrior": [7, 8, 6],
  tormentor: [7, 8, 2],
  "fire-demon": [8, 8, 2],
};

const LAIR: Habitat = {
  "giant-iguana": [6, 6, 2],
  "giant-frog": [6, 7, 3],
  wolf: [6, 7, 3],
  hog: [6, 7, 4],
  "black-bear": [6, 7, 3],
  yak: [6, 7, 4],
  "centaur-warrior": [7, 7, 1],
  "giant-beetle": [6, 7, 2],
  "yellow-wasp": [6, 7, 2],
  naga: [6, 7, 2],
  "guardian-naga": [7, 7, 1],
};

const HIVE: Habitat = {
  "killer-bee": [9, 10, 4],
  "killer-bee-larva": [9, 10, 1],
  "yellow-wasp": [9, 10, 2],
  "soldier-bee": [9, 10, 10],
};

const ABYSS: Habitat = {
  imp: [6, 6, 5],
  "white-imp": [6, 6, 5],
  wight: [6, 6, 4],
  "large-zombie": [6, 6, 3],
  wraith: [6, 6, 3],
  "hungry-ghost": [6, 6, 2],
  tormentor: [6, 6, 2],
  "fire-demon": [6, 6, 1],
  reaper: [6, 6, 1],
};

const SWAMP_LIFE: Habitat = {
  "giant-frog": [4, 4, 4],
  snake: [4, 4, 3],
  "giant-mite": [4, 4, 2],
  jelly: [4, 4, 1],
};

export const HABITATS: Readonly<Partial<Record<BranchId, Habitat>>> = {
  dungeon: DUNGEON,
  lair: LAIR,
  hive: HIVE,
  abyss: ABYSS,
  swamp: SWAMP_LIFE,
};

/** Grazers are counted apart, since they are the meat that a player can plan on. */
export const PASTURES: Readonly<Partial<Record<BranchId, Habitat>>> = {
  dungeon: { hare: [1, 8, 5], goat: [2, 6, 4], deer: [5, 8, 2] },
  lair: { sheep: [6, 7, 2], deer: [6, 7, 2] },
  swamp: { bullfrog: [4, 4, 1] },
};

/** It grazes by a smokehouse, in place of the level's herd: a kill that is too big to eat is a reason to smoke. */
export const SMOKEHOUSE_FLOCK: MonsterId = "sheep";

/** Who comes with a monster. Followers count towards the level's numbers, so they are as edible as their leader. */
export const PACKS: Readonly<Partial<Record<MonsterId, { readonly of: MonsterId; readonly size: Range }>>> = {
  jackal: { of: "jackal", size: [1, 2] },
  orc: { of: "orc", size: [0, 2] },
  "orc-priest": { of: "orc", size: [1, 2] },
  "orc-warrior": { of: "orc", size: [0, 2] },
  "big-kobold": { of: "kobold", size: [0, 2] },
  wight: { of: "small-skeleton", size: [1, 2] },
  wolf: { of: "wolf", size: [1, 2] },
  "small-skeleton": { of: "small-zombie", size: [1, 2] },
  "small-zombie": { of: "small-skeleton", size: [1, 1] },
  mummy: { of: "small-skeleton", size: [1, 2] },
  wraith: { of: "small-zombie", size: [1, 2] },
  vampire: { of: "small-skeleton", size: [1, 2] },
  "large-zombie": { of: "small-zombie", size: [1, 2] },
  imp: { of: "small-zombie", size: [1, 1] },
  "hungry-ghost": { of: "small-zombie", size: [1, 2] },
  "white-imp": { of: "imp", size: [1, 1] },
  "skeletal-warrior": { of: "small-skeleton", size: [1, 2] },
  "ice-beast": { of: "white-imp", size: [1, 1] },
  "starved-bear": { of: "starved-rat", size: [1, 2] },
  "starved-rat": { of: "starved-rat", size: [1, 2] },
  "starved-hound": { of: "starved-hound", size: [1, 1] },
  "starved-hyena": { of: "starved-hyena", size: [1, 2] },
  "skeletal-archer": { of: "small-skeleton", size: [1, 1] },
  hare: { of: "hare", size: [1, 1] },
  goat: { of: "goat", size: [1, 1] },
  deer: { of: "deer", size: [1, 1] },
  sheep: { of: "sheep", size: [0, 1] },
  bullfrog: { of: "bullfrog", size: [1, 1] },
  "honey-aphid": { of: "honey-aphid", size: [1, 1] },
  yak: { of: "yak", size: [0, 1] },
  "killer-bee": { of: "killer-bee", size: [0, 2] },
  "soldier-bee": { of: "killer-bee", size: [0, 1] },
};

export const POPULATION = {
  /** Of those that nothing keeps on their feet. Whatever hunts, steals or scavenges is always awake. */
  asleepPercent: 15,
  /** No monster starts nearer than this to where the player arrives. */
  clearance: 10,
  /** The turns until a predator is first hungry, so that a herd is not always gone when it is found. */
  predatorFed: [0, 500] as Range,
  /** The turns on a level after which its tracker comes. */
  trackerAfter: 1100,
} as const;

/** The tracker that comes for whoever lingers at a depth. */
export function trackerAt(depth: number): MonsterId {
  return depth <= 5 ? "gaunt" : "elder-gaunt";
}

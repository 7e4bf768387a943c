import { type SkillId, type StatId, idsOf } from "./basics.js";
import type { GodId } from "./gods.js";
import type { KitItem } from "./items.js";
import type { SpellId } from "./spells.js";

export interface Background {
  readonly about: string;
  readonly stats: Readonly<Record<StatId, number>>;
  /** Rises by 1 at every second level. */
  readonly grows: StatId;
  readonly hp: number;
  /** MP beyond what XL and Spellcasting give. */
  readonly mp?: number;
  /** Each skill at XL 1 and at the highest XL. It grows evenly between them. */
  readonly skills: Readonly<Partial<Record<SkillId, readonly [first: number, last: number]>>>;
  readonly kit: readonly KitItem[];
  readonly spells?: readonly SpellId[];
  readonly religion?: { readonly god: GodId; readonly piety: number };
  /** The XL from which picked herbs turn out better. */
  readonly greenThumbFrom?: number;
}

const ESCAPE: KitItem = { item: "scroll-of-teleportation" };
/** Those who lean on spells burn half as much again as a fighter. */
const FUEL: KitItem = { item: "honeycomb", count: 2 };
const KNIFE: KitItem = { item: "knife" };
const ROBE: KitItem = { item: "robe", equipped: true };
const LEATHER: KitItem = { item: "leather-armour", equipped: true };

const TABLE = {
  fighter: {
    about: "Sword and armour. Spends little food on anything but time.",
    stats: { strength: 7, intelligence: 1, dexterity: 4 },
    grows: "strength",
    hp: 6,
    skills: { fighting: [3, 14], dodging: [1, 8], stealth: [0, 2], evocations: [0, 6], swimming: [0, 4] },
    kit: [{ item: "short-sword", equipped: true }, LEATHER, { item: "stone", count: 5 }, ESCAPE],
  },
  stalker: {
    about: "Stabs sleepers, and can leave a meal asleep until it is needed.",
    stats: { strength: 3, intelligence: 2, dexterity: 7 },
    grows: "dexterity",
    hp: 5,
    skills: { fighting: [3, 13], dodging: [3, 13], stealth: [5, 11], evocations: [1, 10], swimming: [2, 6] },
    kit: [{ item: "dagger", equipped: true }, LEATHER, { item: "stone", count: 10 }, ESCAPE],
  },
  berserker: {
    about: "Trog's rage wins any fight, at about a chunk a time.",
    stats: { strength: 9, intelligence: 0, dexterity: 3 },
    grows: "strength",
    hp: 6,
    skills: { fighting: [3, 13], dodging: [1, 7], evocations: [0, 4], swimming: [0, 4] },
    kit: [{ item: "hand-axe", equipped: true }, LEATHER, ESCAPE],
    religion: { god: "trog", piety: 35 },
  },
  priest: {
    about: "Zin feeds the starving, and forbids the meat of anything with a soul.",
    stats: { strength: 5, intelligence: 4, dexterity: 3 },
    grows: "strength",
    hp: 2,
    skills: { fighting: [3, 14], dodging: [1, 9], stealth: [0, 3], evocations: [1, 8] },
    kit: [{ item: "mace", equipped: true }, KNIFE, LEATHER, ESCAPE],
    religion: { god: "zin", piety: 35 },
  },
  healer: {
    about: "Elyvilon turns food into health, and enemies into bystanders.",
    stats: { strength: 4, intelligence: 4, dexterity: 4 },
    grows: "dexterity",
    hp: 6,
    skills: { fighting: [3, 13], dodging: [2, 11], stealth: [1, 5], herbalism: [30, 70] },
    kit: [
      { item: "mace", equipped: true },
      KNIFE,
      LEATHER,
      { item: "potion-of-curing" },
      { item: "honeycomb" },
      ESCAPE,
    ],
    religion: { god: "elyvilon", piety: 45 },
  },
  wizard: {
    about: "The smallest spell soon comes free. Those that win fights are paid for in food.",
    stats: { strength: 1, intelligence: 8, dexterity: 3 },
    grows: "intelligence",
    hp: 1,
    mp: 4,
    skills: {
      fighting: [0, 6],
      dodging: [3, 13],
      stealth: [2, 7],
      spellcasting: [2, 7],
      evocations: [2, 16],
    },
    kit: [{ item: "dagger", equipped: true }, ROBE, { item: "book-of-conjurations" }, FUEL, ESCAPE],
    spells: ["magic-dart"],
  },
  necromancer: {
    about: "Every corpse is a meal, a weapon or a store of magic, but only one of them.",
    stats: { strength: 2, intelligence: 7, dexterity: 3 },
    grows: "intelligence",
    hp: 2,
    mp: 3,
    skills: {
      fighting: [1, 9],
      dodging: [3, 12],
      stealth: [2, 8],
      spellcasting: [2, 7],
      evocations: [1, 12],
    },
    kit: [{ item: "dagger", equipped: true }, ROBE, { item: "book-of-necromancy" }, ESCAPE],
    spells: ["magic-dart"],
  },
  transmuter: {
    about: "Fights in borrowed shapes, and pays for each one in food.",
    stats: { strength: 3, intelligence: 5, dexterity: 4 },
    grows: "intelligence",
    hp: 4,
    skills: { fighting: [2, 12], dodging: [3, 12], stealth: [1, 5], spellcasting: [2, 8], swimming: [2, 6] },
    kit: [{ item: "dagger", equipped: true }, ROBE, { item: "book-of-changes" }, ESCAPE],
  },
  farmer: {
    about: "A fair fighter who gets far more out of a herb bush than anyone else.",
    stats: { strength: 6, intelligence: 2, dexterity: 4 },
    grows: "strength",
    hp: 6,
    skills: { fighting: [3, 13], dodging: [1, 8], stealth: [1, 4], swimming: [2, 6], herbalism: [60, 100] },
    kit: [{ item: "hand-axe", equipped: true }, LEATHER, { item: "apple" }, ESCAPE],
    greenThumbFrom: 5,
  },
  hunter: {
    about: "A bow brings down what a runner cannot, for as long as the arrows last.",
    stats: { strength: 5, intelligence: 1, dexterity: 6 },
    grows: "dexterity",
    hp: 4,
    skills: { fighting: [3, 12], dodging: [2, 11], stealth: [3, 8], evocations: [0, 6], swimming: [1, 5] },
    kit: [{ item: "bow", equipped: true }, { item: "arrow", count: 16 }, { item: "dagger" }, LEATHER, ESCAPE],
  },
} satisfies Record<string, Background>;

export type BackgroundId = keyof typeof TABLE;
export const BACKGROUNDS: Readonly<Record<BackgroundId, Background>> = TABLE;
export const BACKGROUND_IDS = idsOf(BACKGROUNDS);

export const MAX_LEVEL = 12;

/** The experience at which each XL from 1 is reached. */
export const LEVEL_EXPERIENCE: readonly number[] = [
  0, 15, 45, 110, 240, 480, 900, 1500, 2300, 3300, 4500, 6000,
];

/** Experience gives little, so that whoever buys no boons is too weak for the Hive. */
export const HIT_POINTS = { first: 14, perLevel: 2 } as const;

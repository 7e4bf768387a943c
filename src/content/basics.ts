/** The few words that every table shares. */

// prettier-ignore
export const COLOURS = [
  "darkgrey", "lightgrey", "white", "red", "lightred", "green", "lightgreen", "brown", "yellow",
  "blue", "lightblue", "magenta", "lightmagenta", "cyan", "lightcyan",
] as const;
export type Colour = (typeof COLOURS)[number];

/** A uniform whole number, both ends included. */
export type Range = readonly [min: number, max: number];

/** A chance as a fraction, so that the dice and the menus agree exactly. */
export type Odds = readonly [times: number, outOf: number];

export const ALWAYS: Odds = [1, 1];
export const NEVER: Odds = [0, 1];

export type Element =
  | "physical"
  | "energy"
  | "fire"
  | "cold"
  | "lightning"
  | "poison"
  | "acid"
  | "negative"
  | "holy"
  | "dispel"
  | "torment";

export const STAT_IDS = ["strength", "intelligence", "dexterity"] as const;
export type StatId = (typeof STAT_IDS)[number];

export const SKILL_IDS = [
  "fighting",
  "dodging",
  "stealth",
  "spellcasting",
  "evocations",
  "swimming",
  "herbalism",
] as const;
export type SkillId = (typeof SKILL_IDS)[number];

/** The ids of a table, in the order that it lists them. */
export function idsOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return Object.keys(table) as Id[];
}

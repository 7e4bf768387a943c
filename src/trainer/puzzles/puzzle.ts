/** A puzzle is a scenario, the choices that it offers, and the reason for the right one. */
import { STRICT_DIET } from "../../content/mutations.js";
import type { Eater } from "../../engine/food/odds.js";
import type { Setup } from "../../engine/setup/setup.js";

/** The first five are the kinds of answer by which earlier releases sorted puzzles, and players' records hold them. */
export const THEMES = {
  "eat-it": "Eat it",
  "leave-it": "Leave it",
  "fetch-it": "Fetch it",
  "go-on": "Go on",
  other: "Gear and rest",
  meals: "Meals",
  hunts: "Hunts and walks",
  fights: "Fights",
  growth: "Growth",
} as const;
export type PuzzleTheme = keyof typeof THEMES;

export const PUZZLE_DIETS = ["omnivore", "carnivore", "herbivore", "carrion", "blood"] as const;
export type PuzzleDiet = (typeof PUZZLE_DIETS)[number];

export interface PuzzleOption {
  readonly command: string;
  readonly label: string;
}

export interface Puzzle {
  readonly id: string;
  readonly theme: PuzzleTheme;
  readonly diet: PuzzleDiet;
  readonly scenario: Setup;
  /** Only the first is right. */
  readonly options: readonly PuzzleOption[];
  readonly reason: string;
  /** The id of the puzzle that looks like this one and has another answer. The player's own have none. */
  readonly twin?: string;
  /** The fact that tells the twins apart. */
  readonly lesson?: string;
}

export function dietOf({ feedsOn, ghoulish, herbivorous, lovesChunks }: Eater): PuzzleDiet {
  if (feedsOn === "blood") return "blood";
  if (ghoulish) return "carrion";
  if (herbivorous >= STRICT_DIET) return "herbivore";
  return lovesChunks ? "carnivore" : "omnivore";
}

/** The options in an order that does not depend on their merit. */
export function asOffered({ options }: Puzzle): PuzzleOption[] {
  return options.toSorted((one, other) => (one.label < other.label ? -1 : 1));
}

/** A puzzle is a scenario, the choices that it offers, and the reason for the right one. */
import * as v from "valibot";
import type { Shape } from "../../base/shapes.js";
import { idsOf } from "../../content/basics.js";
import { STRICT_DIET } from "../../content/mutations.js";
import type { Eater } from "../../engine/food/odds.js";
import { SETUP_FIELDS } from "../../engine/setup/setup-shape.js";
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

const SCENARIO: Shape<Setup> = v.object({ ...SETUP_FIELDS, seed: v.string() });

export const PUZZLE = v.object({
  id: v.string(),
  theme: v.picklist(idsOf(THEMES)),
  diet: v.picklist(PUZZLE_DIETS),
  scenario: SCENARIO,
  /** Only the first is right. */
  options: v.pipe(v.array(v.object({ command: v.string(), label: v.string() })), v.minLength(2)),
  reason: v.string(),
  /** The id of the puzzle that looks like this one and has another answer. The player's own have none. */
  twin: v.optional(v.string()),
  /** The fact that tells the twins apart. */
  lesson: v.optional(v.string()),
});
export type Puzzle = v.InferOutput<typeof PUZZLE>;
export type PuzzleOption = Puzzle["options"][number];

export function dietOf({ feedsOn, ghoulish, herbivorous, lovesChunks }: Eater): Puzzle["diet"] {
  if (feedsOn === "blood") return "blood";
  if (ghoulish) return "carrion";
  if (herbivorous >= STRICT_DIET) return "herbivore";
  return lovesChunks ? "carnivore" : "omnivore";
}

/** The options in an order that does not depend on their merit. */
export function asOffered({ options }: Puzzle): PuzzleOption[] {
  return options.toSorted((one, other) => (one.label < other.label ? -1 : 1));
}

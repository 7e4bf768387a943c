/** A puzzle is a scenario, the choices that it offers, and the reason for the right one. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { STRICT_DIET } from "../../content/mutations.js";
import type { Eater } from "../../engine/food/odds.js";
import type { Setup } from "../../engine/setup/setup.js";
import type { Alternative } from "../analysis/alternatives.js";
import type { Ranked } from "../analysis/ranking.js";

/** A theme is the kind of the right answer, so it is never shown before the choice. */
export const THEMES = {
  "eat-it": "Eat it",
  "leave-it": "Leave it",
  "fetch-it": "Fetch it",
  "go-on": "Go on",
  other: "Fights, gear and rest",
} as const;
export type PuzzleTheme = keyof typeof THEMES;

export const PUZZLE_DIETS = ["omnivore", "carnivore", "herbivore", "carrion", "blood"] as const;
export type PuzzleDiet = (typeof PUZZLE_DIETS)[number];

/** The player's own puzzles are ranked by the judge, and have no figures. */
export type PuzzleOption = Ranked | Pick<Ranked, "command" | "label">;

export interface Puzzle {
  readonly id: string;
  readonly theme: PuzzleTheme;
  readonly diet: PuzzleDiet;
  readonly scenario: Setup;
  /** Best first. Only the first is right. */
  readonly options: readonly PuzzleOption[];
  readonly reason: string;
  /** The turns for which the options were played out. */
  readonly horizon?: number;
}

const ID_LENGTH = 5;

/** It says nothing of the answer, and stays with its position if the set of puzzles is made again. */
export function puzzleId(scenario: Setup): string {
  return bytesToHex(sha256(JSON.stringify(scenario))).slice(0, ID_LENGTH);
}

export function puzzleThemeOf([best, ...others]: readonly Pick<Alternative, "kind">[]): PuzzleTheme {
  if (best?.kind === "take") return "eat-it";
  if (best?.kind === "fetch" || best?.kind === "wager") return "fetch-it";
  if (best?.kind !== "go-on") return "other";
  return others.some(({ kind }) => kind === "take" || kind === "fetch") ? "leave-it" : "go-on";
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

/** Whom a description is written for. */
import type { View } from "../../engine/view/view.js";

export interface Reader {
  /** Their XL, with which magic grows. */
  readonly level: number;
  /** False leaves out every figure of food, for practice with the states' names alone. */
  readonly numbers: boolean;
  /** In a game, figures are also told as what they come to for the player. */
  readonly view?: View;
}

/** The pages of the rules give every figure, as it is for a new character. */
export const NEWCOMER: Reader = { level: 1, numbers: true };

export function readerOf(view: View, numbers: boolean): Reader {
  return { level: view.player.level, numbers, view };
}

/** "50 food", or "some food" with the numbers hidden. */
export function someFood(amount: number | string, { numbers }: Reader): string {
  return `${numbers ? amount : "some"} food`;
}

/**
 * Mistakes of doing nothing. Ignoring good advice for a moment is harmless, so each of these is charged only once
 * the harm has come, and is dated to where the advice was first ignored.
 */
import type { Mistake } from "../../../advice/judgement.js";
import { explainCounsel } from "../../../advice/wording.js";
import type { ItemView } from "../../../engine/core/item-view.js";
import type { FoodSituation } from "../../../engine/view/food-situation.js";
import type { Decision } from "../decision.js";
import { type FoundMistake, momentOf } from "../findings.js";
import type { PastStep } from "../history.js";

export interface Lapse {
  /** Called before `pass`, for each step that has a situation of its own. */
  consider(decision: Decision): void;
  pass?(step: PastStep): void;
  mistakes(upshot: Upshot): FoundMistake[];
}

/** How the game came out. */
export interface Upshot {
  /** The last that the player knew. Null if it cannot be judged. */
  readonly end: FoodSituation | null;
  readonly death: string | null;
  /** The turns on which hunger came to real harm. */
  readonly famines: readonly number[];
}

/** All food comes out of one budget, so a loss is felt in any famine after it, however much later. */
export function ledToFamine({ turn }: FoundMistake, { famines }: Upshot): boolean {
  return famines.some((famine) => famine >= turn);
}

/** The mistake that ignoring the judge's best move at this step would come to. */
export function ignoring(
  { step, situation, advice }: Decision,
  mistake: Mistake,
  deed: string,
): FoundMistake {
  return { ...mistake, ...momentOf(step), deed, advice: explainCounsel(situation, advice) };
}

/** Handles change as stacks part and join, but a corpse and all its chunks share a monster and a time of death. */
export function batchOf({ id, of, age }: ItemView, turn: number): string {
  return age === undefined ? `#${id}` : `${of ?? "potion"}/${turn - age}`;
}

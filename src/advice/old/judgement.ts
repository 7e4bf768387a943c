/** What the judge of food choices answers. Every figure is in expected satiation. */
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Meal } from "../../engine/view/food-situation.js";

export const MISTAKE_KINDS = [
  "overate",
  "let-rot",
  "ration-before-chunk",
  "starved-with-food",
  "needless-gamble",
  "costly-burden",
  "unaffordable-rage",
  "idled",
  "passed-food",
  "costly-gear",
  "costly-spell",
  "bad-buy",
  "ate-early",
  "fought-hungry",
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface Mistake {
  readonly kind: MistakeKind;
  readonly cost: number;
}

/** A smaller loss than this is a matter of taste, and is not called a mistake. */
export const LEAST_MISTAKE = 100;

/** Why to do something now. */
export type ReasonFor =
  | "will-spoil"
  | "hungry-in-time"
  | "ripe"
  | "let-it-ripen"
  | "mends"
  | "starving"
  | "quickest"
  | "last-resort"
  | "free"
  | "gods-table"
  | "best-buy"
  | "needs-blood"
  | "bottle-it"
  | "dead-weight"
  | "hungry-gear"
  | "take-along"
  | "opens-rage"
  | "second-best";

/** Why to leave a meal for now. */
export type ReasonAgainst =
  | "refused"
  | "no-nourishment"
  | "keeps"
  | "not-hungry-yet"
  | "rots-first"
  | "enough-meat"
  | "too-full"
  | "meat-first"
  | "bad-odds"
  | "forbidden"
  | "enemy-near"
  | "unripe"
  | "thirst-is-cheap"
  | "better-bottled"
  | "poor-bargain"
  | "not-starving-yet"
  | "zin-provides"
  | "tithe-owed"
  | "too-slow"
  | "better-at-hand"
  | "food-nearby";

/** Why there is nothing to do about food. */
export type ReasonToWait = "no-hunger" | "well-fed" | "hunt" | "no-food" | "fight-first";

export type Reason = ReasonFor | ReasonAgainst | ReasonToWait;

export interface Move {
  /** Null means: eat nothing yet. */
  readonly command: StepCommand | null;
  readonly reason: Reason;
  /** The meal and the item that the reason speaks of. */
  readonly meal: Meal | null;
  readonly item: ItemView | null;
  /** What it gains over doing nothing now. Food that keeps gains nothing by being eaten early. */
  readonly worth: number;
  /** The better meal, where that is the reason. */
  readonly rather?: Meal;
}

/** One meal, weighed on its own. */
export interface Appraisal {
  readonly meal: Meal;
  readonly reason: ReasonFor | ReasonAgainst;
  /** Taking it now is better than waiting. */
  readonly sound: boolean;
  readonly worth: number;
}

export interface Option extends Move, Appraisal {
  readonly command: StepCommand;
  readonly meal: Meal;
  readonly reason: ReasonFor | ReasonAgainst;
  /** What is lost by taking it in place of the best move. */
  readonly regret: number;
  /** What the review calls taking it now. Null for the best move, and for any that loses little. */
  readonly mistake: Mistake | null;
}

export interface Judgement {
  readonly best: Move;
  /** Every meal at hand, best first. Those that would be refused come last. */
  readonly options: readonly Option[];
  /**
   * What ignoring the best move comes to: `let-rot` if the meat then spoils, `starved-with-food`, or
   * `costly-burden`, whose cost is for each turn. Null when waiting is no mistake.
   */
  readonly neglect: Mistake | null;
}

export function advise(meal: Meal, reason: ReasonFor, worth: number): Appraisal {
  return { meal, reason, sound: true, worth };
}

export function dissuade(meal: Meal, reason: ReasonAgainst, worth = 0): Appraisal {
  return { meal, reason, sound: false, worth };
}

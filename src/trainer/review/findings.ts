/** What the review finds in a game. */
import type { MistakeKind } from "../../advice/judgement.js";
import type { PastStep } from "./history.js";

export interface Occasion {
  readonly turn: number;
  /** How many steps had been played before it. */
  readonly step: number;
}

export interface Finding extends Occasion {
  /** In expected satiation. */
  readonly cost: number;
  /** What the player did, as a sentence. */
  readonly deed: string;
}

export interface FoundMistake extends Finding {
  readonly kind: MistakeKind;
  /** The better move, and why. */
  readonly advice: string;
}

export const MISTAKE_TITLES: Readonly<Record<MistakeKind, string>> = {
  overate: "Overate",
  "let-rot": "Let food spoil",
  "ration-before-chunk": "Ration before chunk",
  "starved-with-food": "Starved with food",
  "needless-gamble": "Needless gamble",
  "costly-burden": "Costly burden",
  "unaffordable-rage": "Unaffordable rage",
  idled: "Idled",
  "passed-food": "Passed food by",
  "costly-gear": "Costly gear",
  "costly-spell": "Costly spell",
  "bad-buy": "Bad buy",
  "ate-early": "Ate too early",
  "fought-hungry": "Fought hungry",
};

export function momentOf({ began, index }: PastStep): Occasion {
  return { turn: began, step: index };
}

/** Everything that the review has to say about single moments, in one form and in the order that it is shown. */
import type { MistakeKind } from "../../advice/judgement.js";
import { MISTAKE_TITLES, type Occasion } from "./findings.js";
import type { Findings } from "./mistakes.js";

export interface Remark extends Occasion {
  readonly title: string;
  readonly deed: string;
  /** Missing where the player did right. */
  readonly advice?: string;
  /** Only a mistake has these. */
  readonly kind?: MistakeKind;
  readonly cost?: number;
}

export function remarksOf({ mistakes, habits, badLuck }: Findings): Remark[] {
  return [
    ...mistakes.map((mistake) => ({ ...mistake, title: MISTAKE_TITLES[mistake.kind] })),
    ...habits.map((habit) => ({ ...habit, title: "Risky habit" })),
    ...badLuck.map(({ turn, step, deed }) => ({
      turn,
      step,
      title: "Bad luck",
      deed: `${deed} It was a sound bet, and no mistake.`,
    })),
  ];
}

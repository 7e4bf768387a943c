/** Goes through a game, and sets what was played against what the hint would have said. */
import type { Findings } from "../findings.js";
import type { History } from "../history.js";
import { badLuckIn, badWagerIn, blunderIn, hoardingIn } from "./blunders.js";
import { idling, tollsPaid } from "./burning.js";
import { earlyMeals } from "./early-meals.js";
import { foodLeft } from "./food-left.js";
import { goingHungry } from "./going-hungry.js";

export function findMistakes(history: History): Findings {
  const judged = history.steps.filter(({ isJudged }) => isJudged);
  const early = earlyMeals(history);
  const mistakes = [
    ...judged.flatMap((step) => [blunderIn, hoardingIn, badWagerIn].flatMap((find) => find(history, step))),
    ...[foodLeft, goingHungry, tollsPaid, idling].flatMap((find) => find(history)),
    ...early.mistakes,
  ];
  return {
    mistakes: mistakes.sort((one, other) => other.drop - one.drop || one.step - other.step),
    badLuck: judged.flatMap((step) => badLuckIn(history, step)),
    habits: early.habits,
    unjudged: history.steps.filter(({ isFresh, isJudged }) => isFresh && !isJudged).length,
  };
}

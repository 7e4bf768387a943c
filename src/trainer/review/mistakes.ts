/** Goes through a game, and puts each food decision in it to the judge. */
import { counsel } from "../../advice/counsel.js";
import { optionTaken } from "../../advice/judge.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { badLuckIn, blunderIn } from "./blunders.js";
import type { Decision } from "./decision.js";
import type { Finding, FoundMistake } from "./findings.js";
import { type Habit, ateEarly, habitsIn } from "./habits.js";
import { type History, type PastStep, faminesOf } from "./history.js";
import { canBeJudged } from "./known-ids.js";
import { EarlyMeals } from "./lapses/early-meals.js";
import { FoodLeft } from "./lapses/food-left.js";
import { FoughtHungry, StarvedWithFood } from "./lapses/going-hungry.js";
import { Idling } from "./lapses/idling.js";
import type { Lapse } from "./lapses/lapse.js";
import { DEAD_WEIGHT, HUNGRY_GEAR, TollPaid } from "./lapses/tolls.js";

export interface Findings {
  /** Worst first. */
  readonly mistakes: readonly FoundMistake[];
  /** Sound gambles that went badly, in order. */
  readonly badLuck: readonly Finding[];
  readonly habits: readonly Habit[];
  /** Positions that could not be judged, because they name things that today's rules do not have. */
  readonly unjudged: number;
}

export function findMistakes(history: History): Findings {
  const lapses: Lapse[] = [
    new FoodLeft(),
    new StarvedWithFood(),
    new FoughtHungry(),
    new TollPaid(DEAD_WEIGHT),
    new TollPaid(HUNGRY_GEAR),
    new Idling(),
    new EarlyMeals(),
  ];
  const mistakes: FoundMistake[] = [];
  const badLuck: Finding[] = [];
  const earlyMeals: Decision[] = [];
  let unjudged = 0;

  const weigh = (decision: Decision): void => {
    const blunder = blunderIn(decision);
    const misfortune = badLuckIn(decision);
    if (blunder !== null) mistakes.push(blunder);
    if (misfortune !== null) badLuck.push(misfortune);
    if (ateEarly(decision)) earlyMeals.push(decision);
    lapses.forEach((lapse) => lapse.consider(decision));
  };

  for (const step of history.steps) {
    const { situation } = step;
    if (situation !== null && canBeJudged(situation)) weigh(decisionAt(step, situation));
    else if (situation !== null) unjudged++;
    lapses.forEach((lapse) => lapse.pass?.(step));
  }

  const { end, death } = history;
  const upshot = { end: canBeJudged(end) ? end : null, death, famines: faminesOf(history) };
  const all = [...mistakes, ...lapses.flatMap((lapse) => lapse.mistakes(upshot))];
  return {
    mistakes: all.sort((one, other) => other.cost - one.cost || one.step - other.step),
    badLuck,
    habits: all.some(({ kind }) => kind === "ate-early") ? [] : habitsIn(earlyMeals),
    unjudged,
  };
}

function decisionAt(step: PastStep, situation: FoodSituation): Decision {
  const advice = counsel(situation);
  return { step, situation, advice, taken: step.command ? optionTaken(advice, step.command) : undefined };
}

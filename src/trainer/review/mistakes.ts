/** Goes through a game, and puts each food decision in it to the judge. */
import { judge, optionTaken } from "../../advice/judge.js";
import { type Decision, badLuckIn, blunderIn } from "./blunders.js";
import type { Finding, FoundMistake } from "./findings.js";
import { type Habit, ateEarly, habitsIn } from "./habits.js";
import type { PastStep } from "./history.js";
import { CostlyBurden, type Lapse, LetRot, StarvedWithFood } from "./lapses.js";

export interface Findings {
  /** Worst first. */
  readonly mistakes: readonly FoundMistake[];
  /** Sound gambles that went badly, in order. */
  readonly badLuck: readonly Finding[];
  readonly habits: readonly Habit[];
  /** Positions that could not be judged, because they name things that today's rules do not have. */
  readonly unjudged: number;
}

export function findMistakes(steps: readonly PastStep[]): Findings {
  const lapses: Lapse[] = [new LetRot(), new StarvedWithFood(), new CostlyBurden()];
  const blunders: FoundMistake[] = [];
  const badLuck: Finding[] = [];
  const earlyMeals: Decision[] = [];
  let unjudged = 0;

  const weigh = (decision: Decision): void => {
    const blunder = blunderIn(decision);
    const misfortune = badLuckIn(decision);
    if (blunder !== null) blunders.push(blunder);
    if (misfortune !== null) badLuck.push(misfortune);
    if (ateEarly(decision)) earlyMeals.push(decision);
    lapses.forEach((lapse) => lapse.consider(decision));
  };

  for (const step of steps) {
    const { situation, command } = step;
    try {
      if (situation !== null) {
        const judgement = judge(situation);
        weigh({ step, situation, judgement, taken: command ? optionTaken(judgement, command) : undefined });
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      unjudged++;
    }
    lapses.forEach((lapse) => lapse.pass(step));
  }

  const mistakes = [...blunders, ...lapses.flatMap((lapse) => lapse.mistakes())];
  return {
    mistakes: mistakes.sort((one, other) => other.cost - one.cost || one.step - other.step),
    badLuck,
    habits: habitsIn(earlyMeals),
    unjudged,
  };
}

/** What is no mistake on any one turn, but loses games when it is kept up. */
import { STRICT_DIET } from "../../content/mutations.js";
import { isHungry, wantsChunks } from "../../engine/food/odds.js";
import { counted } from "../../narration/grammar.js";
import type { Decision } from "./decision.js";
import { type Occasion, momentOf } from "./findings.js";

export interface Habit extends Occasion {
  readonly deed: string;
  readonly advice: string;
}

/** Less than this, over a whole game, is not worth a remark. */
const LEAST_HABIT = 3000;

/** Whether it spent lasting food that the judge would have kept, at a time when that shut out any meat to come. */
export function ateEarly({ situation: { eater }, taken }: Decision): boolean {
  const meatNeedsHunger = eater.feedsOn === "food" && eater.herbivorous < STRICT_DIET && !wantsChunks(eater);
  return meatNeedsHunger && taken?.reason === "keeps" && taken.mistake === null;
}

export const WAIT_FOR_HUNGER =
  "Only the Hungry can eat meat, so what you kill meanwhile rots. Wait until you are all but Starving.";

export function habitsIn(meals: readonly Decision[]): Habit[] {
  const earlyMeals = meals.filter(({ situation }) => !isHungry(situation.eater.satiation));
  const [first] = earlyMeals;
  const total = earlyMeals.reduce((sum, { taken }) => sum + (taken?.meal.odds.gain ?? 0), 0);
  if (first === undefined || total < LEAST_HABIT) return [];
  return [
    {
      ...momentOf(first.step),
      deed: `You spent ${total} of lasting food, in ${counted(earlyMeals.length, "meal")}, before you were Hungry.`,
      advice: WAIT_FOR_HUNGER,
    },
  ];
}

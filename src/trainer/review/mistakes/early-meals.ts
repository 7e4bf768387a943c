/** Lasting food that was eaten before its time, and so kept the player too full for the meat that came next. */
import { sum } from "simple-statistics";
import { LEAST_MISTAKE, mistakeIn } from "../../../advice/mistakes.js";
import { appetiteFor, isGoodMeat, servingWorth } from "../../../advice/appetite.js";
import { STRICT_DIET } from "../../../content/mutations.js";
import { isHungry, wantsChunks } from "../../../engine/food/odds.js";
import { counted } from "../../../narration/grammar.js";
import { type Habit, type Mistake, momentOf } from "../findings.js";
import { type History, type PastStep, batchOf, mealTaken, stretchesOf } from "../history.js";
import { lostFood } from "./drops.js";

/** Meat further off than this might have been left in any case. */
const NEAR = 15;
/** Less than this, over a whole game, is not worth a remark. */
const LEAST_HABIT = 3000;

const ADVICE =
  "Only the Hungry can eat meat, so what you kill meanwhile rots. Wait until you are all but Starving.";

/** The lasting food that a step ate unadvised, before the player was Hungry. A meal to pay for a boon is not early. */
function eatenEarly(step: PastStep): number {
  const { situation, command, advice, isJudged } = step;
  const { eater, offers, stairsSteps } = situation;
  const meal = command?.type === "eat" && isJudged ? mealTaken(step) : undefined;
  if (meal?.item?.class !== "food" || isHungry(eater.satiation)) return 0;
  const meatNeedsHunger = eater.herbivorous < STRICT_DIET && !wantsChunks(eater);
  const isExcused = advice[0]?.command.type === "eat" || (offers.length > 0 && stairsSteps === 0);
  return meatNeedsHunger && !isExcused && mistakeIn(situation, meal.command) === null ? meal.odds.gain : 0;
}

/** It is a mistake if meat was lost by it and a famine followed, and otherwise only a risky habit. */
export function earlyMeals(history: History): { mistakes: Mistake[]; habits: Habit[] } {
  const fedSpells = stretchesOf(history.steps, ({ satiation }) => !isHungry(satiation));
  const mistakes = fedSpells.flatMap((spell) => meatShutOut(history, spell));
  const early = history.steps.filter((step) => eatenEarly(step) > 0);
  const [first] = early;
  const total = sum(early.map(eatenEarly));
  if (first === undefined || mistakes.length > 0 || total < LEAST_HABIT) return { mistakes, habits: [] };
  const deed = `You spent ${total} of lasting food, in ${counted(early.length, "meal")}, before you were Hungry.`;
  return { mistakes, habits: [{ ...momentOf(first), deed, advice: ADVICE }] };
}

function meatShutOut(history: History, spell: readonly PastStep[]): Mistake[] {
  const first = spell.find((step) => eatenEarly(step) > 0);
  if (first === undefined || history.lastFamine < first.began) return [];
  const missed = new Map<string, number>();
  let eaten = 0;
  for (const step of spell.filter(({ isFresh, isJudged }) => isFresh && isJudged)) {
    const { situation } = step;
    for (const meat of [
      ...situation.meals,
      ...situation.afar.flatMap(({ steps, meals }) => (steps <= NEAR ? meals : [])),
    ]) {
      if (meat.item === null || !isGoodMeat(situation, meat)) continue;
      const lacksRoom = appetiteFor(situation, meat) === 0 && appetiteFor(situation, meat, -eaten) > 0;
      if (lacksRoom) missed.set(batchOf(meat.item, situation.turn), servingWorth(situation, meat));
    }
    eaten += eatenEarly(step);
  }
  const cost = Math.min(eaten, sum([...missed.values()]));
  const deed = `You ate ${eaten} of lasting food, from ${first.situation.eater.satiation} up, and then had no room for ${counted(missed.size, "kill")}.`;
  return cost < LEAST_MISTAKE
    ? []
    : [lostFood(history, [first], { kind: "ate-early", cost, deed, advice: ADVICE })];
}

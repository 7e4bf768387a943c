/** Keeping food in the pack when the stomach needed it. */
import { subjectOf } from "../../../advice/meal-wording.js";
import { explain } from "../../../advice/wording.js";
import { HUNGER_STATES, STARVATION } from "../../../content/hunger.js";
import { MONSTERS } from "../../../content/monsters.js";
import { expectedGain } from "../../../engine/food/odds.js";
import { type Mistake, momentOf } from "../findings.js";
import { type History, type PastStep, mealTaken, stretchesOf } from "../history.js";
import { fallBetween } from "./drops.js";

/** Allowed for picking the food up, or for a last blow. A faint is no choice, so it is steps that count. */
const GRACE_STEPS = 5;

function putsOffAMeal(step: PastStep): boolean {
  return step.situation.canStarve && step.advice[0]?.topic === "meal" && mealTaken(step) === undefined;
}

export function isFaintingWithFood(step: PastStep): boolean {
  return putsOffAMeal(step) && step.situation.eater.satiation < STARVATION.warnUnder;
}

export function goingHungry(history: History): Mistake[] {
  const { steps, death } = history;
  const starved = stretchesOf(steps, isFaintingWithFood).filter((stretch) =>
    stretch.some(
      ({ satiation }, delay) =>
        satiation < STARVATION.dieUnder || (satiation < STARVATION.faintUnder && delay >= GRACE_STEPS),
    ),
  );
  const found = starved.flatMap((stretch) =>
    mistakeOf(history, stretch, "starved-with-food", "You sank into fainting range"),
  );
  if (death === null || !Object.hasOwn(MONSTERS, death)) return found;

  const lastMeal = steps.findLastIndex((step) => mealTaken(step) !== undefined);
  const weakened = steps.slice(lastMeal + 1).filter((step) => putsOffAMeal(step) && plightOf(step) !== null);
  const [first] = weakened;
  if (first === undefined || weakened.length < GRACE_STEPS || found.some(({ step }) => step > lastMeal))
    return found;
  return [
    ...found,
    ...mistakeOf(history, steps.slice(first.index), "fought-hungry", `You fought ${plightOf(first)},`),
  ];
}

function plightOf({ situation: { eater, powers } }: PastStep): string | null {
  if (eater.satiation <= HUNGER_STATES.starving.upTo) return "Starving";
  return powers.some(({ refusal }) => refusal === "too-hungry") ? "too hungry to rage" : null;
}

/** The food is not lost, so the drop is what the chance really fell by meanwhile. */
function mistakeOf(
  history: History,
  stretch: readonly PastStep[],
  kind: Mistake["kind"],
  lead: string,
): Mistake[] {
  const [first] = stretch;
  const reason = first?.advice[0]?.reason;
  if (first === undefined || reason === undefined || !("meal" in reason)) return [];
  const cost = Math.round(expectedGain(reason.meal.odds));
  const drop = Math.max(0, fallBetween(history, first.index, first.index + stretch.length));
  const deed = `${lead} with ${subjectOf(reason.meal)} at hand.`;
  return [{ kind, ...momentOf(first), cost, drop, deed, advice: explain(reason, first.situation) }];
}

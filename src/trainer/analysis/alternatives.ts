/** What a player might do in a position: the judge's move, and the others that are worth playing out. */
import { bestBait } from "../../advice/bait.js";
import { counsel } from "../../advice/counsel.js";
import { squaresKnown } from "../../advice/errands.js";
import { hint } from "../../advice/hint.js";
import { knownPrey } from "../../advice/hunting.js";
import { wayOnward } from "../../advice/onward.js";
import { LEAST_MEAL } from "../../advice/provisions.js";
import { tacticsOf } from "../../advice/tactics.js";
import { wagerStep } from "../../advice/wagers.js";
import { STARVATION } from "../../content/hunger.js";
import type { Command } from "../../engine/commands/command.js";
import { formatCommand, parseCommand } from "../../engine/commands/text.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { type Gist, gistOf } from "./gist.js";
import { type CourseOfAction, batchOfMeal } from "./playout.js";

export interface Alternative extends CourseOfAction, Gist {
  readonly command: string;
  /** It is what the hint says. */
  readonly advised: boolean;
}

/** What the player did, and for how many turns they then took no food. */
export interface AsPlayed {
  readonly command: string;
  readonly fasted: number;
}

const MOST_ALTERNATIVES = 4;
/** Going on leaves the food alone for this many turns, and fighting on for the length of a fight. */
const RESOLVE = { peace: 100, fight: 15 } as const;
/** With more of its HP than this, a character has no reason to think of resting. */
const WORTH_RESTING = 0.75;
const WAGER_IN_REACH = 20;

/** The first is the hint. Each would be accepted. */
export function alternativesAt(view: View, played: AsPlayed | null, most = MOST_ALTERNATIVES): Alternative[] {
  const situation = view.food();
  const advised = hint(view).command;
  const others = candidates(view, situation).map(formatCommand);
  const texts = new Set([advised, played?.command, ...others].filter((text) => typeof text === "string"));
  return [...texts]
    .filter((text) => view.check(text).ok)
    .flatMap((text) => {
      const parsed = parseCommand(text);
      if (!parsed.ok) return [];
      const gist = gistOf(view, situation, parsed.command, text === advised);
      const declines = ["go-on", "rest", "fight"].includes(gist.kind);
      const resolve = RESOLVE[situation.threatDistance === null ? "peace" : "fight"];
      const turns = text === played?.command ? Math.min(resolve, played.fasted) : resolve;
      // The hint does not forgo anything: it only says that the time for food has not come.
      const forgoes = declines && text !== advised ? forgoing(situation, turns) : undefined;
      return { command: text, ...gist, advised: text === advised, ...(forgoes && { forgoes }) };
    })
    .slice(0, most);
}

function forgoing(situation: FoodSituation, turns: number): CourseOfAction["forgoes"] {
  const { turn, meals, eater } = situation;
  const onOffer = [...meals, ...squaresKnown(situation).flatMap((food) => food.meals)];
  const downTo = eater.satiation > STARVATION.warnUnder ? STARVATION.warnUnder : 0;
  return { batches: onOffer.map((meal) => batchOfMeal(meal, turn)), turns, downTo };
}

function candidates(view: View, situation: FoodSituation): Command[] {
  const { threatDistance, hp, maxHp, afar = [] } = situation;
  const advice = counsel(situation);
  const meals = oneOfEachSort(advice.options.map(({ meal }) => meal)).map(({ command }) => command);
  if (threatDistance !== null) {
    const bait = bestBait(view, situation)?.command;
    return [
      { type: "fight" },
      ...(bait === undefined ? [] : [bait]),
      ...tacticsOf(situation).flatMap(({ power }) => power?.command ?? []),
      ...meals,
    ];
  }
  const onward = wayOnward(view) ?? { type: "wait" };
  const rest: Command[] = hp < maxHp * WORTH_RESTING ? [{ type: "rest" }] : [];
  const walks = afar
    .filter(({ place }) => place === situation.place)
    .slice(0, advice.errand === null ? 1 : 0)
    .map(({ x, y }): Command => ({ type: "travel", to: { at: { x, y } } }));
  const hunts = knownPrey(view)
    .slice(0, 1)
    .map(({ dx, dy }): Command => ({ type: "hunt", target: { dx, dy } }));
  const wagers = view
    .wagers()
    .filter(({ steps }) => (steps ?? Infinity) <= WAGER_IN_REACH)
    .flatMap((wager) => wagerStep(view, wager) ?? []);
  return [onward, ...meals.slice(0, 2), ...rest, ...hunts, ...wagers, ...walks, ...meals.slice(2)];
}

/** Two clean chunks are one choice, and so are two snacks. */
function oneOfEachSort(meals: readonly Meal[]): Meal[] {
  const sorts = new Map<string, Meal>();
  for (const meal of meals) {
    const sort = [meal.command.type, meal.item?.meat, meal.odds.turns].join();
    if (meal.refusal === null && meal.odds.gain >= LEAST_MEAL && !sorts.has(sort)) sorts.set(sort, meal);
  }
  return [...sorts.values()];
}

/** What food is worth to the one who would eat it. Every screen takes its figures from here. */
import { HUNGER_STATES } from "../content/hunger.js";
import { MONSTERS } from "../content/monsters.js";
import { fineBloodBonus } from "../engine/actions/bloodletting.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { MealOdds } from "../engine/core/meal.js";
import { probability } from "../engine/dice.js";
import { dietRefusal, isEdibleLater } from "../engine/food/eater.js";
import { type Eater, chunkOdds, expectedGain } from "../engine/food/odds.js";
import type { FoodSituation, Meal } from "../engine/view/food-situation.js";
import { span } from "../narration/numbers.js";

type Stomach = Pick<FoodSituation, "eater" | "maxSatiation">;

/** The odds, less whatever would not fit. */
export function oddsThatFit({ eater, maxSatiation }: Stomach, odds: MealOdds): MealOdds {
  const room = maxSatiation - eater.satiation;
  return { ...odds, gain: Math.min(room, odds.gain), otherwise: Math.min(room, odds.otherwise) };
}

/** A meal that can do no harm, or seldom does, is treated like any other, and not as a gamble. */
export function isAllButSafe({ safe, hazard }: MealOdds): boolean {
  return hazard === null || probability(safe) >= 0.9;
}

/** The most that a serving can add to this eater's satiation now. One that is sure to go wrong never gives its face value. */
export function gainOf(stomach: Stomach, odds: MealOdds): number {
  const { gain, safe, otherwise } = oddsThatFit(stomach, odds);
  return safe[0] > 0 ? gain : otherwise;
}

/** What all the food in the pack and underfoot can be expected to give, once there is the appetite for it. */
export function foodAtHand({ meals }: FoodSituation): number {
  return Math.round(
    meals
      .filter(({ item, servingRefusal }) => item?.price === undefined && isEdibleLater(servingRefusal))
      .reduce((sum, { odds, servings }) => sum + expectedGain(odds) * servings.mean, 0),
  );
}

/** "+1000". A vampire stops drinking when it is Alive, however much is left. */
export function gainText(situation: FoodSituation, { command, odds, item }: Meal): string {
  const gain = gainOf(situation, odds);
  if (command.type !== "drain" || item?.of === undefined) return `+${gain}`;
  if (situation.eater.satiation + gain > HUNGER_STATES["very-full"].upTo) return "to Alive";
  const [least, most] = fineBloodBonus(item.of, situation.level);
  return `+${span([gain + least, gain + most])}`;
}

/** Whether a corpse or a chunk could feed this eater at all, given the appetite. */
export function canFeed(
  eater: Eater,
  { class: itemClass, of, meat = "clean", rotten = false }: ItemView,
): boolean {
  if (eater.feedsOn === "blood") {
    const hasBlood = itemClass === "corpse" && of !== undefined && MONSTERS[of].body?.blood === true;
    return hasBlood && (meat === "clean" || meat === "contaminated");
  }
  if (dietRefusal(eater, "chunk") !== null) return false;
  return chunkOdds(eater, meat === "rotten" ? "clean" : meat, rotten).safe[0] > 0;
}

export function isMeal(eater: Eater, corpse: ItemView): boolean {
  return canFeed(eater, corpse) && !corpse.forbidden;
}

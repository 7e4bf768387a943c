/** Food that keeps, and the places that give it: bushes, shops, fountains and Zin's table. */
import { HUNGER_STATES } from "../content/hunger.js";
import { expectedGain, isHungry, isSafe } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";
import {
  BOON_WORTH,
  isAllButStarving,
  meatDisplaced,
  overflow,
  riskPrice,
  servingWorth,
} from "./appetite.js";
import { type MealChoice, leave, take } from "./suggestion.js";

/** What it is worth to be out of Starving, with its weak blows and closed spells. */
export const RELIEF = 300;
/** A gain under this is a drink, and no meal. */
export const LEAST_MEAL = 61;
/** The share of a lasting meal that is lost by being too full for the next meat. It puts a snack before a ration. */
const CROWDING = 0.02;
/** Living on less than a snack at a time would mean a stop every few turns, so crumbs are eaten last. */
const CRUMB = { under: 500, nuisance: 150 };

export function weighProvision(food: FoodAtHand, meal: Meal): MealChoice {
  const { gain } = meal.odds;
  const lost = overflow(food, gain);
  const displaced = meatDisplaced(food, meal);
  const loss =
    lost + displaced + riskPrice(food, meal.odds) + (gain < CRUMB.under ? CRUMB.nuisance : gain * CROWDING);
  if (meal.refusal !== null) return leave(meal, "refused");
  if (meal.sin !== null) return leave(meal, "forbidden", -loss);
  if (meal.item?.class === "potion" && expectedGain(meal.odds) < LEAST_MEAL)
    return leave(meal, "no-nourishment");

  if (meal.item?.boon !== undefined) return take(meal, "has-boon", BOON_WORTH - loss);
  const zinProvides = food.tithe === 0 && food.meals.some(isPrayerToCome);
  if (zinProvides && food.threatDistance === null) return leave(meal, "zin-provides", -loss);
  if (isAllButStarving(food)) return take(meal, "starving", Math.max(1, RELIEF - loss));
  if (lost > 0) return leave(meal, "too-full", -loss);
  if (displaced > 0) return leave(meal, "meat-first", -loss);
  return leave(
    meal,
    food.eater.satiation <= HUNGER_STATES["near-starving"].upTo ? "can-wait" : "keeps",
    -loss,
  );
}

function isPrayerToCome({ command, refusal }: Meal): boolean {
  return command.type === "pray" && refusal === "not-hungry";
}

export function weighHarvest(food: FoodAtHand, meal: Meal): MealChoice {
  const worth = servingWorth(food, meal);
  return worth > 0 ? take(meal, "free", worth) : leave(meal, "no-nourishment", worth);
}

/** Gold buys nothing but food, so all of it should be spent, on the most food for the price. */
export function weighPurchase(food: FoodAtHand, meal: Meal): MealChoice {
  const gain = expectedGain(meal.odds);
  if (gain < LEAST_MEAL || meal.sin !== null) return leave(meal, "no-nourishment");
  const bargain = (ware: Meal): number => expectedGain(ware.odds) / (ware.item?.price ?? 1);
  const better = food.meals
    .filter(
      ({ command, refusal, servingRefusal, sin }) =>
        command.type === "buy" && !refusal && !servingRefusal && !sin,
    )
    .find((other) => bargain(other) > bargain(meal));
  return better === undefined ? take(meal, "best-buy", gain) : leave(meal, "poor-bargain", 0, better);
}

/** A fountain stays behind, so it is drunk while there is the chance, unless that is a needless gamble. */
export function weighFountain(food: FoodAtHand, meal: Meal): MealChoice {
  const { satiation } = food.eater;
  const worth = servingWorth(food, meal) - meatDisplaced(food, meal);
  if (meal.sin !== null) return leave(meal, "forbidden", Math.min(0, worth));
  if (meal.odds.gain < LEAST_MEAL) return leave(meal, "no-nourishment");
  if (satiation + meal.odds.gain > Math.min(food.maxSatiation, HUNGER_STATES.satiated.upTo))
    return leave(meal, "too-full");
  if (worth <= 0) return leave(meal, isSafe(meal.odds) ? "meat-first" : "bad-odds", worth);
  return isSafe(meal.odds) || isHungry(satiation) ? take(meal, "free", worth) : leave(meal, "bad-odds");
}

/** Zin's meal costs piety and no food, so it comes before the pack, but after meat that will spoil. */
export function weighPrayer(food: FoodAtHand, meal: Meal): MealChoice {
  if (meal.refusal !== null)
    return leave(meal, meal.refusal === "not-hungry" ? "not-starving-yet" : "refused");
  if (food.tithe > 0) return leave(meal, "tithe-owed");
  return take(meal, "gods-table", Math.max(RELIEF + 1, 2 * RELIEF - meatDisplaced(food, meal)));
}

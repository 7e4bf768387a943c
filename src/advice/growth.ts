/** The offer at the stairs: how many boons to pay for, what to eat in order to, and what to keep back. */
import { GROWTH } from "../content/boons.js";
import { STARVATION } from "../content/hunger.js";
import { SPECIES } from "../content/species.js";
import type { Command } from "../engine/commands/command.js";
import { expectedGain } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";
import { isMeatMeal, isWithinReach, meatLimit, servingWorth, shelfLife } from "./appetite.js";
import { boonWorth } from "./boons.js";
import { LEAST_MEAL } from "./provisions.js";
import { type GrowthReason, type Suggestion, byWorth, suggest } from "./suggestion.js";
import { reserveFor } from "./supplies.js";

/** Turns of food that a payment leaves, so that a faint before the next bite cannot kill. */
const TURNS_LEFT = 25;
/** Turns kept in hand for paying and eating, when meat is raced to the stairs. */
const SPARE_TURNS = 10;
/** A boon is as good as free when meat that would have rotted pays all but this share of it. */
const PAID_IN_MEAT = 0.3;
/** The most of a meal that may be lost at the stomach's limit. */
const MOST_SPILT = 200;

export interface GrowthPlan extends Pick<GrowthReason, "boon" | "price"> {
  readonly worth: number;
  /** Part of the price comes from meat that would otherwise rot. */
  readonly racesRot: boolean;
}

/** The best boon on offer, if it should be bought with what is at hand. `reserve` is the food to keep back. */
export function growthPlan(food: FoodAtHand, reserve?: number): GrowthPlan | undefined {
  const offers = food.offers.map((offer) => ({ ...offer, worth: boonWorth(food, offer.boon) })).sort(byWorth);
  const [best] = offers;
  if (best === undefined || best.price === 0) return best && { ...best, racesRot: false };

  // Paying for several may make room for meat that paying for one would not, so each number is tried.
  const unspent = foodLeftAfter(food, []) ?? 0;
  const prices: number[] = [];
  for (const { worth } of offers) {
    const price = best.price + prices.length * GROWTH.priceRise;
    prices.push(price);
    const left = foodLeftAfter(food, prices);
    if (left === null) return undefined;
    const total = prices.reduce((sum, each) => sum + each);
    const spent = unspent - left;
    const isSpare = left >= (reserve ?? reserveFor(food) + Math.max(0, spent / prices.length - worth));
    if ((worth > 0 || reserve === 0) && (isSpare || spent <= total * PAID_IN_MEAT))
      return { ...best, racesRot: spent < total };
  }
  return undefined;
}

/** The meals in the order in which to eat them so as to pay: meat, and then the smallest first. */
function payingMeals(food: FoodAtHand): Meal[] {
  const lasts = (meal: Meal): boolean =>
    !isMeatMeal(meal) ||
    food.stairsSteps === 0 ||
    shelfLife(food, meal) > (food.stairsSteps ?? Infinity) + SPARE_TURNS;
  return food.meals
    .filter(
      (meal) => meal.where === "pack" && meal.preparation === 0 && meal.sin === null && isWithinReach(meal),
    )
    .filter((meal) => expectedGain(meal.odds) >= LEAST_MEAL && servingWorth(food, meal) > 0 && lasts(meal))
    .sort(
      (one, other) => Number(isMeatMeal(other)) - Number(isMeatMeal(one)) || one.odds.gain - other.odds.gain,
    );
}

function canEatAt(food: FoodAtHand, meal: Meal, satiation: number): boolean {
  return isMeatMeal(meal)
    ? satiation <= meatLimit(food)
    : satiation + meal.odds.gain <= food.maxSatiation + MOST_SPILT;
}

function satiationNeeded({ species, hungerRate, canStarve }: FoodAtHand, price: number): number {
  return (
    price + (canStarve ? STARVATION.abilityMargin + TURNS_LEFT * hungerRate : SPECIES[species].satiation[0])
  );
}

/** Rehearses eating and paying. It gives what stomach and pack would then hold, or null if a price cannot be met. */
function foodLeftAfter(food: FoodAtHand, prices: readonly number[]): number | null {
  const stock = payingMeals(food).map((meal) => ({ meal, count: meal.servings.mean }));
  let { satiation } = food.eater;
  const eat = (fits: (meal: Meal) => boolean): boolean => {
    const next = stock.find(({ meal, count }) => count > 0 && fits(meal));
    if (next === undefined) return false;
    next.count--;
    satiation += expectedGain(next.meal.odds);
    return true;
  };
  for (const price of prices) {
    while (satiation < satiationNeeded(food, price)) {
      if (!eat((meal) => canEatAt(food, meal, satiation))) return null;
    }
    satiation -= price;
  }
  while (
    eat(
      (meal) => isMeatMeal(meal) && canEatAt(food, meal, satiation - shelfLife(food, meal) * food.hungerRate),
    )
  );
  const lasting = stock.filter(({ meal }) => !isMeatMeal(meal));
  return lasting.reduce((sum, { meal, count }) => sum + count * expectedGain(meal.odds), satiation);
}

/** The next step of a plan: to the stairs, then a meal if the price needs one, and then the boon. */
export function growing(
  food: FoodAtHand,
  plan: GrowthPlan | undefined,
  walk: Command = { type: "travel", to: "down" },
): Suggestion[] {
  if (plan === undefined) return [];
  const { boon, price, worth } = plan;
  const { satiation } = food.eater;
  if (food.stairsSteps !== 0) return [suggest("growth", walk, { kind: "go-to-offer", boon, price }, worth)];
  if (satiation >= satiationNeeded(food, price))
    return [suggest("growth", { type: "grow", boon }, { kind: "grow", boon, price }, worth)];
  return payingMeals(food)
    .filter((meal) => canEatAt(food, meal, satiation))
    .map((meal) => suggest("growth", meal.command, { kind: "to-pay", meal, boon }, worth));
}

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
/** The most turns that are worth waiting on the stairs, to be hungry enough for meat. */
const LONGEST_WAIT = 120;
/** More of one meal than any offer could use. */
const MOST_SERVINGS = 100;

export interface GrowthPlan extends Pick<GrowthReason, "boon" | "price"> {
  readonly worth: number;
  /** Part of the price comes from meat that would otherwise rot. */
  readonly racesRot: boolean;
}

/** The best boon on offer, if it should be bought with what is at hand. `reserve` is the food to keep back. */
export function growthPlan(food: FoodAtHand, reserve?: number): GrowthPlan | undefined {
  const offers = food.offers
    .map(({ boon, price }) => ({ boon, price, worth: boonWorth(food, boon), racesRot: false }))
    .sort(byWorth);
  const [best] = offers;
  if (best === undefined || best.price === 0) return best;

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

/** The meal that brings a price nearer, and the turns to wait for it. A short wait for meat beats opening the pack. */
function nextMeal(
  food: FoodAtHand,
  meals: readonly Meal[],
  satiation: number,
  needed: number,
): { meal: Meal; wait: number } | undefined {
  const wait = Math.max(0, Math.ceil((satiation - meatLimit(food)) / food.hungerRate));
  const meal = meals.find((each) => {
    if (!isMeatMeal(each)) return satiation + each.odds.gain <= food.maxSatiation + MOST_SPILT;
    const isWorthTheWait =
      wait <= LONGEST_WAIT &&
      wait + SPARE_TURNS < shelfLife(food, each) &&
      meatLimit(food) + each.odds.gain > needed;
    return wait === 0 || isWorthTheWait;
  });
  return meal && { meal, wait: isMeatMeal(meal) ? wait : 0 };
}

function satiationNeeded({ species, hungerRate, canStarve }: FoodAtHand, price: number): number {
  return (
    price + (canStarve ? STARVATION.abilityMargin + TURNS_LEFT * hungerRate : SPECIES[species].satiation[0])
  );
}

/** Rehearses eating and paying. It gives what stomach and pack would then hold, or null if a price cannot be met. */
function foodLeftAfter(food: FoodAtHand, prices: readonly number[]): number | null {
  const servings = payingMeals(food).flatMap((meal) =>
    Array<Meal>(Math.min(meal.servings.mean, MOST_SERVINGS)).fill(meal),
  );
  let { satiation } = food.eater;
  for (const price of prices) {
    const needed = satiationNeeded(food, price);
    while (satiation < needed) {
      const next = nextMeal(food, servings, satiation, needed);
      if (next === undefined) return null;
      servings.splice(servings.indexOf(next.meal), 1);
      satiation += expectedGain(next.meal.odds) - next.wait * food.hungerRate;
    }
    satiation -= price;
  }
  // The meat that is left counts only if there will be room for it in time.
  for (const meal of servings) {
    const rots = isMeatMeal(meal) && satiation - shelfLife(food, meal) * food.hungerRate > meatLimit(food);
    if (!rots) satiation += expectedGain(meal.odds);
  }
  return satiation;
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
  const next = nextMeal(food, payingMeals(food), satiation, satiationNeeded(food, price));
  if (next === undefined) return [];
  const { meal, wait } = next;
  if (wait > 0)
    return [suggest("growth", { type: "rest", turns: wait }, { kind: "wait-to-eat", turns: wait }, worth)];
  return [suggest("growth", meal.command, { kind: "to-pay", meal, boon }, worth)];
}

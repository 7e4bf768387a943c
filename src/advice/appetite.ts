/** What a serving is worth, and how many there will be room for. */
import { GROWTH } from "../content/boons.js";
import { HUNGER_STATES, STARVATION } from "../content/hunger.js";
import { CHUNK, DECAY } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import type { Hazard, MealOdds } from "../engine/core/meal.js";
import { probability } from "../engine/dice.js";
import { isEdibleLater } from "../engine/food/eater.js";
import { chunkOdds, expectedGain, wantsChunks } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";

/** The satiation that a player would give to be spared each lasting harm. */
const HAZARD_PRICES: Readonly<Record<Exclude<Hazard, "sickness">, number>> = {
  poison: 400,
  rot: 600,
  mutation: 600,
  "bad-mutation": 1200,
};

const MEAN_SICK_TURNS = (CHUNK.sickTurns[0] + CHUNK.sickTurns[1]) / 2;
/** The share of a sickness in which even an unhurt player comes to miss the healing. */
const SICKNESS_FELT = 0.4;
const PIETY_PRICE = 150;
const PENANCE_PRICE = 100;
/** What the boon in a unique's flesh is worth. */
export const BOON_WORTH = 2000;

/** Turns kept in hand when racing the rot, for a fight or a slow step. */
const SPARE_TURNS = 5;

export function isMeatMeal({ item }: Meal): boolean {
  return item?.class === "chunk" || item?.class === "corpse";
}

/** Nothing but a full stomach stands between the player and this meal. */
export function isWithinReach({ refusal, servingRefusal }: Meal): boolean {
  return isEdibleLater(refusal) && isEdibleLater(servingRefusal);
}

export function feedsNow({ command, refusal, servingRefusal }: Meal): boolean {
  return command.type !== "buy" && refusal === null && servingRefusal === null;
}

export function isAllButStarving({ canStarve, eater, hungerRate }: FoodAtHand): boolean {
  return canStarve && eater.satiation - SPARE_TURNS * hungerRate <= HUNGER_STATES.starving.upTo;
}

export function isAboutToFaint({ canStarve, eater }: FoodAtHand): boolean {
  return canStarve && eater.satiation < STARVATION.warnUnder;
}

/** Turns until satiation has fallen to a mark, at the present rate. */
export function turnsUntil({ eater, hungerRate }: FoodAtHand, mark: number): number {
  return Math.max(0, Math.ceil((eater.satiation - mark) / Math.max(1, hungerRate)));
}

export function turnsToEat(meal: Meal): number {
  return meal.preparation + meal.odds.turns;
}

/** The part of a gain that would pass the cap. */
export function overflow({ eater, maxSatiation }: FoodAtHand, gain: number): number {
  return Math.max(0, eater.satiation + gain - maxSatiation);
}

/** Sickness stops healing, so its price is the food burnt in waiting for it to pass. */
function hazardPrice(food: FoodAtHand, hazard: Hazard): number {
  if (hazard !== "sickness") return HAZARD_PRICES[hazard];
  if (food.eater.undead) return 0;
  return MEAN_SICK_TURNS * food.hungerRate * Math.min(1, SICKNESS_FELT + 1 - food.hp / food.maxHp);
}

export function riskPrice(food: FoodAtHand, odds: MealOdds): number {
  return odds.hazard === null ? 0 : (1 - probability(odds.safe)) * hazardPrice(food, odds.hazard);
}

/** The expected gain of one serving, less its risks, any sin, and the food burnt in getting it down. */
export function servingWorth(food: FoodAtHand, meal: Meal): number {
  const { odds, sin } = meal;
  const sinPrice = sin === null ? 0 : sin.piety * PIETY_PRICE + sin.penance * PENANCE_PRICE;
  const boon = meal.item?.boon === undefined ? 0 : BOON_WORTH;
  return expectedGain(odds) + boon - riskPrice(food, odds) - sinPrice - turnsToEat(meal) * food.hungerRate;
}

/** Turns for which meat stays worth eating. A strong stomach gets the rotten half of its life too. */
export function shelfLife(food: FoodAtHand, { item }: Meal): number {
  const left = item?.decaysIn ?? 0;
  const body = item?.of === undefined ? undefined : MONSTERS[item.of].body;
  if (item?.rotten === true || body === undefined) return left;
  const rotten = chunkOdds(food.eater, body.meat, true);
  return expectedGain(rotten) > riskPrice(food, rotten) ? left + DECAY.meatGone - DECAY.rotten : left;
}

/** The highest satiation at which a chunk can be eaten and none of it is lost. */
export function meatLimit({ eater, maxSatiation }: FoodAtHand): number {
  if (!wantsChunks(eater)) return HUNGER_STATES.hungry.upTo;
  return Math.min(HUNGER_STATES["very-full"].upTo, maxSatiation - CHUNK.nutrition);
}

/** The room that paying for the boons on offer would make, if the stairs can be reached within some turns. */
function roomFromPaying(food: FoodAtHand, turns: number): number {
  const { offers } = food;
  if (offers.length === 0 || turns === 0 || (food.stairsSteps ?? Infinity) + SPARE_TURNS > turns) return 0;
  return offers.reduce((sum, { price }, index) => sum + price + index * GROWTH.priceRise, 0);
}

/** How many chunks there will be room for within some turns, after `eatenFirst` of other food. */
export function roomWithin(food: FoodAtHand, turns: number, eatenFirst = 0): number {
  const spent = turns * food.hungerRate + roomFromPaying(food, turns);
  const room = meatLimit(food) - (food.eater.satiation + eatenFirst - spent);
  return room < 0 ? 0 : Math.floor(room / CHUNK.nutrition) + 1;
}

/** How many servings of some meat there will be room for before it spoils. */
export function appetiteFor(food: FoodAtHand, meal: Meal, eatenFirst = 0): number {
  return roomWithin(food, Math.max(0, shelfLife(food, meal) - SPARE_TURNS), eatenFirst);
}

export function isGoodMeat(food: FoodAtHand, meal: Meal): boolean {
  return isMeatMeal(meal) && isWithinReach(meal) && meal.sin === null && servingWorth(food, meal) > 0;
}

/** The carried chunks, at least as safe as some other meat, that will be eaten before they spoil. */
export function chunksCarried(food: FoodAtHand, asSafeAs?: Meal): number {
  const safety = asSafeAs === undefined ? 0 : probability(asSafeAs.odds.safe);
  return food.meals
    .filter((meal) => meal.where === "pack" && meal.item?.class === "chunk")
    .filter((meal) => probability(meal.odds.safe) >= safety && isGoodMeat(food, meal))
    .reduce((sum, meal) => sum + Math.min(meal.servings.mean, appetiteFor(food, meal)), 0);
}

/** The most that any meat at hand would lose by spoiling, because this meal had taken its place. */
export function meatDisplaced(food: FoodAtHand, meal: Meal): number {
  let worst = 0;
  for (const meat of food.eater.feedsOn === "food" ? food.meals : []) {
    if (meat === meal || !isGoodMeat(food, meat)) continue;
    const eaten = (first: number): number => Math.min(meat.servings.mean, appetiteFor(food, meat, first));
    worst = Math.max(worst, (eaten(0) - eaten(meal.odds.gain)) * servingWorth(food, meat));
  }
  return worst;
}

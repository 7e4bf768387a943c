/** Food that is not in the pack: whether to take it along, and whether it is worth the walk. */
import { STARVATION } from "../content/hunger.js";
import { DECAY } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import type { Command } from "../engine/commands/command.js";
import { isEdibleLater } from "../engine/food/eater.js";
import { chunkOdds, expectedGain } from "../engine/food/odds.js";
import { burdenAt } from "../engine/player/burden.js";
import type { DistantFood, FoodAtHand, FoodSituation, Meal } from "../engine/view/food-situation.js";
import {
  appetiteFor,
  chunksCarried,
  isAllButStarving,
  isGoodMeat,
  isMeatMeal,
  servingWorth,
  shelfLife,
} from "./appetite.js";
import { priceOfHarm } from "./danger.js";
import { weighMeal } from "./meals.js";
import { LEAST_MEAL } from "./provisions.js";
import { type Suggestion, byWorth, suggest } from "./suggestion.js";
import { reserves, valueOfFood } from "./supplies.js";

/** The walk is paid for three times: there, back, and once more so that a long one has to pay by more. */
const WALKS = 3;
const LEAST_WORTH = 100;
/** Turns kept in hand for what may happen on the way. It also keeps a close call from flipping as the player walks. */
const DELAY = 10;

/** Picking up food from underfoot, if it will be eaten and brings no burden. */
export function takingAlong(food: FoodAtHand, meal: Meal): Suggestion[] {
  const { item, odds } = meal;
  if (item === null || meal.where === "pack" || item.price !== undefined) return [];
  const fits = (count: number): boolean =>
    burdenAt(food.mass + count * item.mass, food.capacity) === "unburdened";
  const wanted = servingsWanted(food, meal);
  if (wanted < 1 || !fits(1)) return [];
  const count = fits(wanted) ? wanted : 1;
  const command = { type: "pickup", item: item.id, ...(count < item.count && { count }) } as const;
  return [suggest("fetch", command, { kind: "take-along", meal }, count * expectedGain(odds))];
}

function servingsWanted(food: FoodAtHand, meal: Meal): number {
  const { item, odds, sin, servingRefusal } = meal;
  if (item === null || item.class === "corpse" || sin !== null || !isEdibleLater(servingRefusal)) return 0;
  if (item.class !== "chunk")
    return expectedGain(odds) >= LEAST_MEAL && servingWorth(food, meal) > 0 ? item.count : 0;
  if (!isGoodMeat(food, meal)) return 0;
  return Math.min(item.count, Math.floor(appetiteFor(food, meal) - chunksCarried(food, meal)));
}

/** The walks to food that pay, best first. Someone Starving takes the nearest, since only turns count then. */
export function walksToFood(situation: FoodSituation): Suggestion[] {
  const walks = situation.afar.flatMap((square) => walksTo(situation, square).slice(0, 1));
  return isAllButStarving(situation) ? walks : walks.sort(byWorth);
}

function walksTo(food: FoodAtHand, square: DistantFood): Suggestion[] {
  const { eater, hungerRate, canStarve } = food;
  const walk = square.steps * hungerRate;
  // Turning back to another level is for someone who has nothing left.
  if (square.place !== food.place && (!canStarve || reserves(food) >= LEAST_MEAL)) return [];
  if (canStarve && eater.satiation - walk < STARVATION.dieUnder) return [];

  const turns = square.steps === 1 ? 0 : square.steps + DELAY;
  const lasting = square.meals.filter((meal) => !isMeatMeal(meal) || shelfLife(food, meal) > turns);
  const later = lasting.map((meal) => aged(food, meal, turns));
  const there: FoodAtHand = {
    ...food,
    eater: { ...eater, satiation: eater.satiation - walk },
    threatDistance: null,
    meals: [...food.meals.filter(({ where }) => where === "pack"), ...later],
    bottling: [],
    stairsSteps:
      food.offers.length > 0 && later.some(isMeatMeal) ? square.steps + (food.stairsSteps ?? 0) : null,
  };
  const price = WALKS * walk + priceOfHarm(food, square.toll);
  return lasting
    .flatMap((meal, index) => {
      const gain = yieldOf(there, later[index] ?? meal);
      if (gain <= 0 || valueOfFood(food, gain) - price < LEAST_WORTH) return [];
      return suggest("fetch", commandTo(food, square), { kind: "fetch", food: square, meal }, gain - walk);
    })
    .sort(byWorth);
}

export function commandTo({ place }: FoodAtHand, { way, steps, x, y, place: goal }: DistantFood): Command {
  if (way !== null && steps === 1) return { type: "move", direction: way };
  return { type: "travel", to: { ...(goal !== place && { place: goal }), at: { x, y } } };
}

/** A meal as it will be some turns from now. */
export function aged({ eater }: FoodAtHand, meal: Meal, turns: number): Meal {
  const { item } = meal;
  if (item?.decaysIn === undefined) return meal;
  const decaysIn = item.decaysIn - turns;
  const body = item.of === undefined ? undefined : MONSTERS[item.of].body;
  if (decaysIn > 0 || item.rotten === true || body === undefined)
    return { ...meal, item: { ...item, decaysIn } };
  const rotten = { ...item, rotten: true, decaysIn: decaysIn + DECAY.meatGone - DECAY.rotten };
  return { ...meal, item: rotten, odds: chunkOdds(eater, body.meat, true) };
}

/** All that a meal would give someone who stood over it. */
export function yieldOf(there: FoodAtHand, meal: Meal): number {
  const { advised, worth } = weighMeal(there, meal);
  if (!advised) return takingAlong(there, meal)[0]?.worth ?? 0;
  if (meal.command.type === "buy") return worth;
  const cuts = isMeatMeal(meal) && there.eater.feedsOn === "food";
  const room = cuts ? Math.max(1, appetiteFor(there, meal) - chunksCarried(there, meal)) : Infinity;
  return servingWorth(there, meal) * Math.min(meal.servings.mean, room);
}

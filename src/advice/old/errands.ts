/** Food that is not in the pack: whether to take it along, and whether it is worth the walk. */
import { STARVATION } from "../../content/hunger.js";
import { DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { isEdibleLater } from "../../engine/food/eater.js";
import { chunkOdds, expectedGain } from "../../engine/food/odds.js";
import { burdenAt } from "../../engine/player/burden.js";
import type { DistantFood, FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { isSureHarm } from "./blood.js";
import { reserves } from "./costs.js";
import { appraise, toMove } from "./judge.js";
import { LEAST_MISTAKE, type Move } from "./judgement.js";
import { servingsCarried } from "./meat.js";
import { LEAST_MEAL } from "./provisions.js";
import { appetiteFor, isGoodMeat, isMeatMeal, isPressed, servingWorth, shelfLife } from "./worth.js";

export interface Errand {
  readonly food: DistantFood;
  /** What to do on arriving. */
  readonly move: Move;
  /** What it brings, less the walk. */
  readonly worth: number;
}

/** The walk is paid for twice, since it may lead away from where the player was going. */
const THERE_AND_BACK = 2;
/** Turns kept in hand for what may happen on the way. It also keeps a close call from flipping as the player walks. */
const DELAY = 10;

/** Picking up food from underfoot, if it will be eaten and brings no burden. */
export function takingAlong(situation: FoodSituation, meal: Meal): Move | null {
  const { item, odds } = meal;
  if (item === null || meal.where === "pack" || item.price !== undefined) return null;
  if (burdenAt(situation.mass + item.mass, situation.capacity) !== "unburdened") return null;
  const room = (count: number): boolean =>
    burdenAt(situation.mass + count * item.mass, situation.capacity) === "unburdened";
  const wanted = servingsWanted(situation, meal);
  if (wanted < 1) return null;
  const count = room(wanted) ? wanted : 1;
  const command = { type: "pickup", item: item.id, ...(count < item.count && { count }) } as const;
  return { command, reason: "take-along", meal, item, worth: Math.round(count * expectedGain(odds)) };
}

function servingsWanted(situation: FoodSituation, meal: Meal): number {
  const { item, odds, sin, servingRefusal } = meal;
  if (item === null || item.class === "corpse" || sin !== null || !isEdibleLater(servingRefusal)) return 0;
  if (item.class !== "chunk") {
    return expectedGain(odds) >= LEAST_MEAL && servingWorth(situation, meal) > 0 ? item.count : 0;
  }
  if (!isGoodMeat(situation, meal)) return 0;
  const carried = servingsCarried(withPackAnd(situation, []), meal);
  return Math.min(item.count, Math.floor(appetiteFor(situation, meal) - carried));
}

function withPackAnd(situation: FoodSituation, meals: readonly Meal[]): FoodSituation {
  return { ...situation, meals: [...situation.meals.filter(({ where }) => where === "pack"), ...meals] };
}

/** The best walk to food, if any pays. Someone Starving takes the nearest meal, since only turns count then. */
export function bestErrand(situation: FoodSituation): Errand | null {
  const errands = squaresKnown(situation).flatMap((food) => errandTo(situation, food) ?? []);
  const merit = ({ food, worth }: Errand): number => (isPressed(situation) ? -food.steps : worth);
  return errands.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

/** A recording of the first release knows only of the corpses one step away, and not in which direction. */
export function squaresKnown({ afar }: FoodSituation): readonly DistantFood[] {
  return afar;
}

function errandTo(situation: FoodSituation, food: DistantFood): Errand | null {
  const { eater, hungerRate, canStarve } = situation;
  const walk = food.steps * hungerRate;
  // Turning back to another level is for someone who has nothing left.
  if (food.place !== situation.place && (!canStarve || reserves(situation) >= LEAST_MEAL)) return null;
  if (canStarve && eater.satiation - walk < STARVATION.dieUnder) return null;
  const turns = food.steps === 1 ? 0 : food.steps + DELAY;
  const lasting = food.meals.filter((meal) => !isMeatMeal(meal) || shelfLife(situation, meal) > turns);
  const later = new Map(lasting.map((meal) => [aged(situation, meal, turns), meal]));
  const there: FoodSituation = {
    ...withPackAnd(situation, [...later.keys()]),
    eater: { ...eater, satiation: eater.satiation - walk },
    bottling: [],
  };
  const errands = [...later].flatMap(([meal, asNow]) => {
    const move = moveOnArriving(there, meal);
    if (move === null) return [];
    const worth = Math.round(yieldOf(there, meal, move) - THERE_AND_BACK * walk);
    return { food, move: { ...move, meal: asNow, item: asNow.item }, worth };
  });
  const [best] = errands.sort((one, other) => other.worth - one.worth);
  // A long walk has to pay by more than a short one does, except for the Starving.
  const least = LEAST_MISTAKE + (isPressed(situation) ? 0 : walk);
  return best !== undefined && best.worth >= least ? best : null;
}

/** A meal as it will be some turns from now. */
export function aged({ eater }: FoodSituation, meal: Meal, turns: number): Meal {
  const { item } = meal;
  if (item?.decaysIn === undefined) return meal;
  const decaysIn = item.decaysIn - turns;
  const body = item.of === undefined ? undefined : MONSTERS[item.of].body;
  if (decaysIn > 0 || item.rotten === true || body === undefined)
    return { ...meal, item: { ...item, decaysIn } };
  const rotten = { ...item, rotten: true, decaysIn: decaysIn + DECAY.meatGone - DECAY.rotten };
  return { ...meal, item: rotten, odds: chunkOdds(eater, body.meat, true) };
}

function moveOnArriving(there: FoodSituation, meal: Meal): Move | null {
  const appraisal = appraise(there, meal);
  return appraisal.sound && !isSureHarm(there, meal) ? toMove(appraisal) : takingAlong(there, meal);
}

/** All that the square gives, where the move's own worth is that of one serving. */
export function yieldOf(there: FoodSituation, meal: Meal, { reason, worth }: Move): number {
  if (reason === "take-along" || reason === "best-buy") return worth;
  const cuts = isMeatMeal(meal) && there.eater.feedsOn === "food";
  const room = cuts ? Math.max(1, appetiteFor(there, meal)) : meal.servings.mean;
  return servingWorth(there, meal) * Math.min(meal.servings.mean, room);
}

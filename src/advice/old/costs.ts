/** Whether the stomach can pay for a spell, an ability or a rage. */
import type { Range } from "../../content/basics.js";
import { FOOD_COSTS, HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import { BERSERK } from "../../content/statuses.js";
import { isEdibleLater } from "../../engine/food/eater.js";
import { expectedGain } from "../../engine/food/odds.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { Mistake } from "./judgement.js";
import { isMeatMeal, isWithinReach, servingWorth } from "./worth.js";

export interface CostVerdict {
  readonly affordable: boolean;
  /** `faints`: it could leave the player fainting. `no-reserve`: it could leave them near that, with no food. */
  readonly reason: "affordable" | "faints" | "no-reserve";
  /** The lowest satiation that it could leave. */
  readonly lowest: number;
  /** What it takes on average. */
  readonly cost: number;
}

export interface RageVerdict extends CostVerdict {
  readonly mistake: Mistake | null;
}

/** The expected satiation in everything at hand that the player could eat and should. */
export function reserves(situation: FoodSituation): number {
  return situation.meals
    .filter((meal) => meal.item !== null && meal.command.type !== "buy" && isWithinReach(meal))
    .filter((meal) => servingWorth(situation, meal) > 0)
    .reduce((sum, meal) => sum + expectedGain(meal.odds) * meal.servings.mean, 0);
}

/** What the food and drink in the pack would give this player, leaving out meat, which will not keep. */
export function larderOf({ meals }: FoodSituation): number {
  const kept = meals.filter(
    (meal) => meal.where === "pack" && !isMeatMeal(meal) && isEdibleLater(meal.servingRefusal),
  );
  return Math.round(kept.reduce((sum, { odds, servings }) => sum + expectedGain(odds) * servings.mean, 0));
}

/** Food for fewer turns than this is short: it will not see the player through another level. */
const SHORT_TURNS = 600;

/** Whether the stomach and the pack together would be short, once `spent` had gone. */
export function isShort(situation: FoodSituation, spent = 0): boolean {
  const spare = situation.eater.satiation + reserves(situation) - spent - HUNGER_STATES.starving.upTo;
  return situation.canStarve && spare < SHORT_TURNS * situation.hungerRate;
}

export function judgeCost(situation: FoodSituation, [least, most]: Range): CostVerdict {
  const lowest = situation.eater.satiation - most;
  const reason = shortfall(situation, lowest);
  return { affordable: reason === "affordable", reason, lowest, cost: Math.round((least + most) / 2) };
}

/** `price` is what starting the rage costs: an ability's range, a spell's cost, or nothing for a potion. */
export function judgeRage(situation: FoodSituation, price: Range = [0, 0]): RageVerdict {
  const fighting = BERSERK.turns[1] * (situation.hungerRate + FOOD_COSTS.melee);
  const verdict = judgeCost(situation, [
    price[0] + FOOD_COSTS.berserk,
    price[1] + FOOD_COSTS.berserk + fighting,
  ]);
  return {
    ...verdict,
    mistake: verdict.affordable ? null : { kind: "unaffordable-rage", cost: verdict.cost },
  };
}

function shortfall(situation: FoodSituation, lowest: number): CostVerdict["reason"] {
  if (!situation.canStarve) return "affordable";
  if (lowest < STARVATION.faintUnder) return "faints";
  return lowest + reserves(situation) <= HUNGER_STATES["near-starving"].upTo ? "no-reserve" : "affordable";
}

/** What a purchase costs in the food that the same gold would have bought. */
import { expectedGain } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { LEAST_MISTAKE, type Mistake } from "./judgement.js";
import { isWithinReach } from "./worth.js";

/** Baskets that differ by less than this share are a matter of taste. */
const FAIR_SHARE = 0.15;

export function badBuy(situation: FoodSituation, ware: Meal): Mistake | null {
  const { gold = 0, meals } = situation;
  const shelf = meals.filter((meal) => meal.command.type === "buy" && gainOf(meal) > 0);
  const best = basket(shelf, gold);
  const cost = Math.round(best - gainOf(ware) - basket(shelf, gold - priceOf(ware), ware));
  if (gainOf(ware) === 0) return { kind: "bad-buy", cost: Math.max(LEAST_MISTAKE, cost) };
  return cost >= Math.max(LEAST_MISTAKE, best * FAIR_SHARE) ? { kind: "bad-buy", cost } : null;
}

function gainOf(ware: Meal): number {
  return isWithinReach(ware) && ware.sin === null ? expectedGain(ware.odds) : 0;
}

function priceOf({ item }: Meal): number {
  return Math.max(1, item?.price ?? 1);
}

/** The food that some gold buys, best bargain first, with one of `sold` already gone from the shelf. */
function basket(shelf: readonly Meal[], gold: number, sold?: Meal): number {
  const bargain = (ware: Meal): number => gainOf(ware) / priceOf(ware);
  let left = gold;
  let food = 0;
  for (const ware of [...shelf].sort((one, other) => bargain(other) - bargain(one))) {
    const stock = ware.servings.mean - Number(ware === sold);
    const count = Math.max(0, Math.min(stock, Math.floor(left / priceOf(ware))));
    left -= count * priceOf(ware);
    food += count * gainOf(ware);
  }
  return food;
}

/** A burden costs food on every turn. This finds the dead weight that would lift it. */
import { BURDENS } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { burdenAt } from "../../engine/player/burden.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { Move } from "./judgement.js";
import { appetiteFor, isGoodMeat, isWithinReach } from "./worth.js";

/** A burden, or gear that burns food, is weighed as if it would be carried for this many turns. */
export const TURNS_CARRIED = 100;

/** The satiation that each turn would save without the dead weight. */
export function burdenToll(situation: FoodSituation): number {
  const { mass, capacity, eater } = situation;
  if (eater.feedsOn === "nothing" || situation.cargo.length === 0) return 0;
  const spare = deadWeight(situation).reduce((sum, { weight }) => sum + weight, 0);
  return BURDENS[burdenAt(mass, capacity)].hunger - BURDENS[burdenAt(mass - spare, capacity)].hunger;
}

/** Dropping the heaviest dead weight, if shedding all of it would lighten the burden. */
export function shedding(situation: FoodSituation): Move | null {
  const toll = burdenToll(situation);
  if (toll === 0) return null;
  const { item, count } = deadWeight(situation).reduce((heaviest, next) =>
    next.weight > heaviest.weight ? next : heaviest,
  );
  const command = { type: "drop", item: item.id, count } as const;
  return { command, reason: "dead-weight", meal: null, item, worth: toll * TURNS_CARRIED };
}

/** How many of each carried thing the player will never miss, and what those weigh. */
function deadWeight(situation: FoodSituation): { item: ItemView; count: number; weight: number }[] {
  const meals = new Map(situation.meals.map((meal) => [meal.item?.id, meal]));
  const blade = lightestBlade(situation.cargo);
  return situation.cargo.map((item) => {
    const count = item === blade ? 0 : spareCount(situation, item, meals.get(item.id));
    return { item, count, weight: count * item.mass };
  });
}

function spareCount(situation: FoodSituation, item: ItemView, meal: Meal | undefined): number {
  switch (item.class) {
    case "skeleton":
    case "armour":
    case "missile":
    case "weapon":
      return item.count;
    case "food":
      return meal !== undefined && isWithinReach(meal) ? 0 : item.count;
    case "corpse":
    case "chunk": {
      const wanted = meal !== undefined && isGoodMeat(situation, meal) ? appetiteFor(situation, meal) : 0;
      return Math.max(0, item.count - wanted);
    }
    default:
      return 0;
  }
}

/** A knife is worth its weight for butchering. Anything heavier is only a spare weapon. */
function lightestBlade(cargo: readonly ItemView[]): ItemView | undefined {
  const blades = cargo.filter(({ item }) => item !== null && ITEMS[item].gear?.sharp === true);
  return blades.sort((one, other) => one.mass - other.mass)[0];
}

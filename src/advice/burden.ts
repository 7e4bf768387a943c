/** A burden costs food on every turn. This finds the dead weight that would lift it. */
import { BURDENS } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import type { ItemView } from "../engine/core/item-view.js";
import { burdenAt } from "../engine/player/burden.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { Move } from "./judgement.js";
import { appetiteFor, isGoodMeat, isWithinReach } from "./worth.js";

/** A burden is weighed as if it would be carried for this many turns. */
const TURNS_CARRIED = 100;

/** The satiation that each turn would save without the dead weight. */
export function burdenToll(situation: FoodSituation): number {
  const { mass, capacity, cargo, eater } = situation;
  if (eater.feedsOn === "nothing") return 0;
  const spare = cargo.reduce((sum, item) => sum + item.mass * spareCount(situation, item), 0);
  return BURDENS[burdenAt(mass, capacity)].hunger - BURDENS[burdenAt(mass - spare, capacity)].hunger;
}

/** Dropping the heaviest dead weight, if shedding all of it would lighten the burden. */
export function shedding(situation: FoodSituation): Move | null {
  const toll = burdenToll(situation);
  if (toll === 0) return null;
  const weight = (item: ItemView): number => item.mass * spareCount(situation, item);
  const item = situation.cargo.reduce((heaviest, next) =>
    weight(next) > weight(heaviest) ? next : heaviest,
  );
  const command = { type: "drop", item: item.id, count: spareCount(situation, item) } as const;
  return { command, reason: "dead-weight", meal: null, item, worth: toll * TURNS_CARRIED };
}

/** How many of a carried thing the player will never miss. */
function spareCount(situation: FoodSituation, item: ItemView): number {
  const meal = situation.meals.find((offer) => offer.item?.id === item.id);
  switch (item.class) {
    case "skeleton":
    case "armour":
    case "missile":
      return item.count;
    case "weapon":
      return item === lightestBlade(situation.cargo) ? 0 : item.count;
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

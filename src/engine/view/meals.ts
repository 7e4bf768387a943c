/** Each way to gain satiation, worked out by the rules that would apply. */
import { HERBS } from "../../content/foods.js";
import { GODS, ZINS_MEAL } from "../../content/gods.js";
import { ITEMS, type ItemClass } from "../../content/items.js";
import { BUTCHERY } from "../../content/meat.js";
import { FOUNTAIN_DRYING, POTIONS } from "../../content/potions.js";
import { drainOdds } from "../actions/bloodletting.js";
import { sinOfDrinking } from "../actions/drinking.js";
import { servingOdds, sinOfEating } from "../actions/eating.js";
import { bushHere, herbsPerStage, stageOf } from "../actions/harvesting.js";
import { planAction } from "../actions/plan-step.js";
import { mealRefusal } from "../actions/praying.js";
import type { StepCommand } from "../commands/command.js";
import { reasonOf } from "../commands/plan.js";
import type { MealOdds } from "../core/meal.js";
import type { Item } from "../core/state.js";
import type { World } from "../core/world.js";
import { probability } from "../dice.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { type Eater, certain, foodOdds, potionOdds } from "../food/odds.js";
import { chunkYield, exactly } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { bodyOf, foodOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { itemsUnderfoot } from "../items/pack.js";
import { terrainAt } from "../map/grid.js";
import type { Meal } from "./food-situation.js";

export const FOODSTUFFS: readonly ItemClass[] = ["food", "chunk", "corpse", "potion"];

/** One serving that is ready now, unless `details` says otherwise. */
function meal(world: World, command: StepCommand, odds: MealOdds, details: Partial<Meal>): Meal {
  return {
    command,
    item: details.item ?? null,
    where: details.where ?? "floor",
    odds,
    servings: details.servings ?? exactly(1),
    preparation: details.preparation ?? 0,
    refusal: details.refusal ?? reasonOf(planAction(world, command)),
    servingRefusal: details.servingRefusal ?? null,
    sin: details.sin ?? null,
  };
}

export function mealsAtHand(world: World): Meal[] {
  const eater = eaterOf(world.player);
  return [
    ...world.player.pack.map((item) => mealIn(world, eater, item, "pack")),
    ...itemsUnderfoot(world).map((item) => mealIn(world, eater, item, "floor")),
    ...mealsWithoutItem(world, eater),
  ].filter((each) => each !== undefined);
}

export function mealIn(world: World, eater: Eater, item: Item, where: Meal["where"]): Meal | undefined {
  const { player, turn } = world;
  const { potion, class: itemClass } = ITEMS[item.kind];
  if (!FOODSTUFFS.includes(itemClass)) return undefined;
  const food = item.kind === "chunk" ? "chunk" : foodOf(item);
  const forSale = item.price !== undefined;
  const feeds = potion?.nutrition !== undefined && (forSale || isKnown(player, item.kind));
  if (item.kind === "corpse") return corpseMeal(world, eater, item, where);
  if (food === undefined && !feeds) return undefined;

  const use = potion === undefined ? "eat" : "quaff";
  const odds = potion === undefined ? servingOdds(eater, item, turn) : potionOdds(eater, potion);
  const drinkingRefusal = eater.feedsOn === "nothing" ? "cannot-drink" : null;
  return meal(world, { type: forSale ? "buy" : use, item: item.id }, odds, {
    item: viewItem(world, item),
    where,
    servings: exactly(item.count),
    preparation: forSale ? 1 : 0,
    servingRefusal: food === undefined ? drinkingRefusal : eatingRefusal(eater, food),
    sin: potion === undefined ? sinOfEating(player, item) : sinOfDrinking(player, potion),
  });
}

function corpseMeal(world: World, eater: Eater, corpse: Item, where: Meal["where"]): Meal | undefined {
  const { player, turn } = world;
  const body = bodyOf(corpse);
  if (body === undefined || corpse.of === undefined) return undefined;
  const item = viewItem(world, corpse);
  if (eater.feedsOn === "blood") {
    return meal(world, { type: "drain", item: corpse.id }, drainOdds(player, corpse.of, body), {
      item,
      where,
    });
  }
  return meal(world, { type: "butcher", item: corpse.id }, servingOdds(eater, corpse, turn), {
    item,
    where,
    servings: chunkYield(body.mass),
    preparation: BUTCHERY.turns - (corpse.work ?? 0),
    servingRefusal: eatingRefusal(eater, "chunk"),
    sin: sinOfEating(player, corpse),
  });
}

/** A blood fountain, a herb bush, and Zin's meal. */
function mealsWithoutItem(world: World, eater: Eater): Meal[] {
  const { player, level, turn } = world;
  const meals: Meal[] = [];
  const bush = bushHere(world);
  if (terrainAt(level, player.at) === "blood-fountain") meals.push(fountainMeal(world, eater));
  if (bush !== undefined) meals.push(bushMeal(world, eater, stageOf(bush, turn)));
  if (player.religion !== null && GODS[player.religion.god].feedsTheStarving) {
    const odds = certain(Math.max(0, ZINS_MEAL.satiation - player.satiation), 1);
    const refusal = mealRefusal(player);
    meals.push(meal(world, { type: "pray" }, odds, refusal === null ? {} : { refusal }));
  }
  return meals;
}

export function fountainMeal(world: World, eater: Eater): Meal {
  const blood = POTIONS["potion-of-blood"];
  const mean = 1 / probability(FOUNTAIN_DRYING["blood-fountain"]);
  return meal(world, { type: "drink" }, potionOdds(eater, blood), {
    servings: { min: 1, mean, max: Math.ceil(mean * 2) },
    sin: sinOfDrinking(world.player, blood),
  });
}

export function bushMeal(world: World, eater: Eater, stage: number): Meal {
  const mean = stage * herbsPerStage(world.player);
  return meal(world, { type: "harvest" }, foodOdds(eater, HERBS.uncursed), {
    servings: { min: stage, mean, max: mean === stage ? stage : Math.ceil(mean * 2) },
    preparation: 1,
    servingRefusal: eatingRefusal(eater, HERBS.uncursed),
  });
}

/** Every way to gain satiation from where the player stands, worked out by the rules that would apply. */
import { HERBS } from "../../content/foods.js";
import { GODS, ZINS_MEAL } from "../../content/gods.js";
import { ITEMS } from "../../content/items.js";
import { BUTCHERY } from "../../content/meat.js";
import { FOUNTAIN_DRYING, POTIONS } from "../../content/potions.js";
import { SPECIES } from "../../content/species.js";
import { drainOdds } from "../actions/bloodletting.js";
import { sinOfDrinking } from "../actions/drinking.js";
import { servingOdds, sinOfEating } from "../actions/eating.js";
import { bushHere, herbsPerStage, stageOf } from "../actions/harvesting.js";
import { planStep } from "../actions/plan-step.js";
import { mealRefusal } from "../actions/praying.js";
import type { StepCommand } from "../commands/command.js";
import { reasonOf } from "../commands/plan.js";
import type { MealOdds } from "../core/meal.js";
import type { Item } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { probability } from "../dice.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { hungerParts, hungerRate } from "../food/metabolism.js";
import { type Eater, certain, foodOdds, potionOdds } from "../food/odds.js";
import { canStarve } from "../food/satiation.js";
import { bottleYield, chunkYield, exactly } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { bodyOf, foodOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { itemsUnderfoot } from "../items/pack.js";
import { distanceBetween, isFirm, terrainAt } from "../map/grid.js";
import { monstersInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { burdenOf, capacity, carriedMass } from "../player/burden.js";
import { maxHp } from "../player/figures.js";
import type { FoodSituation, Meal } from "./food-situation.js";

export function describeFood(world: World): FoodSituation {
  const { player, level } = world;
  const eater = eaterOf(player);
  const underfoot = itemsUnderfoot(world);
  const threat = monstersInSight(world).find((monster) => isThreat(world, monster));
  const cargo = burdenOf(player) === "unburdened" ? [] : player.pack.filter(({ equipped }) => !equipped);
  return {
    turn: world.turn,
    place: level.place,
    species: player.species,
    level: player.level,
    eater,
    maxSatiation: SPECIES[player.species].satiation[1],
    hungerRate: hungerRate(player),
    hungerParts: hungerParts(player),
    canStarve: canStarve(player),
    hp: player.hp,
    maxHp: maxHp(player),
    rot: player.rot,
    mass: carriedMass(player),
    capacity: capacity(player),
    cargo: cargo.map((item) => viewItem(world, item)),
    tithe: player.religion?.tithe ?? 0,
    statuses: { ...player.statuses },
    threatDistance: threat === undefined ? null : distanceBetween(level, player.at, threat.at),
    meals: [
      ...player.pack.map((item) => mealIn(world, eater, item, "pack")),
      ...underfoot.map((item) => mealIn(world, eater, item, "floor")),
      ...mealsWithoutItem(world, eater),
    ].filter((each) => each !== undefined),
    beside: mealsBeside(world, eater),
    bottling:
      eater.feedsOn === "blood"
        ? [...player.pack, ...underfoot].flatMap((item) => bottlingOf(world, item))
        : [],
  };
}

/** One serving that is ready now, unless `details` says otherwise. */
function meal(world: World, command: StepCommand, odds: MealOdds, details: Partial<Meal>): Meal {
  return {
    command,
    item: details.item ?? null,
    where: details.where ?? "floor",
    odds,
    servings: details.servings ?? exactly(1),
    preparation: details.preparation ?? 0,
    refusal: details.refusal ?? reasonOf(planStep(world, command)),
    servingRefusal: details.servingRefusal ?? null,
    sin: details.sin ?? null,
  };
}

function mealIn(world: World, eater: Eater, item: Item, where: Meal["where"]): Meal | undefined {
  const { player, turn } = world;
  const { potion } = ITEMS[item.kind];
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

function mealsBeside(world: World, eater: Eater): Meal[] {
  const { player, level } = world;
  const meals: Meal[] = [];
  for (const { item, at } of level.items) {
    if (item.kind !== "corpse" || distanceBetween(level, player.at, at) !== 1) continue;
    if (!isFirm(level, at) || monsterAt(world, at) !== undefined) continue;
    const found = corpseMeal({ ...world, player: { ...player, at } }, eater, item, "floor");
    if (found !== undefined) meals.push(found);
  }
  return meals;
}

/** A blood fountain, a herb bush, and Zin's meal. */
function mealsWithoutItem(world: World, eater: Eater): Meal[] {
  const { player, level, turn } = world;
  const meals: Meal[] = [];
  if (terrainAt(level, player.at) === "blood-fountain") {
    const blood = POTIONS["potion-of-blood"];
    const mean = 1 / probability(FOUNTAIN_DRYING["blood-fountain"]);
    const servings = { min: 1, mean, max: Math.ceil(mean * 2) };
    meals.push(
      meal(world, { type: "drink" }, potionOdds(eater, blood), {
        servings,
        sin: sinOfDrinking(player, blood),
      }),
    );
  }
  const bush = bushHere(world);
  if (bush !== undefined) {
    const stage = stageOf(bush, turn);
    const mean = stage * herbsPerStage(player);
    meals.push(
      meal(world, { type: "harvest" }, foodOdds(eater, HERBS.uncursed), {
        servings: { min: stage, mean, max: mean === stage ? stage : Math.ceil(mean * 2) },
        preparation: 1,
        servingRefusal: eatingRefusal(eater, HERBS.uncursed),
      }),
    );
  }
  if (player.religion !== null && GODS[player.religion.god].feedsTheStarving) {
    const odds = certain(Math.max(0, ZINS_MEAL.satiation - player.satiation), 1);
    const refusal = mealRefusal(player);
    meals.push(meal(world, { type: "pray" }, odds, refusal === null ? {} : { refusal }));
  }
  return meals;
}

function bottlingOf(world: World, item: Item): FoodSituation["bottling"] {
  const body = item.kind === "corpse" ? bodyOf(item) : undefined;
  if (body === undefined || !planStep(world, { type: "bottle", item: item.id }).ok) return [];
  return [{ corpse: item.id, potions: bottleYield(body) }];
}

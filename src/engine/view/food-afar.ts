/** The food that the player knows of beyond the square underfoot. It is read from memory, never from the level. */
import { HUNGER_STATES } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { PLACES } from "../../content/places.js";
import { servingOdds } from "../actions/eating.js";
import { routeTo, stepsTo } from "../activities/routes.js";

import { copyWith } from "../core/copy.js";
import type { Item, Level } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { kindAt } from "../food/decay.js";
import { eaterOf, isEdibleLater } from "../food/eater.js";
import { type Eater, expectedGain } from "../food/odds.js";
import { isMeat } from "../items/item.js";
import { lyingAt } from "../items/pack.js";
import { type Cell, directionOf, distanceBetween, offsetBetween, pointOf, terrainCode } from "../map/grid.js";

import { believedItems, believedMonsters } from "../senses/memory.js";
import { trackerDue } from "../turn/arrivals.js";
import { tollOfWalking } from "./chase.js";
import type { DistantFood, Meal } from "./food-situation.js";
import { landmarksOn } from "./level-view.js";
import { FOODSTUFFS, bushMeal, fountainMeal, mealIn } from "./meals.js";

/** Each square takes room in the recording. */
const MOST_SQUARES = 5;
/** Food this many levels up or down may still be reached by someone Near Starving. */
const MOST_LEVELS_AWAY = 1;

export function foodAfar(world: World): DistantFood[] {
  const eater = eaterOf(world.player);
  if (eater.feedsOn === "nothing") return [];
  const { level, player } = world;
  const distanceTo = (at: Cell): number => distanceBetween(level, player.at, at);
  const onThisLevel = [...mealsBySquare(world, level, eater)]
    .filter(([at]) => at !== player.at)
    .sort(([one], [other]) => distanceTo(one) - distanceTo(other))
    .slice(0, MOST_SQUARES)
    .flatMap(([at, meals]) => distantFoodAt(world, at, meals) ?? []);
  const inNeed = eater.satiation <= HUNGER_STATES["near-starving"].upTo;
  return [...onThisLevel, ...(inNeed ? onOtherLevels(world, eater) : [])]
    .sort((one, other) => one.steps - other.steps)
    .slice(0, MOST_SQUARES);
}

function distantFoodAt(world: World, at: Cell, meals: readonly Meal[]): DistantFood | undefined {
  const { level, player } = world;
  const steps = stepsTo(world, level.place, at);
  if (
    steps === null ||
    believedMonsters(world).some((monster) => monster.at === at && monster.side !== "ally")
  )
    return undefined;
  const path = routeTo(world, at) ?? [];
  const toll = Math.round(tollOfWalking(world, path));
  const way = directionOf(offsetBetween(level, player.at, path[0] ?? at)) ?? null;
  return { place: level.place, ...pointOf(level, at), steps, way, toll, meals };
}

/** Food in a set piece is the prize of a wager, unless the player is on its level and has gone in already. */
function isWagered(world: World, level: Level, at: Cell): boolean {
  const den = denAt(level, at);
  return den !== undefined && (level !== world.level || den.stage !== "entered");
}

function onOtherLevels(world: World, eater: Eater): DistantFood[] {
  const { depth } = PLACES[world.level.place];
  return Object.values(world.levels)
    .filter(
      (level) => level !== world.level && Math.abs(PLACES[level.place].depth - depth) <= MOST_LEVELS_AWAY,
    )
    .flatMap((level) =>
      [...mealsBySquare(world, level, eater)].slice(0, MOST_SQUARES).flatMap(([at, meals]) => {
        const steps = stepsTo(world, level.place, at);
        if (steps === null || steps >= (trackerDue(level) ?? Infinity)) return [];
        return { place: level.place, ...pointOf(level, at), steps, way: null, toll: 0, meals };
      }),
    );
}

function mealsBySquare(world: World, level: Level, eater: Eater): Map<Cell, Meal[]> {
  const squares = new Map<Cell, Meal[]>();
  const add = (at: Cell, meal: Meal | undefined): void => {
    if (meal === undefined || !couldFeed(meal) || isWagered(world, level, at)) return;
    const meals = squares.get(at) ?? [];
    meals.push(meal);
    squares.set(at, meals);
  };
  for (const { item, at } of believedItems(world, level)) add(at, rememberedMeal(world, eater, item));
  // Listing the landmarks goes through the whole map, and few levels have one that feeds.
  const hasSource = level.bushes.length > 0 || level.memory.terrain.includes(terrainCode("blood-fountain"));
  for (const { feature, stage = 0, at } of hasSource ? landmarksOn(world, level) : []) {
    if (stage > 0) add(at, { ...bushMeal(world, eater, stage), refusal: null });
    if (feature === "blood-fountain") add(at, { ...fountainMeal(world, eater), refusal: null });
  }
  return squares;
}

function couldFeed({ odds, refusal, servingRefusal }: Meal): boolean {
  return expectedGain(odds) > 0 && isEdibleLater(refusal) && isEdibleLater(servingRefusal);
}

/** The rules are asked about a world in which the item lies underfoot, as the player remembers it. */
function rememberedMeal(world: World, eater: Eater, remembered: Item): Meal | undefined {
  const kind = kindAt(remembered, world.turn);
  if (kind === null || !FOODSTUFFS.includes(ITEMS[kind].class)) return undefined;
  const item = kind === remembered.kind ? remembered : copyWith(remembered, { kind });
  // Most of the meat that a level gathers is rotten, and needs no closer look.
  const isUseless =
    isMeat(item) && eater.feedsOn === "food" && expectedGain(servingOdds(eater, item, world.turn)) === 0;
  if (isUseless) return undefined;
  const level = copyWith(world.level, { items: [lyingAt(item, world.player.at, {})] });
  return mealIn(copyWith(world, { level }), eater, item, "floor");
}

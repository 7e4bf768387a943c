/** Settles on any food that keeps, and the whole swarm with it. */
import { FEEDING } from "../../content/habits.js";
import { hasHabit } from "../../content/monsters.js";
import type { Focus, Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { distanceBetween } from "../map/grid.js";
import { isAngry } from "../monsters/monster.js";
import { seekFood } from "./feeding.js";

export function swarmOnFood(world: World, bee: Monster): boolean {
  if (bee.meal === undefined && !isAngry(world, bee)) bee.meal = mealNearby(world, bee);
  return seekFood(world, bee, "swarm");
}

function mealNearby(world: World, bee: Monster): Focus | undefined {
  const isShared = ({ kind, meal }: Monster): boolean =>
    meal !== undefined &&
    meal.until > world.turn &&
    hasHabit(kind, "swarm") &&
    distanceBetween(world.level, bee.at, meal.at) <= FEEDING.smell.swarm;
  return world.level.monsters.find(isShared)?.meal;
}

/** Smells corpses and dropped food from afar, and eats them, however rotten. */
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { seekFood } from "./feeding.js";

export function scavenge(world: World, monster: Monster): boolean {
  return seekFood(world, monster, "scavenger");
}

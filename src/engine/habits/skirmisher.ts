/** Shoots from a distance, and backs away for as long as its wind lasts. Out of sight, it has to follow. */
import { SHOOTING } from "../../content/habits.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { hasClearShot, tryToShoot } from "./fighter.js";
import { squaredDistance, stepDown, stepsToPlayer } from "./moving.js";

export function skirmish(world: World, monster: Monster): boolean {
  if (monster.mind !== "hunting" || !hasClearShot(world, monster)) return false;
  const distance = stepsToPlayer(world, monster);
  monster.doing = "attacking";
  if (distance > 1 && tryToShoot(world, monster)) return true;
  if (distance < SHOOTING.skirmishRange && monster.wind > 0 && backAway(world, monster)) {
    monster.wind--;
    return true;
  }
  return distance > 1;
}

function backAway(world: World, monster: Monster): boolean {
  const { sight, player } = world;
  return stepDown(world, monster, (cell) => (sight.has(cell) ? -squaredDistance(world, cell, player.at) : 0));
}

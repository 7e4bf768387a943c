/** Runs when it is badly hurt, with the player's meal on its bones. */
import { FLIGHT } from "../../content/habits.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { shareOf } from "../dice.js";
import { stepsToPlayer } from "./moving.js";
import { runFrom } from "./running.js";

export function runWhenHurt(world: World, monster: Monster): boolean {
  if (monster.mind !== "hunting" || monster.hp >= shareOf(monster.maxHp, FLIGHT.cowardsShare)) return false;
  if (stepsToPlayer(world, monster) <= FLIGHT.distance) runFrom(world, monster, world.player.at);
  else monster.doing = "wary";
  return true;
}

/** Stays at its post, attacks whoever trespasses, and goes back when they have left. */
import { GUARDS } from "../../content/habits.js";
import type { Monster } from "../core/state.js";
import { type World, denAt, isWithin } from "../core/world.js";
import { distanceBetween } from "../map/grid.js";
import { isAngry } from "../monsters/monster.js";
import { stepTowards } from "./moving.js";

export function keepPost(world: World, guard: Monster): boolean {
  if (guard.mind === "hunting" && (isAngry(world, guard) || isTrespassing(world, guard))) return false;
  guard.doing = "guarding";
  if (guard.at !== guard.home) stepTowards(world, guard, guard.home);
  return true;
}

/** The whole of a set piece is its guards' ground, up to the mouth. */
function isTrespassing({ level, player }: World, guard: Monster): boolean {
  const distance = distanceBetween(level, guard.home, player.at);
  if (guard.doing === "attacking" && distance <= GUARDS.pursuit) return true;
  const den = denAt(level, guard.home);
  return den === undefined
    ? distance <= GUARDS.range
    : player.at !== den.mouth && isWithin(level, den, player.at);
}

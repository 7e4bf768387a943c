/** Always knows where the player is, and comes. */
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { rouse } from "../monsters/monster.js";
import { stepTowards } from "./moving.js";

export function track(world: World, tracker: Monster): boolean {
  rouse(world, tracker);
  if (world.sight.has(tracker.at)) return false;
  tracker.doing = "on-your-scent";
  return stepTowards(world, tracker, world.player.at);
}

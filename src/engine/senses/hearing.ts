import { NOTICE } from "../../content/habits.js";
import type { Sound } from "../core/events.js";
import { type World, emit } from "../core/world.js";
import { type Cell, roughDirectionOf, distanceBetween, offsetBetween } from "../map/grid.js";

/** Tells of something that happens on a square, if it is out of sight but within earshot. */
export function makeSound(world: World, sound: Sound, at: Cell): void {
  const { level, player, sight } = world;
  if (sight.has(at) || distanceBetween(level, player.at, at) > NOTICE.earshot) return;
  emit(world, { type: "heard", sound, from: roughDirectionOf(offsetBetween(level, player.at, at)) ?? null });
}

/** Plain facts about stairs. */
import type { PlaceId } from "../../content/places.js";
import type { Level, Stairs } from "../core/state.js";
import type { World } from "../core/world.js";
import { terrainAt } from "../map/grid.js";
import { isSeen } from "../senses/memory.js";

export function leadsUp(level: Level, stairs: Stairs): boolean {
  return terrainAt(level, stairs.at) === "stairs-up";
}

export function isOpenAt({ closes = Infinity }: Stairs, turn: number): boolean {
  return turn < closes;
}

/** Where the player arrives from a place. */
export function stairsBackTo({ stairs }: Level, from: PlaceId): Stairs | undefined {
  return stairs.find(({ to }) => to === from);
}

/** The stairs, gates and portals that lead down from the player's level, and are open. */
export function waysDown({ level, turn }: World): Stairs[] {
  return level.stairs.filter((stairs) => isOpenAt(stairs, turn) && !leadsUp(level, stairs));
}

/** Those of them that the player has found. */
export function knownWaysDown(world: World): Stairs[] {
  return waysDown(world).filter(({ at }) => isSeen(world.level, at));
}

/** Plain facts about stairs. */
import { PLACES, type PlaceId } from "../../content/places.js";
import type { Level, Stairs } from "../core/state.js";
import type { World } from "../core/world.js";
import { terrainAt } from "../map/grid.js";

export function leadsUp(level: Level, stairs: Stairs): boolean {
  return terrainAt(level, stairs.at) === "stairs-up";
}

export function isOpenAt({ closes = Infinity }: Stairs, turn: number): boolean {
  return turn < closes;
}

/** Where the player arrives from a place. Every floor of a ziggurat lets out at its one gate. */
export function stairsBackTo({ stairs, place }: Level, from: PlaceId): Stairs | undefined {
  const { branch } = PLACES[from];
  const isGate = ({ to }: Stairs): boolean => PLACES[to].branch === branch && PLACES[place].branch !== branch;
  return stairs.find(({ to }) => to === from) ?? stairs.find(isGate);
}

/** The stairs, gates and portals that lead down from the player's level, and are open. */
export function waysDown({ level, turn }: World): Stairs[] {
  return level.stairs.filter((stairs) => isOpenAt(stairs, turn) && !leadsUp(level, stairs));
}

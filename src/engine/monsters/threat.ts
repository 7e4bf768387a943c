/** Whether a monster can get at the player. */
import { MONSTERS } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { type Cell, isFirm } from "../map/grid.js";
import { UNREACHED, cellsBetween, walkingDistances } from "../map/paths.js";
import { knownFlow, knownGrid } from "../senses/memory.js";
import { isAfflicted, isHarmless } from "./monster.js";

/** Steps from the player beyond which a monster cannot find the way. */
export const SCENT_RANGE = 18;

/** Walking distances from the player. One search serves every monster, and lasts until the player moves. */
export function scentOf(world: World): Uint8Array {
  const from = world.player.at;
  if (world.scent?.from !== from)
    world.scent = { from, distances: walkingDistances(world.level, from, SCENT_RANGE) };
  return world.scent.distances;
}

const MOST_TRAILS = 32;

/** Walking distances to a square. Dens and carcasses stay put, so one search serves for many turns. */
export function trailTo({ level, trails }: World, goal: Cell): Uint8Array {
  let trail = trails.get(goal);
  if (trail === undefined) {
    if (trails.size >= MOST_TRAILS) trails.clear();
    trail = walkingDistances(level, goal, UNREACHED - 1);
    trails.set(goal, trail);
  }
  return trail;
}

/** Whether it could come straight at the player, with no need to search for a way. */
export function hasClearRun({ level, player, sight }: World, monster: Monster): boolean {
  const known = knownGrid(level);
  return (
    sight.has(monster.at) && cellsBetween(level, monster.at, player.at).every((cell) => isFirm(known, cell))
  );
}

/** The player is told this, so it goes only by ways that the player knows. */
export function isThreat(world: World, monster: Monster): boolean {
  if (monster.side !== "hostile" || monster.mind === "asleep" || !world.sight.has(monster.at)) return false;
  if (isHarmless(monster) || isAfflicted(world, monster, "paralysed")) return false;
  const { ranged, flies } = MONSTERS[monster.kind];
  if (ranged !== undefined || flies || hasClearRun(world, monster)) return true;
  const way = knownFlow(world.level, world.player.at).pathTo(monster.at);
  return way !== undefined && way.length <= SCENT_RANGE;
}

export function isThreatened(world: World): boolean {
  return world.level.monsters.some((monster) => isThreat(world, monster));
}

/** What any ally does: fight the nearest threat, or keep close to the player. */
import { COMPANIONS } from "../../content/habits.js";
import { strikeMonster } from "../combat/monster-attacks.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { type Cell, distanceBetween } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { enemiesInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { cloudAt } from "../places/clouds.js";
import { canEnter, chasePlayer, isBeside, stepStraightTowards, stepTo, stepsToPlayer } from "./moving.js";

export function assist(world: World, ally: Monster): void {
  ally.doing = "following";
  if (setUpon(world, ally, (other) => isThreat(world, other))) return;
  if (stepsToPlayer(world, ally) > COMPANIONS.leash || !world.sight.has(ally.at)) chasePlayer(world, ally);
}

export function leaveCloud(world: World, ally: Monster): boolean {
  const { level } = world;
  if (cloudAt(level, ally.at) === undefined) return false;
  const isOpen = (cell: Cell): boolean => canEnter(world, ally, cell);
  const [next] = findPath(level, ally.at, isOpen, (cell) => isOpen(cell) && !cloudAt(level, cell)) ?? [];
  if (next !== undefined) stepTo(world, ally, next);
  return next !== undefined;
}

/** Strikes or closes on the nearest enemy of some sort that is in the player's sight. */
export function setUpon(world: World, ally: Monster, isFoe: (other: Monster) => boolean): boolean {
  const distanceTo = (other: Monster): number => distanceBetween(world.level, ally.at, other.at);
  const [foe] = enemiesInSight(world)
    .filter(isFoe)
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  if (foe === undefined) return false;
  if (!isBeside(world, ally, foe.at)) return stepStraightTowards(world, ally, foe.at);
  strikeMonster(world, ally, foe);
  return true;
}

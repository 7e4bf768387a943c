/** The steps that habits are made of. Each says whether the monster moved. */
import { MONSTERS } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import { type World, changeTerrain, monsterAt } from "../core/world.js";
import {
  type Cell,
  distanceBetween,
  neighbourSteps,
  neighboursOf,
  offsetBetween,
  terrainAt,
} from "../map/grid.js";
import { UNREACHED, findPath } from "../map/paths.js";
import { canStandOn, isGrazer, isVacant, placeMonster } from "../monsters/monster.js";
import { hasClearRun, scentOf, trailTo } from "../monsters/threat.js";
import { cloudAt } from "../places/clouds.js";
import { loseSightOf } from "../senses/looking.js";

export function stepTo(world: World, monster: Monster, cell: Cell): void {
  placeMonster(world, monster, cell);
  if (terrainAt(world.level, cell) === "door") changeTerrain(world, cell, "open-door");
  // The player sees where it leaves the field of view, and not where it goes from there.
  if (monster.inSight && !world.sight.has(cell)) loseSightOf(world, monster);
}

/** An ally keeps out of a cloud, unless it has to cross one to get out. */
export function canEnter(world: World, monster: Monster, cell: Cell): boolean {
  const { level } = world;
  if (monster.side === "ally" && cloudAt(level, cell) && !cloudAt(level, monster.at)) return false;
  return canStandOn(world, monster, cell) && isVacant(world, cell);
}

/** Steps to the neighbouring square with the lowest score, if that beats standing still. */
export function stepDown(world: World, monster: Monster, score: (cell: Cell) => number): boolean {
  let best = monster.at;
  let lowest = score(best);
  for (const step of neighbourSteps(world.level)) {
    const cell = monster.at + step;
    const value = score(cell);
    if (value >= lowest || !canEnter(world, monster, cell)) continue;
    best = cell;
    lowest = value;
  }
  if (best === monster.at) return false;
  stepTo(world, monster, best);
  return true;
}

export function stepStraightTowards(world: World, monster: Monster, goal: Cell): boolean {
  return stepDown(world, monster, (cell) => squaredDistance(world, cell, goal));
}

/** By the shortest way on foot. A flier that is over water makes straight for it. */
export function stepTowards(world: World, monster: Monster, goal: Cell): boolean {
  const trail = trailTo(world, goal);
  if (trail[monster.at] === UNREACHED) return stepStraightTowards(world, monster, goal);
  return followTrail(world, monster, trail);
}

/** Takes a step down some walking distances. A grazer that is idling in the only way is shouldered aside. */
export function followTrail(world: World, monster: Monster, trail: Uint8Array): boolean {
  const stepsFrom = (cell: Cell): number => trail[cell] ?? Infinity;
  if (stepDown(world, monster, stepsFrom)) return true;
  const from = monster.at;
  const idler = neighboursOf(world.level, from)
    .map((cell) => (stepsFrom(cell) < stepsFrom(from) ? monsterAt(world, cell) : undefined))
    .find((other) => other?.doing === "grazing" || other?.doing === "wary");
  if (idler === undefined || isGrazer(monster) || !canStandOn(world, idler, from)) return false;
  stepTo(world, monster, idler.at);
  stepTo(world, idler, from);
  return true;
}

export function chasePlayer(world: World, monster: Monster): boolean {
  const flies = MONSTERS[monster.kind].flies && world.sight.has(monster.at);
  if ((flies || hasClearRun(world, monster)) && stepStraightTowards(world, monster, world.player.at))
    return true;
  return followTrail(world, monster, scentOf(world));
}

/** A way out is one that gains this many steps on the danger. */
const HEAD_START = 5;

/** Makes for a way out that never leads nearer to the danger, or else backs off as far as it can. */
export function stepAway(world: World, monster: Monster, danger: Cell): boolean {
  const distances = danger === world.player.at ? scentOf(world) : trailTo(world, danger);
  const stepsFrom = (cell: Cell): number => distances[cell] ?? UNREACHED;
  const here = stepsFrom(monster.at);
  const isSafe = (cell: Cell): boolean =>
    stepsFrom(cell) >= Math.max(2, here) && canEnter(world, monster, cell);
  const isWayOut = (cell: Cell): boolean => stepsFrom(cell) >= here + HEAD_START && isSafe(cell);
  const [next] = (here === UNREACHED ? undefined : findPath(world.level, monster.at, isSafe, isWayOut)) ?? [];
  if (next === undefined) return stepDown(world, monster, (cell) => -squaredDistance(world, cell, danger));
  stepTo(world, monster, next);
  return true;
}

export function stepsToPlayer({ level, player }: World, monster: Monster): number {
  return distanceBetween(level, monster.at, player.at);
}

export function isBeside({ level }: World, monster: Monster, cell: Cell): boolean {
  return distanceBetween(level, monster.at, cell) <= 1;
}

export function squaredDistance({ level }: World, from: Cell, to: Cell): number {
  const { dx, dy } = offsetBetween(level, from, to);
  return dx * dx + dy * dy;
}

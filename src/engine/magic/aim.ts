/** Where a shot goes. */
import type { BurstEffect, Effect } from "../../content/effects.js";
import type { Target } from "../commands/command.js";
import type { Monster } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import {
  type Cell,
  DIRECTIONS,
  type Offset,
  cellsAround,
  isOpaque,
  isSolid,
  offsetBetween,
  shifted,
} from "../map/grid.js";
import { ray } from "../map/paths.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import { enemiesInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { knownGrid } from "../senses/memory.js";

/** How a spell, an ability or an item is aimed. `optional` works on the player when it is not aimed. */
export type Aiming = "none" | "needed" | "optional";

export interface Aim {
  readonly target: Target;
  readonly heading: Offset;
  /** The squares that it crosses before a wall or a closed door stops it. It reaches only as far as the player sees. */
  readonly path: readonly Cell[];
  /** Where it bursts: the square picked, or else the first enemy or the end of the path. */
  readonly cell: Cell;
}

export function isAimed(effect: Effect): boolean {
  switch (effect.kind) {
    case "bolt":
    case "cloud":
    case "pacify":
    case "displace":
    case "banish":
    case "bind-soul":
    case "polymorph":
    case "mirror":
    case "random":
    case "dig":
      return true;
    case "burst":
      return effect.around === "target";
    case "afflict":
    case "charm":
      return effect.reach === "target";
    default:
      return false;
  }
}

/** The nearest threat, or else the nearest enemy. */
function likeliestTarget(world: World): Monster | undefined {
  const enemies = enemiesInSight(world);
  return enemies.find((monster) => isThreat(world, monster)) ?? enemies[0];
}

/** Undefined when there is nothing to aim at. Without a target, it is the likeliest one. */
export function takeAim(world: World, given: Target | undefined): Aim | undefined {
  const { level, player, sight } = world;
  const nearest = given === undefined ? likeliestTarget(world) : undefined;
  const target = given ?? (nearest && offsetBetween(level, player.at, nearest.at));
  if (target === undefined) return undefined;
  const heading = typeof target === "string" ? DIRECTIONS[target] : target;
  if (heading.dx === 0 && heading.dy === 0) return undefined;

  const known = knownGrid(level);
  const stops = (cell: Cell): boolean => isSolid(known, cell) || isOpaque(known, cell);
  const square = typeof target === "string" ? undefined : shifted(level, player.at, target);
  const picked = square !== undefined && sight.has(square) && !stops(square) ? square : undefined;
  const line = ray(level, player.at, heading, SIGHT_RADIUS);
  // Whatever can be seen can be hit, even where a straight line would clip a corner.
  const clearUpTo = picked === undefined ? -1 : line.indexOf(picked);
  const wall = line.findIndex((cell, index) => index > clearUpTo && stops(cell));
  const path = (wall === -1 ? line : line.slice(0, wall)).filter((cell) => sight.has(cell) && !stops(cell));
  const cell = picked ?? victimsOn(world, path)[0]?.at ?? path.at(-1) ?? player.at;
  return { target, heading, path, cell };
}

/** The monsters on some squares. The player's magic passes allies by. */
export function victimsOn(world: World, cells: readonly Cell[]): Monster[] {
  return cells.flatMap((cell) => monsterAt(world, cell) ?? []).filter(({ side }) => side !== "ally");
}

/** The monster that an effect on one target touches. */
export function victimOf(world: World, aim: Aim | undefined): Monster | undefined {
  return aim && victimsOn(world, [aim.cell, ...aim.path])[0];
}

/** The squares that a burst covers. */
export function areaOf(world: World, burst: BurstEffect, aim: Aim | undefined): Cell[] {
  const centre = burst.around === "target" && aim !== undefined ? aim.cell : world.player.at;
  return cellsAround(world.level, centre, burst.radius).filter((cell) => world.sight.has(cell));
}

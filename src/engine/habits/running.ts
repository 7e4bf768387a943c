/** Running for its life, as grazers and cowards do. A runner tires, and fights only when it is cornered. */
import { FLIGHT } from "../../content/habits.js";
import { strikePlayer } from "../combat/monster-attacks.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { type Cell, neighboursOf } from "../map/grid.js";
import { fullWind, report } from "../monsters/monster.js";
import { canEnter, isBeside, squaredDistance, stepAway } from "./moving.js";

export function runFrom(world: World, monster: Monster, danger: Cell): void {
  const fromPlayer = danger === world.player.at;
  if (fromPlayer && monster.doing !== "fleeing" && monster.wind === fullWind(monster.kind))
    report(world, monster, "bolted");
  monster.doing = monster.wind > 0 ? "fleeing" : "winded";
  monster.meal = undefined;
  const pants = monster.wind === 0 && world.turn % FLIGHT.windedPace !== 0;
  if (pants && hasRoomToRun(world, monster, danger)) return;

  if (!pants && stepAway(world, monster, danger)) {
    if (monster.wind === 1) report(world, monster, "winded");
    monster.wind = Math.max(0, monster.wind - 1);
  } else if (fromPlayer && isBeside(world, monster, danger)) {
    monster.doing = "cornered";
    strikePlayer(world, monster);
  }
}

function hasRoomToRun(world: World, monster: Monster, danger: Cell): boolean {
  const gap = squaredDistance(world, monster.at, danger);
  return neighboursOf(world.level, monster.at).some(
    (cell) => squaredDistance(world, cell, danger) > gap && canEnter(world, monster, cell),
  );
}

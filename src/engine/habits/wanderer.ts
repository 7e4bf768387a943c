/** What a monster does with nothing on its mind. */
import type { Odds } from "../../content/basics.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { DIRECTION_IDS, neighbourSteps } from "../map/grid.js";
import { canEnter, stepTo } from "./moving.js";

const TURNING_ODDS: Odds = [1, 6];

export function wander(world: World, monster: Monster): void {
  const dice = world.dice.monsters;
  const ahead = monster.at + (neighbourSteps(world.level)[monster.heading] ?? 0);
  const open = canEnter(world, monster, ahead);
  monster.doing = "wandering";
  if (open) stepTo(world, monster, ahead);
  if (!open || dice.chance(TURNING_ODDS)) monster.heading = dice.below(DIRECTION_IDS.length);
}

/** A step in any direction. */
export function stagger(world: World, monster: Monster): void {
  const cell = monster.at + world.dice.monsters.pick(neighbourSteps(world.level));
  if (canEnter(world, monster, cell)) stepTo(world, monster, cell);
}

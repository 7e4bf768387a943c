/** Crosses the distance to the player in one step. */
import type { Odds } from "../../content/basics.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { neighboursOf } from "../map/grid.js";
import { canSeePlayer, report } from "../monsters/monster.js";
import { canEnter, stepTo, stepsToPlayer } from "./moving.js";

const BLINKING_ODDS: Odds = [1, 3];

export function blinkCloser(world: World, monster: Monster): boolean {
  const dice = world.dice.monsters;
  const isInView = monster.mind === "hunting" && canSeePlayer(world, monster);
  if (!isInView || monster.guard || stepsToPlayer(world, monster) <= 2 || !dice.chance(BLINKING_ODDS))
    return false;
  const landings = neighboursOf(world.level, world.player.at).filter((cell) =>
    canEnter(world, monster, cell),
  );
  if (landings.length === 0) return false;
  stepTo(world, monster, dice.pick(landings));
  monster.doing = "attacking";
  report(world, monster, "blinked");
  return true;
}

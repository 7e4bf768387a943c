/** Surrounds the player in the open, and will not file into a corridor after them. Alone or hurt, it just fights. */
import { MONSTERS } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { distanceBetween, isNarrow, neighboursOf } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";
import { isAngry } from "../monsters/monster.js";
import { hasClearRun, scentOf } from "../monsters/threat.js";
import { canEnter, squaredDistance, stepDown, stepStraightTowards, stepsToPlayer } from "./moving.js";

/** Those of one genus within this many steps are a pack. */
const PACK_SPREAD = 5;

export function huntAsPack(world: World, monster: Monster): boolean {
  const { level, player } = world;
  if (monster.mind !== "hunting" || isAngry(world, monster) || stepsToPlayer(world, monster) === 1)
    return false;
  const mate = level.monsters.find((other) => isPackmate(world, monster, other));
  if (mate === undefined || isNarrow(level, monster.at)) return false;
  return isNarrow(level, player.at) ? lurk(world, monster) : outflank(world, monster, mate);
}

function isPackmate({ level }: World, monster: Monster, other: Monster): boolean {
  if (other === monster || other.mind !== "hunting" || other.side !== monster.side) return false;
  const isNear = distanceBetween(level, monster.at, other.at) <= PACK_SPREAD;
  return isNear && MONSTERS[other.kind].genus === MONSTERS[monster.kind].genus;
}

/** Comes as near as it can while it stays in the open and out of reach. */
function lurk(world: World, monster: Monster): boolean {
  const scent = scentOf(world);
  monster.doing = "lurking";
  stepDown(world, monster, (cell) => {
    const steps = scent[cell] ?? UNREACHED;
    return steps < 2 || isNarrow(world.level, cell) ? Infinity : steps;
  });
  return true;
}

/** With a packmate at the player's throat, it makes for the far side. */
function outflank(world: World, monster: Monster, mate: Monster): boolean {
  if (stepsToPlayer(world, mate) > 1 || !hasClearRun(world, monster)) return false;
  const [flank] = neighboursOf(world.level, world.player.at)
    .filter((cell) => canEnter(world, monster, cell))
    .sort((one, other) => squaredDistance(world, other, mate.at) - squaredDistance(world, one, mate.at));
  monster.doing = "attacking";
  return flank !== undefined && stepStraightTowards(world, monster, flank);
}

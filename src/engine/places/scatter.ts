import type { Level } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import type { Dice } from "../dice.js";
import { type Cell, distanceBetween, terrainCode } from "../map/grid.js";
import { UNREACHED, walkingDistances } from "../map/paths.js";
import { isVacant } from "../monsters/monster.js";

/** How far off a teleport or a wanderer lands, when the level has room for that. */
const FAR = 12;

/**
 * A random empty square well away from the player. It is always on foot from the stairs, so that nobody is
 * stranded behind a river.
 */
export function distantCell(world: World, dice: Dice): Cell | undefined {
  const { level, player } = world;
  const distances = walkingDistances(level, exitOf(level) ?? player.at, UNREACHED - 1);
  const open: Cell[] = [];
  distances.forEach((distance, cell) => {
    if (distance !== UNREACHED && isVacant(world, cell) && !denAt(level, cell)) open.push(cell);
  });
  const far = open.filter((cell) => distanceBetween(level, cell, player.at) >= FAR);
  const choices = far.length > 0 ? far : open;
  return choices.length === 0 ? undefined : dice.pick(choices);
}

/** The Abyss's exit is not among its stairs. */
function exitOf(level: Level): Cell | undefined {
  const up = level.terrain.indexOf(terrainCode("stairs-up"));
  return level.stairs[0]?.at ?? (up === -1 ? undefined : up);
}

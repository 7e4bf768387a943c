/** Walking by hand, for when an enemy that cannot be reached, across a river perhaps, forbids exploring. */
import { TERRAIN } from "../content/terrain.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";
import { type Cell, directionOf, offsetBetween, solidGrid } from "../engine/world/grid.js";
import { findPath } from "../engine/world/paths.js";

/** A step towards new ground, or failing that towards the way down. */
export function walkOn({ map, monsters, player, feature }: View): StepCommand | null {
  const grid = solidGrid(map.width, map.height);
  const isClear = (cell: Cell): boolean => {
    const terrain = map.terrainAt(cell);
    const occupied = monsters.some(({ at }) => at === cell);
    return terrain !== null && TERRAIN[terrain].footing === "firm" && !occupied;
  };
  const toUnknown = findPath(grid, player.at, isClear, (cell) => map.terrainAt(cell) === null);
  if (toUnknown === undefined && feature === "stairs-down") return { type: "descend" };

  const [next] =
    toUnknown ?? findPath(grid, player.at, isClear, (cell) => map.terrainAt(cell) === "stairs-down") ?? [];
  const direction = next === undefined ? undefined : directionOf(offsetBetween(grid, player.at, next));
  return direction === undefined ? null : { type: "move", direction };
}

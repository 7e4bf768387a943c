/** Walking by hand, for when an enemy that cannot be reached, across a river perhaps, forbids exploring. */
import { TERRAIN } from "../content/terrain.js";
import type { Command, StepCommand } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";
import { type Cell, cellAt, directionOf, offsetBetween, solidGrid } from "../engine/world/grid.js";
import { findPath } from "../engine/world/paths.js";

/** A step towards where `plan` was going, or else towards new ground, or else towards the way down. */
export function walkOn({ map, monsters, player, feature }: View, plan: Command): StepCommand {
  const grid = solidGrid(map.width, map.height);
  const isClear = (cell: Cell): boolean => {
    const terrain = map.terrainAt(cell);
    const occupied = monsters.some(({ at }) => at === cell);
    return terrain !== null && TERRAIN[terrain].footing === "firm" && !occupied;
  };
  const stepTo = (isGoal: (cell: Cell) => boolean): StepCommand | undefined => {
    const [next] = findPath(grid, player.at, isClear, isGoal) ?? [];
    const direction = next === undefined ? undefined : directionOf(offsetBetween(grid, player.at, next));
    return direction && { type: "move", direction };
  };

  const point = plan.type === "travel" && typeof plan.to === "object" ? plan.to.at : undefined;
  const goal = point && cellAt(grid, point.x, point.y);
  const stairs: StepCommand | undefined = feature === "stairs-down" ? { type: "descend" } : undefined;
  const planned = goal === player.at ? stairs : stepTo((cell) => cell === goal);
  return (
    planned ??
    stepTo((cell) => map.terrainAt(cell) === null) ??
    stairs ??
    stepTo((cell) => map.terrainAt(cell) === "stairs-down") ?? { type: "wait" }
  );
}

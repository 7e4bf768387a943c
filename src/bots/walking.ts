/** Walking by hand, for when an enemy that cannot be reached, across a river perhaps, forbids exploring. */
import type { PlaceId } from "../content/places.js";
import { TERRAIN } from "../content/terrain.js";
import type { Command, StepCommand } from "../engine/commands/command.js";
import { type Cell, cellAt, directionOf, offsetBetween, solidGrid } from "../engine/map/grid.js";
import { findPath } from "../engine/map/paths.js";
import type { View } from "../engine/view/view.js";

/** Times that a bot passes an enemy from one square before it knows that it is going to and fro. */
const MOST_PASSES = 10;

export class Walker {
  private readonly passes = new Map<string, number>();
  /** Where exploring keeps leading back into an enemy's sight, so that the rest must be walked by hand. */
  private stalemate: PlaceId | undefined;
  /** A plan whose goal has been reached. Going back to that after each step away would never end. */
  private fulfilled: Command | undefined;

  pass(view: View, plan: Command): StepCommand {
    const square = `${view.place} ${view.player.at}`;
    const passes = (this.passes.get(square) ?? 0) + 1;
    this.passes.set(square, passes);
    if (passes >= MOST_PASSES) this.stalemate = view.place;
    const goal = plan === this.fulfilled ? undefined : goalOf(view, plan);
    if (goal === view.player.at) this.fulfilled = plan;
    return walkOn(view, goal) ?? { type: "wait" };
  }

  carryOn(view: View): StepCommand | null {
    if (view.place !== this.stalemate) this.stalemate = undefined;
    return this.stalemate === undefined ? null : (walkOn(view) ?? null);
  }
}

function goalOf({ map }: View, plan: Command): Cell | undefined {
  const point = plan.type === "travel" && typeof plan.to === "object" ? plan.to.at : undefined;
  return point && cellAt(map, point.x, point.y);
}

/** A step towards `goal`, or else towards new ground, or else towards the way down. */
function walkOn({ map, monsters, player, feature }: View, goal?: Cell): StepCommand | undefined {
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

  const stairs: StepCommand | undefined = feature === "stairs-down" ? { type: "descend" } : undefined;
  const planned = goal === player.at ? stairs : stepTo((cell) => cell === goal);
  return (
    planned ??
    stepTo((cell) => map.terrainAt(cell) === null) ??
    stairs ??
    stepTo((cell) => map.terrainAt(cell) === "stairs-down")
  );
}

/** Finding room on a level for drawings that have one mouth, on their left or their right. */
import type { Drawing } from "../../content/set-pieces.js";
import { LAYOUTS } from "../../content/supply/levels.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Bounds } from "../core/state.js";
import { isWithin } from "../core/world.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, isBorder, pointOf, setTerrain, terrainCode } from "../map/grid.js";
import { connect, fillPockets } from "./connect.js";
import { mirrored, drawnWidth } from "./drawing.js";

/** Rock kept round a plot, so that there is always room to tunnel past it. */
const MARGIN = 2;

export interface Plot extends Bounds {
  /** As it is to be drawn, which may be mirrored. */
  readonly drawing: Drawing;
  readonly mouth: Cell;
}

/** Walls each plot up solid, and joins the rest of the level together again, with a way to each mouth. */
export function clearPlots(grid: Grid, dice: Dice, drawings: readonly Drawing[]): Plot[] {
  const plots = findPlots(grid, dice, drawings);
  const isBuiltOn = (cell: Cell): boolean => plots.some((plot) => isWithin(grid, plot, cell));
  for (const { left, top, right, bottom } of plots) {
    for (let y = top; y <= bottom; y++)
      grid.terrain.fill(terrainCode("wall"), cellAt(grid, left, y), cellAt(grid, right + 1, y));
  }
  fillPockets(grid, LAYOUTS.caves.smallestPocket);
  for (const { mouth, left } of plots)
    setTerrain(grid, mouth + (pointOf(grid, mouth).x === left ? -1 : 1), "floor");
  connect(grid, (cell) => !isBorder(grid, cell) && !isBuiltOn(cell));
  return plots;
}

/** They are all placed afresh if two collide, since one in the middle may leave no room for another. */
function findPlots(grid: Grid, dice: Dice, drawings: readonly Drawing[]): Plot[] {
  for (;;) {
    const plots = drawings.map((drawing) =>
      randomPlot(grid, dice, dice.percent(50) ? mirrored(drawing) : drawing),
    );
    if (plots.every((plot) => plots.every((other) => other === plot || areApart(plot, other)))) return plots;
  }
}

function randomPlot(grid: Grid, dice: Dice, drawing: Drawing): Plot {
  const { map } = drawing;
  const row = map.findIndex((squares) => squares.includes(TERRAIN.threshold.symbol));
  const column = map[row]?.indexOf(TERRAIN.threshold.symbol) ?? 0;
  const left = dice.between(MARGIN + 1, grid.width - drawnWidth(drawing) - MARGIN - 1);
  const top = dice.between(MARGIN + 1, grid.height - map.length - MARGIN - 1);
  const mouth = cellAt(grid, left + column, top + row);
  return { left, top, right: left + drawnWidth(drawing) - 1, bottom: top + map.length - 1, drawing, mouth };
}

function areApart(one: Bounds, other: Bounds): boolean {
  const across = Math.max(one.left - other.right, other.left - one.right);
  return Math.max(across, one.top - other.bottom, other.top - one.bottom) > MARGIN;
}

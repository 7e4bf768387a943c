/** A river across a level: a short cut for whoever can cross it, with an island for a cache. */
import type { Liquid } from "../../content/supply/levels.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, cellsAround, isFirm, pointOf, setTerrain } from "../map/grid.js";
import { connect } from "./connect.js";

const WIDTH = 2;
const ISLAND_RADIUS = 1;
const POOL_RADIUS = ISLAND_RADIUS + WIDTH;
const SHORE_RADIUS = POOL_RADIUS + 1;

/** A square of floor with room around it for the pool and its shore. */
function siteForPool(grid: Grid, dice: Dice): Cell {
  const margin = SHORE_RADIUS + 1;
  for (;;) {
    const x = dice.between(margin, grid.width - 1 - margin);
    const y = dice.between(margin, grid.height - 1 - margin);
    if (isFirm(grid, cellAt(grid, x, y))) return cellAt(grid, x, y);
  }
}

/** The river's squares from the pool to the top of the level (-1) or to its bottom (1). */
function course(grid: Grid, dice: Dice, pool: Cell, heading: -1 | 1): Cell[] {
  const cells: Cell[] = [];
  let { x, y } = pointOf(grid, pool);
  let drift = 0;
  for (y += heading * SHORE_RADIUS; y > 0 && y < grid.height - 1; y += heading) {
    const next = Math.max(1, Math.min(grid.width - 1 - WIDTH, x + drift));
    // A bend takes in both rows' squares, or it could be stepped over diagonally.
    for (let column = Math.min(x, next); column < Math.max(x, next) + WIDTH; column++) {
      cells.push(cellAt(grid, column, y));
    }
    x = next;
    if (dice.percent(40)) drift = dice.between(-1, 1);
  }
  return cells;
}

/** Floods a connected level, and leaves only the fords that keep it connected. Gives the island's centre. */
export function addRiver(grid: Grid, dice: Dice, liquid: Liquid): Cell {
  const centre = siteForPool(grid, dice);
  // The shore runs all round the pool, so that no ford need go through it.
  for (const cell of cellsAround(grid, centre, SHORE_RADIUS)) setTerrain(grid, cell, "floor");
  for (const cell of cellsAround(grid, centre, POOL_RADIUS)) setTerrain(grid, cell, liquid);

  const river = [...course(grid, dice, centre, -1), ...course(grid, dice, centre, 1)];
  const fordable = new Set(river.filter((cell) => isFirm(grid, cell)));
  for (const cell of river) setTerrain(grid, cell, liquid);
  connect(grid, (cell) => fordable.has(cell));

  for (const cell of islandAround(grid, centre)) setTerrain(grid, cell, "floor");
  return centre;
}

export function islandAround(grid: Grid, centre: Cell): Cell[] {
  return cellsAround(grid, centre, ISLAND_RADIUS);
}

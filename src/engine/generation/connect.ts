/** Making sure that all of a level can be reached on foot. */
import { type Cell, type Grid, isFirm, neighbourSteps, setTerrain } from "../map/grid.js";
import { type CellTest, findPath } from "../map/paths.js";

/** The firm squares that are joined to `start` and not yet marked. It marks them. */
function flood(grid: Grid, start: Cell, marked: Uint8Array): Cell[] {
  const steps = neighbourSteps(grid);
  const region = [start];
  marked[start] = 1;
  for (const cell of region) {
    for (const step of steps) {
      const next = cell + step;
      if (marked[next] === 1 || !isFirm(grid, next)) continue;
      marked[next] = 1;
      region.push(next);
    }
  }
  return region;
}

/** Each stretch of firm ground that is cut off from the others. */
function regionsOf(grid: Grid): Cell[][] {
  const marked = new Uint8Array(grid.terrain.length);
  const regions: Cell[][] = [];
  for (let cell = 0; cell < marked.length; cell++) {
    if (marked[cell] === 0 && isFirm(grid, cell)) regions.push(flood(grid, cell, marked));
  }
  return regions;
}

/** Walls up the regions that are too small to be worth a tunnel. */
export function fillPockets(grid: Grid, smallest: number): void {
  const pockets = regionsOf(grid).filter((region) => region.length < smallest);
  for (const cell of pockets.flat()) setTerrain(grid, cell, "wall");
}

/** Joins every region to the largest, by laying floor on squares that `canLay` allows. */
export function connect(grid: Grid, canLay: CellTest): void {
  const starts = regionsOf(grid)
    .sort((a, b) => b.length - a.length)
    .map((region) => region[0] as Cell);
  const joined = new Uint8Array(grid.terrain.length);
  const canCross: CellTest = (cell) => isFirm(grid, cell) || canLay(cell);
  const isJoined: CellTest = (cell) => joined[cell] === 1;

  starts.forEach((start, index) => {
    if (isJoined(start)) return;
    const path = index === 0 ? [] : findPath(grid, start, canCross, isJoined);
    if (path === undefined) throw new Error("A level has a region that nothing may be laid to");
    for (const cell of path) if (!isFirm(grid, cell)) setTerrain(grid, cell, "floor");
    flood(grid, start, joined);
  });
}

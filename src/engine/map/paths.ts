/** Searches and straight lines over a grid. */
import { Flow } from "./flow.js";
import { type Cell, type Grid, type Offset, isFirm, neighbourSteps, offsetBetween, shifted } from "./grid.js";

export type CellTest = (cell: Cell) => boolean;

/** The shortest way to the nearest goal, without its start. The goal itself need not be enterable. */
export function findPath(grid: Grid, start: Cell, canEnter: CellTest, isGoal: CellTest): Cell[] | undefined {
  return new Flow(grid, start, (cell) => (canEnter(cell) ? 1 : Infinity)).pathToNearest(isGoal);
}

export const UNREACHED = 255;

/** Steps on foot from `start` to each square, as far as `limit`. */
export function walkingDistances(grid: Grid, start: Cell, limit: number): Uint8Array {
  const steps = neighbourSteps(grid);
  const distances = new Uint8Array(grid.terrain.length).fill(UNREACHED);
  distances[start] = 0;
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const here = queue[head] as Cell;
    const distance = (distances[here] as number) + 1;
    if (distance > limit) break;
    for (const step of steps) {
      const next = here + step;
      if (distances[next] !== UNREACHED || !isFirm(grid, next)) continue;
      distances[next] = distance;
      queue.push(next);
    }
  }
  return distances;
}

/** Up to `length` squares in a straight line from `from`, heading along an offset. It ignores walls. */
export function ray(grid: Grid, from: Cell, { dx, dy }: Offset, length: number): Cell[] {
  const span = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; step <= length && span > 0; step++) {
    // Rounding can give -0, which is no integer to Node. A square made from it slows every function that it reaches.
    const along = (whole: number): number => Math.round((whole * step) / span) || 0;
    const cell = shifted(grid, from, { dx: along(dx), dy: along(dy) });
    if (cell === undefined) break;
    cells.push(cell);
  }
  return cells;
}

/** The squares strictly between two others. */
export function cellsBetween(grid: Grid, from: Cell, to: Cell): Cell[] {
  const offset = offsetBetween(grid, from, to);
  return ray(grid, from, offset, Math.max(Math.abs(offset.dx), Math.abs(offset.dy)) - 1);
}

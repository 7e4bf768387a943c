/** Searches and straight lines over a grid. */
import { Flow } from "./flow.js";
import {
  type Cell,
  type Grid,
  type Offset,
  isFirm,
  neighbourSteps,
  offsetBetween,
  shifted,
  stepsAlong,
} from "./grid.js";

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
export function ray(grid: Grid, from: Cell, heading: Offset, length: number): Cell[] {
  const cells: Cell[] = [];
  for (let step = 1; step <= length; step++) {
    const cell = shifted(grid, from, stepsAlong(heading, step));
    if (cell === undefined || cell === from) break;
    cells.push(cell);
  }
  return cells;
}

/** The squares strictly between two others. */
export function cellsBetween(grid: Grid, from: Cell, to: Cell): Cell[] {
  const offset = offsetBetween(grid, from, to);
  return ray(grid, from, offset, Math.max(Math.abs(offset.dx), Math.abs(offset.dy)) - 1);
}

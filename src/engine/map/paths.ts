/** Searches and straight lines over a grid. */
import { type Cell, type Grid, type Offset, isFirm, neighbourSteps, offsetBetween, shifted } from "./grid.js";

export type CellTest = (cell: Cell) => boolean;

/** Working space, kept between searches because making it afresh would cost more than most of them do. */
let queue = new Int32Array(0);
let cameFrom = new Int32Array(0);
let reachedIn = new Float64Array(0);
let searches = 0;

function makeRoom(size: number): void {
  if (queue.length >= size) return;
  queue = new Int32Array(size);
  cameFrom = new Int32Array(size);
  reachedIn = new Float64Array(size);
}

/** The shortest way to the nearest goal, without its start. The goal itself need not be enterable. */
export function findPath(grid: Grid, start: Cell, canEnter: CellTest, isGoal: CellTest): Cell[] | undefined {
  makeRoom(grid.terrain.length);
  const steps = neighbourSteps(grid);
  const search = ++searches;
  reachedIn[start] = search;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = queue[head] as Cell;
    for (const step of steps) {
      const next = here + step;
      if (reachedIn[next] === search) continue;
      reachedIn[next] = search;
      cameFrom[next] = here;
      if (isGoal(next)) return traceBack(start, next);
      if (canEnter(next)) queue[tail++] = next;
    }
  }
  return undefined;
}

function traceBack(start: Cell, goal: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = goal; cell !== start; cell = cameFrom[cell] as Cell) path.push(cell);
  return path.reverse();
}

export const UNREACHED = 255;

/** Steps on foot from `start` to each square, as far as `limit`. */
export function walkingDistances(grid: Grid, start: Cell, limit: number): Uint8Array {
  makeRoom(grid.terrain.length);
  const steps = neighbourSteps(grid);
  const distances = new Uint8Array(grid.terrain.length).fill(UNREACHED);
  distances[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = queue[head] as Cell;
    const distance = (distances[here] as number) + 1;
    if (distance > limit) break;
    for (const step of steps) {
      const next = here + step;
      if (distances[next] !== UNREACHED || !isFirm(grid, next)) continue;
      distances[next] = distance;
      queue[tail++] = next;
    }
  }
  return distances;
}

/** Up to `length` squares in a straight line from `from`, heading along an offset. It ignores walls. */
export function ray(grid: Grid, from: Cell, { dx, dy }: Offset, length: number): Cell[] {
  const span = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; step <= length && span > 0; step++) {
    const cell = shifted(grid, from, {
      dx: Math.round((dx * step) / span),
      dy: Math.round((dy * step) / span),
    });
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

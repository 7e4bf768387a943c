import { type Cell, type Grid, neighbourSteps } from "./grid.js";

/** What it costs to step onto a square: a whole number from 1, or Infinity where that cannot be done. */
export type StepCost = (cell: Cell) => number;

/** The cheapest ways from one square to all others. It floods only as far as it has been asked about. */
export class Flow {
  /** For each square that has been reached, the one before it. */
  private readonly cameFrom: Cell[];
  /** The squares that have been reached, nearest first. */
  private readonly reached: Cell[] = [];
  /** The squares to spread from, by what it costs to get onto them. */
  private readonly waiting = new Map<number, Cell[]>();
  private readonly steps: readonly number[];
  private cost = 0;

  constructor(
    grid: Grid,
    readonly start: Cell,
    private readonly costOf: StepCost,
  ) {
    this.cameFrom = new Array<Cell>(grid.terrain.length);
    this.cameFrom[start] = start;
    this.waiting.set(0, [start]);
    this.steps = neighbourSteps(grid);
  }

  /** The way to a square, without its start. The square itself need not be enterable. */
  pathTo(goal: Cell): Cell[] | undefined {
    while (this.cameFrom[goal] === undefined) {
      if (!this.spread()) return undefined;
    }
    const path: Cell[] = [];
    for (let cell = goal; cell !== this.start; cell = this.cameFrom[cell] as Cell) path.push(cell);
    return path.reverse();
  }

  pathToNearest(isGoal: (cell: Cell) => boolean): Cell[] | undefined {
    for (let index = 0; ; index++) {
      while (index === this.reached.length) {
        if (!this.spread()) return undefined;
      }
      const cell = this.reached[index] as Cell;
      if (isGoal(cell)) return this.pathTo(cell);
    }
  }

  /** Floods one unit of cost further, and says whether there was anywhere left to go. */
  private spread(): boolean {
    const { cameFrom, waiting } = this;
    if (waiting.size === 0) return false;
    const cost = waiting.has(this.cost) ? this.cost : Math.min(...waiting.keys());
    for (const here of waiting.get(cost) as Cell[]) {
      for (const step of this.steps) {
        const next = here + step;
        if (cameFrom[next] !== undefined) continue;
        cameFrom[next] = here;
        this.reached.push(next);
        const total = cost + this.costOf(next);
        if (total !== Infinity) this.queue(next, total);
      }
    }
    waiting.delete(cost);
    this.cost = cost + 1;
    return true;
  }

  private queue(cell: Cell, cost: number): void {
    const cells = this.waiting.get(cost);
    if (cells === undefined) this.waiting.set(cost, [cell]);
    else cells.push(cell);
  }
}

import { type Cell, type Grid, isFirm, neighbourSteps, turnsToEnter } from "./grid.js";

/** The turns that it takes to walk from one square to any other. It floods only as far as it has been asked about. */
export class Flow {
  /** By square. The start counts as 1, so that 0 can mean a square that has not been reached. */
  private readonly turns: Uint16Array;
  private readonly queue: Cell[];
  private head = 0;

  constructor(
    private readonly grid: Grid,
    readonly start: Cell,
  ) {
    this.turns = new Uint16Array(grid.terrain.length);
    this.turns[start] = 1;
    this.queue = [start];
  }

  /** By the way with the fewest steps. Undefined if there is none on foot. */
  turnsTo(goal: Cell): number | undefined {
    const { grid, turns, queue } = this;
    if (goal !== this.start && !isFirm(grid, goal)) return undefined;
    const steps = neighbourSteps(grid);
    while (turns[goal] === 0 && this.head < queue.length) {
      const here = queue[this.head++] as Cell;
      for (const step of steps) {
        const next = here + step;
        if (turns[next] !== 0 || !isFirm(grid, next)) continue;
        turns[next] = (turns[here] as number) + turnsToEnter(grid, next);
        queue.push(next);
      }
    }
    return turns[goal] ? turns[goal] - 1 : undefined;
  }
}

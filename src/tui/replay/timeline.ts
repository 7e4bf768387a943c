/** The whole game along the foot of a replay: satiation as a chart, with meals, faints and levels under it. */
import type { Area, Canvas } from "../../drawing/canvas.js";
import { type Span, ink, strong } from "../../drawing/text.js";
import { bandOf } from "../../picture/frame.js";
import { type Moment, holds } from "../../recording/moments.js";
import type { Recording } from "../../recording/recording.js";
import { turnAt } from "../../recording/seek.js";

/** Where several fall in one column, the first of these is shown. */
export const MOMENT_MARKS: Readonly<Record<Moment, Span>> = {
  faint: strong("!", "lightred"),
  level: ink("white", ">"),
  meal: ink("yellow", "%"),
};
const MOMENTS = Object.keys(MOMENT_MARKS) as Moment[];

const EIGHTHS = " ▁▂▃▄▅▆▇█";
/** The chart is never scaled to less than this, so that a hungry game looks hungry. */
const LEAST_TOP = 4000;

interface Column {
  /** The lowest in its turns, so that no crisis is too short to show. */
  satiation: number | undefined;
  readonly moments: Set<Moment>;
}

export class Timeline {
  private columns: readonly Column[] = [];

  constructor(private readonly recording: Recording) {}

  /** The last row of the area holds the marks and the pointer. */
  draw(grid: Canvas, area: Area, turn: number): void {
    if (this.columns.length !== area.width) this.columns = this.measure(area.width);
    const { bands } = this.recording.snapshots[0].frame;
    const top = Math.max(LEAST_TOP, ...this.columns.map(({ satiation = 0 }) => satiation));
    const rows = area.height - 1;
    const now = this.columnOf(turn, area.width);

    this.columns.forEach(({ satiation = 0, moments }, x) => {
      const colour = x === now ? "white" : bandOf({ bands, satiation }).colour;
      const height = Math.max(1, Math.round((satiation / top) * rows * 8));
      for (let row = 0; row < rows; row++) {
        const bar = EIGHTHS.charAt(Math.max(0, Math.min(8, height - row * 8)));
        grid.put(area.x + x, area.y + rows - 1 - row, bar === " " && x === now ? "│" : bar, { colour });
      }
      const moment = MOMENTS.find((kind) => moments.has(kind));
      grid.write(area.x + x, area.y + rows, moment === undefined ? "" : MOMENT_MARKS[moment]);
    });
    grid.write(area.x + now, area.y + rows, strong("▲"));
  }

  private columnOf(turn: number, width: number): number {
    const first = turnAt(this.recording, 0);
    const length = Math.max(1, turnAt(this.recording, this.recording.steps.length) - first);
    return Math.max(0, Math.min(width - 1, Math.round(((turn - first) / length) * (width - 1))));
  }

  private measure(width: number): Column[] {
    const columns = Array.from({ length: width }, (): Column => ({
      satiation: undefined,
      moments: new Set(),
    }));
    for (const step of this.recording.steps) {
      const column = columns[this.columnOf(step.check.turn, width)];
      if (column === undefined) continue;
      column.satiation = Math.min(column.satiation ?? Infinity, step.check.satiation);
      for (const moment of MOMENTS) if (holds(step, moment)) column.moments.add(moment);
    }
    // In a short game a step spans several columns.
    let { satiation } = this.recording.snapshots[0].frame;
    for (const column of columns) satiation = column.satiation ??= satiation;
    return columns;
  }
}

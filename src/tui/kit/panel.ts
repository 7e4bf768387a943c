/** The box that menus, pages and prompts are drawn in. */
import type { Area, Canvas, Painter } from "../../drawing/canvas.js";
import { type Text, ink, strong, widthOf } from "../../drawing/text.js";

export interface Panel {
  readonly title: string;
  readonly footer?: Text;
  /** Shown faded behind the box. */
  readonly behind?: Painter;
}

/** Columns that the border and its margins take. */
const PANEL_MARGIN = 4;

/** Beside a box, fewer columns than this would show only scraps of words. */
const LEAST_BACKDROP = 12;

/** The width of a panel's contents: what they ask for, as far as the title needs and the screen allows. */
export function innerWidth(grid: Canvas, panel: Panel, wanted: number): number {
  const needed = Math.max(wanted, widthOf(panel.title) + 2, widthOf(panel.footer ?? "") + 2);
  return Math.min(needed, grid.width - PANEL_MARGIN);
}

/** Draws a box in the middle, with room for `width` by `height` if the screen allows, and returns that room. */
export function drawPanel(grid: Canvas, panel: Panel, width: number, height: number): Area {
  const inner = { width: innerWidth(grid, panel, width), height: Math.min(height, grid.height - 2) };
  const box = { width: inner.width + PANEL_MARGIN, height: inner.height + 2 };
  const x = (grid.width - box.width) >> 1;
  const y = (grid.height - box.height) >> 1;
  const bottom = y + box.height - 1;

  panel.behind?.(grid);
  grid.fade();
  const gap = x < LEAST_BACKDROP ? x + 1 : 1;
  grid.clear({ x: x - gap, y, width: box.width + 2 * gap, height: box.height });
  const edge = "─".repeat(box.width - 2);
  grid.write(x, y, ink("darkgrey", `╭${edge}╮`));
  grid.write(x, bottom, ink("darkgrey", `╰${edge}╯`));
  for (let row = y + 1; row < bottom; row++) {
    grid.write(x, row, ink("darkgrey", "│"));
    grid.write(x + box.width - 1, row, ink("darkgrey", "│"));
  }
  grid.write(x + 2, y, [" ", strong(panel.title, "yellow"), " "], inner.width);
  if (panel.footer) grid.write(x + 2, bottom, [" ", panel.footer, " "], inner.width);
  grid.placeCursor(x + 1, y + 1);
  return { x: x + 2, y: y + 1, ...inner };
}

/** Marks on the right border that there is more above or below. */
export function drawScrollMarks(grid: Canvas, area: Area, top: number, total: number): void {
  const x = area.x + area.width + 1;
  if (top > 0) grid.write(x, area.y, ink("yellow", "▲"));
  if (top + area.height < total) grid.write(x, area.y + area.height - 1, ink("yellow", "▼"));
}

export function rule(width: number): Text {
  return ink("shadow", "─".repeat(Math.max(0, width)));
}

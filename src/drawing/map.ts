/** Draws a frame's map. */
import type { Point } from "../engine/map/grid.js";
import type { Frame, Mood } from "../picture/frame.js";
import type { Area, Canvas } from "./canvas.js";
import type { Style } from "./text.js";

/** Squares kept in view on each side of the focus, where the window allows. */
const MARGIN = { x: 12, y: 7 } as const;

export const MOOD_STYLES: Readonly<Record<Mood, Style>> = {
  awake: { bold: true },
  calm: {},
  asleep: { underline: true },
  remembered: { colour: "darkgrey", underline: true },
  friendly: { reverse: true },
};

const REMEMBERED: Style = { colour: "shadow" };
const PLAYER: Style = { colour: "white", bold: true, reverse: true };

/** Decides which part of a level is shown. It holds still until the focus nears an edge. */
export class Camera {
  private origin: Point = { x: 0, y: 0 };
  private scene = "";

  /** The square that is drawn in the area's top left corner. */
  follow(frame: Frame, area: Area, focus: number): Point {
    const scene = `${frame.place} ${area.width} ${area.height}`;
    const from = scene === this.scene ? this.origin : null;
    const [x, y] = [focus % frame.width, Math.floor(focus / frame.width)];
    this.scene = scene;
    this.origin = {
      x: scroll(from?.x, x, area.width, frame.width, MARGIN.x),
      y: scroll(from?.y, y, area.height, frame.rows.length, MARGIN.y),
    };
    return this.origin;
  }
}

/** Along one axis. A jump back to the middle now and then sends far less to the terminal than a steady crawl. */
function scroll(
  from: number | undefined,
  focus: number,
  shown: number,
  size: number,
  margin: number,
): number {
  if (size <= shown) return -((shown - size) >> 1);
  const holds = from !== undefined && focus - from >= margin && from + shown - focus > margin;
  return Math.max(0, Math.min(size - shown, holds ? from : focus - (shown >> 1)));
}

/** A square to set off from the rest, and perhaps to draw something else on. */
export interface Highlight {
  readonly cell: number;
  readonly style: Style;
  readonly glyph?: string;
}

export interface Attention {
  /** The square to keep in view, if not the player's. */
  readonly focus?: number;
  readonly highlights?: readonly Highlight[];
}

/** The terminal's cursor goes to the focus, so that a screen reader can follow it. */
export function drawMap(
  grid: Canvas,
  area: Area,
  frame: Frame,
  camera: Camera,
  { focus = frame.at, highlights = [] }: Attention,
): void {
  const origin = camera.follow(frame, area, focus);
  grid.placeCursor(
    area.x + (focus % frame.width) - origin.x,
    area.y + Math.floor(focus / frame.width) - origin.y,
  );
  const visible = sightOf(frame);
  drawTerrain(grid, area, frame, origin, visible);

  const mark = (cell: number, glyph: string | undefined, style: Style): void => {
    const [x, y] = [(cell % frame.width) - origin.x, Math.floor(cell / frame.width) - origin.y];
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) return;
    if (glyph === undefined) grid.restyle(area.x + x, area.y + y, style);
    else grid.put(area.x + x, area.y + y, glyph, style);
  };
  for (const [cell, glyph, colour] of [...frame.items, ...frame.clouds]) mark(cell, glyph, { colour });
  for (const [cell, glyph, colour, mood] of frame.monsters) {
    mark(cell, glyph, { colour, ...MOOD_STYLES[mood] });
  }
  mark(frame.at, "@", PLAYER);
  for (const { cell, glyph, style } of highlights) mark(cell, glyph, style);
}

function sightOf({ sight, width, rows }: Frame): Uint8Array {
  const visible = new Uint8Array(width * rows.length);
  let cell = 0;
  sight.forEach((length, run) => {
    if (run % 2 === 1) visible.fill(1, cell, cell + length);
    cell += length;
  });
  return visible;
}

function drawTerrain(grid: Canvas, area: Area, frame: Frame, origin: Point, visible: Uint8Array): void {
  const { ascii, colours } = grid.theme;
  // Without colour, bold is all that can tell sight from memory.
  const bold = colours === 0;
  for (let row = 0; row < area.height; row++) {
    const y = origin.y + row;
    const symbols = frame.rows[y] ?? "";
    for (let x = Math.max(0, origin.x); x < Math.min(symbols.length, origin.x + area.width); x++) {
      const symbol = symbols.charAt(x);
      const tile = symbol === " " ? undefined : frame.legend[symbol];
      if (tile === undefined) continue;
      const lit = visible[y * frame.width + x] === 1;
      // Stairs and the like keep their colour out of sight, so that they are easy to find again.
      const fades = !lit && (tile[1] === "#" || tile[1] === ".");
      const style = fades ? REMEMBERED : { colour: tile[2], bold: bold && lit };
      grid.put(area.x + x - origin.x, area.y + row, tile[ascii ? 1 : 0], style);
    }
  }
}

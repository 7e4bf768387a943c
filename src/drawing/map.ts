/** Draws a frame's map. */
import type { Point } from "../engine/map/grid.js";
import { type Frame, type Mood, type Tile, bandOf } from "../picture/frame.js";
import type { Area, Canvas } from "./canvas.js";
import { BRIGHTEST, type Ink, type Style } from "./text.js";

/** Squares kept in view on each side of the focus, where the window allows. */
const MARGIN = { x: 12, y: 7 } as const;

const MOOD_STYLES: Readonly<Record<Mood, Style>> = {
  awake: { bold: true },
  calm: {},
  asleep: { underline: true },
  remembered: { colour: "lightgrey", underline: true },
  friendly: { reverse: true },
};

/** A creature in one of these colours would be lost against the ground. */
const BRIGHTER: Readonly<Partial<Record<Ink, Ink>>> = {
  darkgrey: "lightgrey",
  green: "lightgreen",
  blue: "lightblue",
  magenta: "lightmagenta",
  cyan: "lightcyan",
  brown: "yellow",
};

export function creatureStyle(colour: Ink, mood: Mood): Style {
  return { colour: BRIGHTER[colour] ?? colour, ...MOOD_STYLES[mood] };
}

/** The ASCII signs of walls, floors, open doors and shallows. Stairs, traps and the like never fade, so they are easy to find. */
const SCENERY = "#.,'=-";
const FOOD_GLYPH = "%";
const REMEMBERED: Style = { colour: "memory" };

/** What hunger does to the eyes. */
interface Vision {
  /** The light falls by one level in this many squares. */
  readonly reach: number;
  /** The colour that walls and floor take in place of their own. */
  readonly tint?: Ink;
}

const FED: Vision = { reach: 2.4 };
/** From the hungriest state up: the light closes in, then the colour drains, and at last all is red. */
const HUNGRY_VISIONS: readonly Vision[] = [
  { reach: 1.1, tint: "red" },
  { reach: 1.3, tint: "lightgrey" },
  { reach: 1.6 },
  { reach: 2 },
];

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
  const pointAt = (cell: number): Point => ({
    x: area.x + (cell % frame.width) - origin.x,
    y: area.y + Math.floor(cell / frame.width) - origin.y,
  });
  const cursor = pointAt(focus);
  grid.placeCursor(cursor.x, cursor.y);
  const band = bandOf(frame);
  const hungry = HUNGRY_VISIONS[frame.bands.indexOf(band)];
  drawTerrain(grid, area, frame, origin, hungry ?? FED);

  const mark = (cell: number, glyph: string | undefined, style: Style): void => {
    const { x, y } = pointAt(cell);
    if (x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height) return;
    const under = grid.styleAt(x, y);
    if (glyph === undefined) grid.put(x, y, grid.characterAt(x, y), { ...under, ...style, ground: false });
    else grid.put(x, y, glyph, { light: under.light, ...style });
  };
  for (const [cell, glyph, colour] of frame.items) mark(cell, glyph, { colour, bold: glyph === FOOD_GLYPH });
  for (const [cell, glyph, colour] of frame.clouds) mark(cell, glyph, { colour });
  for (const [cell, glyph, colour, mood] of frame.monsters) {
    mark(cell, glyph, creatureStyle(colour, mood));
  }
  mark(frame.at, "@", { colour: hungry ? band.colour : "white", bold: true, reverse: true });
  for (const { cell, glyph, style } of highlights) mark(cell, glyph, style);
}

/** As the crow flies, so that light makes a round pool. */
export function distanceFromPlayer({ at, width }: Frame, cell: number): number {
  const dx = (cell % width) - (at % width);
  const dy = Math.floor(cell / width) - Math.floor(at / width);
  return Math.sqrt(dx * dx + dy * dy);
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

function drawTerrain(grid: Canvas, area: Area, frame: Frame, origin: Point, { reach, tint }: Vision): void {
  const { ascii, colours } = grid.theme;
  const visible = sightOf(frame);
  // Without colour, bold is all that can tell sight from memory.
  const bold = colours === 0;
  const styleOf = (tile: Tile, cell: number): Style => {
    const ground = SCENERY.includes(tile[1]);
    if (visible[cell] !== 1) return ground ? REMEMBERED : { colour: tile[2] };
    const light = Math.max(1, BRIGHTEST - Math.floor(distanceFromPlayer(frame, cell) / reach));
    return { colour: ground ? (tint ?? tile[2]) : tile[2], light, ground, bold };
  };
  for (let row = 0; row < area.height; row++) {
    const y = origin.y + row;
    const symbols = frame.rows[y] ?? "";
    for (let x = Math.max(0, origin.x); x < Math.min(symbols.length, origin.x + area.width); x++) {
      const symbol = symbols.charAt(x);
      const tile = symbol === " " ? undefined : frame.legend[symbol];
      if (tile === undefined) continue;
      const style = styleOf(tile, y * frame.width + x);
      grid.put(area.x + x - origin.x, area.y + row, tile[ascii ? 1 : 0], style);
    }
  }
}

/** A level's squares, and the geometry between them. */
import { TERRAIN, TERRAIN_IDS, type TerrainId } from "../../content/terrain.js";

/** A square of a level: y * width + x. */
export type Cell = number;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Offset {
  readonly dx: number;
  readonly dy: number;
}

/** Its border is always wall, so a step from any open square stays inside. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The character code of each square's terrain symbol. */
  readonly terrain: Uint8Array;
}

/** Straight before diagonal, so that paths of equal length look natural. */
export const DIRECTION_IDS = ["n", "e", "s", "w", "ne", "se", "sw", "nw"] as const;
export type Direction = (typeof DIRECTION_IDS)[number];

export const DIRECTIONS: Readonly<Record<Direction, Offset>> = {
  n: { dx: 0, dy: -1 },
  e: { dx: 1, dy: 0 },
  s: { dx: 0, dy: 1 },
  w: { dx: -1, dy: 0 },
  ne: { dx: 1, dy: -1 },
  se: { dx: 1, dy: 1 },
  sw: { dx: -1, dy: 1 },
  nw: { dx: -1, dy: -1 },
};

const TERRAIN_BY_CODE: (TerrainId | undefined)[] = new Array<undefined>(128).fill(undefined);
const FIRM = new Uint8Array(128);
const PLAIN = new Uint8Array(128);
const SOLID = new Uint8Array(128);
const OPAQUE = new Uint8Array(128);
const LANDMARK = new Uint8Array(128);
const TURNS = new Uint8Array(128).fill(1);
for (const id of TERRAIN_IDS) {
  const code = terrainCode(id);
  TERRAIN_BY_CODE[code] = id;
  FIRM[code] = Number(TERRAIN[id].footing === "firm");
  PLAIN[code] = Number(TERRAIN[id].footing === "firm" && TERRAIN[id].springs === undefined);
  SOLID[code] = Number(TERRAIN[id].footing === "solid");
  OPAQUE[code] = Number(TERRAIN[id].opaque === true);
  TURNS[code] = TERRAIN[id].turns ?? 1;
  LANDMARK[code] = Number(TERRAIN[id].landmark === true);
}

export function terrainCode(id: TerrainId): number {
  return TERRAIN[id].symbol.charCodeAt(0);
}

export function terrainOfSymbol(symbol: string): TerrainId | undefined {
  return TERRAIN_BY_CODE[symbol.charCodeAt(0)];
}

export function solidGrid(width: number, height: number): Grid {
  return { width, height, terrain: new Uint8Array(width * height).fill(terrainCode("wall")) };
}

export function terrainAt(grid: Grid, cell: Cell): TerrainId {
  return TERRAIN_BY_CODE[grid.terrain[cell] ?? 0] ?? "wall";
}

export function setTerrain(grid: Grid, cell: Cell, id: TerrainId): void {
  grid.terrain[cell] = terrainCode(id);
}

export function isFirm(grid: Grid, cell: Cell): boolean {
  return FIRM[grid.terrain[cell] ?? 0] === 1;
}

export function isSolid(grid: Grid, cell: Cell): boolean {
  return SOLID[grid.terrain[cell] ?? terrainCode("wall")] === 1;
}

/** A corridor, a doorway or a dead end, where few can get at whoever stands there. */
export function isNarrow(grid: Grid, cell: Cell): boolean {
  const isWalled = (step: number): boolean => isSolid(grid, cell - step) && isSolid(grid, cell + step);
  const ways = neighboursOf(grid, cell).filter((next) => !isSolid(grid, next));
  return isWalled(1) || isWalled(grid.width) || ways.length <= 2;
}

export function isOpaque(grid: Grid, cell: Cell): boolean {
  return OPAQUE[grid.terrain[cell] ?? terrainCode("wall")] === 1;
}

export function landmarkCells({ terrain }: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < terrain.length; cell++) {
    if (LANDMARK[terrain[cell] ?? 0] === 1) cells.push(cell);
  }
  return cells;
}

export function cellAt(grid: Pick<Grid, "width">, x: number, y: number): Cell {
  return y * grid.width + x;
}

export function pointOf(grid: Grid, cell: Cell): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

export function isInside(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function isBorder(grid: Grid, cell: Cell): boolean {
  const { x, y } = pointOf(grid, cell);
  return x <= 0 || y <= 0 || x >= grid.width - 1 || y >= grid.height - 1;
}

/** The square at an offset from another, if it is on the level. */
export function shifted(grid: Grid, cell: Cell, { dx, dy }: Offset): Cell | undefined {
  const { x, y } = pointOf(grid, cell);
  return isInside(grid, x + dx, y + dy) ? cellAt(grid, x + dx, y + dy) : undefined;
}

export function stepFrom(grid: Grid, cell: Cell, direction: Direction): Cell {
  const { dx, dy } = DIRECTIONS[direction];
  return cell + dy * grid.width + dx;
}

/** What to add to a cell to reach each neighbour, in the order of DIRECTION_IDS. */
export function neighbourSteps({ width }: Grid): number[] {
  return [-width, 1, width, -1, 1 - width, width + 1, width - 1, -width - 1];
}

export function neighboursOf(grid: Grid, cell: Cell): Cell[] {
  return neighbourSteps(grid).map((step) => cell + step);
}

export function offsetBetween(grid: Grid, from: Cell, to: Cell): Offset {
  const { width } = grid;
  return { dx: (to % width) - (from % width), dy: Math.floor(to / width) - Math.floor(from / width) };
}

/** In steps, with a diagonal counting as one. */
export function distanceBetween(grid: Grid, from: Cell, to: Cell): number {
  const { width } = grid;
  const across = Math.abs((to % width) - (from % width));
  return Math.max(across, Math.abs(Math.floor(to / width) - Math.floor(from / width)));
}

const DIRECTIONS_BY_SIGN = ["nw", "n", "ne", "w", undefined, "e", "sw", "s", "se"] as const;

/** The direction that points most nearly along an offset. There is none for no offset. */
export function directionOf({ dx, dy }: Offset): Direction | undefined {
  return DIRECTIONS_BY_SIGN[(Math.sign(dy) + 1) * 3 + Math.sign(dx) + 1];
}

/** The nearest point of the compass to an offset of any length. */
export function roughDirectionOf(offset: Offset): Direction | undefined {
  return directionOf(stepsAlong(offset, 1));
}

/** Where some steps in a straight line along an offset lead. */
export function stepsAlong({ dx, dy }: Offset, steps: number): Offset {
  const span = Math.max(Math.abs(dx), Math.abs(dy));
  // Rounding can give -0, which is no integer to Node. A square made from it slows every function that it reaches.
  return { dx: Math.round((dx * steps) / span) || 0, dy: Math.round((dy * steps) / span) || 0 };
}

/** Every square within `radius` steps, the centre included. */
export function cellsAround(grid: Grid, centre: Cell, radius: number): Cell[] {
  const { x, y } = pointOf(grid, centre);
  const cells: Cell[] = [];
  for (let row = Math.max(0, y - radius); row <= Math.min(grid.height - 1, y + radius); row++) {
    for (let column = Math.max(0, x - radius); column <= Math.min(grid.width - 1, x + radius); column++) {
      cells.push(cellAt(grid, column, row));
    }
  }
  return cells;
}

/** Firm, and with nothing that stepping on it would set off. */
export function isPlain(grid: Grid, cell: Cell): boolean {
  return PLAIN[grid.terrain[cell] ?? 0] === 1;
}

export function turnsToEnter(grid: Grid, cell: Cell): number {
  return TURNS[grid.terrain[cell] ?? 0] ?? 1;
}

import { FOV } from "rot-js";
import { type Cell, type Grid, cellAt, isInside, isOpaque, pointOf } from "./grid.js";

export const SIGHT_RADIUS = 8;

/** The player's field of view on one level. Monsters see the player through it too, which keeps sight fair. */
export class Sight {
  /** The squares in view. */
  cells: Cell[] = [];
  private readonly visible: Uint8Array;
  private readonly caster: InstanceType<typeof FOV.RecursiveShadowcasting>;
  private from: Cell | undefined;
  private radius = 0;

  constructor(private readonly grid: Grid) {
    this.visible = new Uint8Array(grid.terrain.length);
    this.caster = new FOV.RecursiveShadowcasting((x, y) => !isOpaque(grid, this.cellAt(x, y)));
  }

  has(cell: Cell): boolean {
    return this.visible[cell] === 1;
  }

  /** Call when the terrain has changed. */
  forget(): void {
    this.from = undefined;
  }

  isCurrent(from: Cell, radius: number): boolean {
    return from === this.from && radius === this.radius;
  }

  update(from: Cell, radius: number): void {
    this.from = from;
    this.radius = radius;
    this.visible.fill(0);
    this.cells = [];
    const { x, y } = pointOf(this.grid, from);
    this.caster.compute(x, y, radius, this.see);
  }

  /** rot-js works in fractions, and a square must be a plain integer. One that is off the level is -1. */
  private cellAt(x: number, y: number): Cell {
    return isInside(this.grid, x, y) ? cellAt(this.grid, x | 0, y | 0) : -1;
  }

  private readonly see = (x: number, y: number): void => {
    const cell = this.cellAt(x, y);
    if (cell === -1 || this.visible[cell] === 1) return;
    this.visible[cell] = 1;
    this.cells.push(cell);
  };
}

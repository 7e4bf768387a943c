/** A level under construction: its shape is fixed, and things are being given their squares. */
import { LAYOUTS } from "../../content/supply/levels.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellsAround, neighboursOf, setTerrain, terrainAt } from "../map/grid.js";
import { type CellTest, UNREACHED, walkingDistances } from "../map/paths.js";

/** Random squares to try, before looking through them all. */
const TRIES = 30;

export class Site {
  /** The squares of floor that have not been given out. */
  private readonly free = new Set<Cell>();
  private readonly floor: readonly Cell[];

  constructor(
    readonly grid: Grid,
    readonly dice: Dice,
  ) {
    for (let cell = 0; cell < grid.terrain.length; cell++) {
      if (terrainAt(grid, cell) === "floor") this.free.add(cell);
    }
    this.floor = [...this.free];
  }

  /** Gives out a random free square: one that suits, if there is any. */
  claim(suits: CellTest = () => true): Cell {
    for (let tries = 0; tries < TRIES; tries++) {
      const cell = this.dice.pick(this.floor);
      if (this.free.has(cell) && suits(cell)) return this.take(cell);
    }
    const free = [...this.free];
    const suitable = free.filter(suits);
    return this.take(this.dice.pick(suitable.length > 0 ? suitable : free));
  }

  /** Gives out a free square within `radius` of another, if one suits. */
  claimNear(centre: Cell, radius: number, suits: CellTest = () => true): Cell | undefined {
    const near = cellsAround(this.grid, centre, radius).filter((cell) => this.free.has(cell) && suits(cell));
    return near.length === 0 ? undefined : this.take(this.dice.pick(near));
  }

  /** Gives out a square in the open, a long walk from another. */
  claimFarFrom(origin: Cell, suits: CellTest = () => true): Cell {
    const distances = walkingDistances(this.grid, origin, UNREACHED - 1);
    let longest = 0;
    for (const cell of this.free) longest = Math.max(longest, distances[cell] as number);
    const least = (longest * LAYOUTS.exitPercent) / 100;
    return this.claim((cell) => (distances[cell] as number) >= least && this.isOpen(cell) && suits(cell));
  }

  /** Puts up a feature, by default somewhere in the open. */
  build(terrain: TerrainId, at: Cell = this.claim((cell) => this.isOpen(cell))): Cell {
    setTerrain(this.grid, at, terrain);
    return at;
  }

  find(feature: TerrainId): Cell | undefined {
    return this.floor.find((cell) => terrainAt(this.grid, cell) === feature);
  }

  isOpen(cell: Cell): boolean {
    return neighboursOf(this.grid, cell).every((neighbour) => terrainAt(this.grid, neighbour) === "floor");
  }

  private take(cell: Cell): Cell {
    this.free.delete(cell);
    return cell;
  }
}

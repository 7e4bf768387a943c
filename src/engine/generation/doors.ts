import { LAYOUTS } from "../../content/supply/levels.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, isSolid, neighboursOf, setTerrain, terrainAt } from "../map/grid.js";
import type { Layout } from "./layouts.js";

/** A gap in a wall, with plain floor on both sides of it. A set piece may stand where either was. */
function isDoorway(grid: Grid, cell: Cell): boolean {
  const isGap = (along: number, through: number): boolean =>
    isSolid(grid, cell - along) &&
    isSolid(grid, cell + along) &&
    [cell - through, cell, cell + through].every((square) => terrainAt(grid, square) === "floor");
  return isGap(1, grid.width) || isGap(grid.width, 1);
}

export function hangDoors({ grid, doorways }: Layout, dice: Dice): void {
  for (const cell of doorways) {
    const besideDoor = neighboursOf(grid, cell).some((neighbour) => terrainAt(grid, neighbour) === "door");
    if (dice.percent(LAYOUTS.doorPercent) && isDoorway(grid, cell) && !besideDoor)
      setTerrain(grid, cell, "door");
  }
}

/** Doors, and rooms with something in the air. */
import { AURA_IDS, OMEN_IDS } from "../../content/rooms.js";
import { LAYOUTS, STRANGE_ROOMS } from "../../content/supply/levels.js";
import type { Room } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, isSolid, neighboursOf, setTerrain, terrainAt } from "../map/grid.js";
import type { Layout } from "./layouts.js";

/** A gap in a wall, with plain floor on both sides of it. A river may have washed either away. */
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

function cellsOf(grid: Grid, { left, top, right, bottom }: Room): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) cells.push(cellAt(grid, x, y));
  }
  return cells;
}

/** Only bare rooms are chosen, so nobody arrives in one by the stairs. */
export function strangeRooms({ grid, rooms }: Layout, dice: Dice, start: Cell): Room[] {
  const isBare = (room: Room): boolean =>
    cellsOf(grid, room).every((cell) => cell !== start && terrainAt(grid, cell) === "floor");
  const omens = dice.shuffled(OMEN_IDS).slice(0, dice.roll(STRANGE_ROOMS.omens));
  const auras = dice.shuffled(AURA_IDS).slice(0, dice.roll(STRANGE_ROOMS.auras));
  const airs = [...omens.map((omen) => ({ omen })), ...auras.map((aura) => ({ aura }))];
  return dice
    .shuffled(rooms.filter(isBare))
    .slice(0, airs.length)
    .map((room, index) => ({ ...room, ...airs[index] }));
}

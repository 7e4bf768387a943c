/** Rivers, and rooms with something in the air. */
import { AURA_IDS, OMEN_IDS } from "../../content/rooms.js";
import { SCENERY } from "../../content/supply/levels.js";
import type { Bounds, Room } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, setTerrain, terrainAt } from "../map/grid.js";
import type { Layout } from "./layouts.js";

/** Anyone unburdened can swim this far, so a river is a short cut for the player and a wall to most creatures. */
const RIVER_WIDTH = 2;
const BEND_PERCENT = 40;

/** From the top of the level to its bottom. Joining the level up again lays the bridges. */
export function floodRiver(grid: Grid, dice: Dice): void {
  let x = dice.between(Math.floor(grid.width / 4), Math.floor((3 * grid.width) / 4));
  let drift = 0;
  for (let y = 1; y < grid.height - 1; y++) {
    const next = Math.max(1, Math.min(grid.width - 1 - RIVER_WIDTH, x + drift));
    // A bend takes in both rows' squares, or it could be stepped over diagonally.
    for (let column = Math.min(x, next); column < Math.max(x, next) + RIVER_WIDTH; column++) {
      setTerrain(grid, cellAt(grid, column, y), "deep-water");
    }
    x = next;
    if (dice.percent(BEND_PERCENT)) drift = dice.between(-1, 1);
  }
}

/** Only bare rooms are chosen, so that nobody arrives in one by the stairs. */
export function strangeRooms({ grid, rooms }: Layout, dice: Dice): Room[] {
  const isBare = (room: Bounds): boolean =>
    cellsOf(grid, room).every((cell) => terrainAt(grid, cell) === "floor");
  const [first, second] = dice.shuffled(rooms.filter(isBare));
  const strange: Room[] = [];
  if (first && dice.percent(SCENERY.aura)) strange.push({ ...first, aura: dice.pick(AURA_IDS) });
  if (second && dice.percent(SCENERY.omen)) strange.push({ ...second, omen: dice.pick(OMEN_IDS) });
  return strange;
}

function cellsOf(grid: Grid, { left, top, right, bottom }: Bounds): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) cells.push(cellAt(grid, x, y));
  }
  return cells;
}

/** The level of a scenario that does not start in the dungeon. */
import { HERB_BUSH } from "../../content/foods.js";
import { SIDE_PLACE_IDS } from "../../content/forks.js";
import { PLACES, type PlaceId, plainPlaceAt } from "../../content/places.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Level } from "../core/state.js";
import { type Cell, cellAt, isBorder, isSolid, setTerrain, solidGrid, terrainOfSymbol } from "../map/grid.js";
import { SetupError } from "./setup.js";

const ROOM_SIDE = 15;

function emptyRoom(): string[] {
  const half = ".".repeat((ROOM_SIDE - 1) / 2);
  const rows = new Array<string>(half.length).fill(".".repeat(ROOM_SIDE));
  return [...rows, `${half}@${half}`, ...rows];
}

/** A map keeps its own coordinates if it is walled all round. Otherwise a wall is put round it. */
export function drawArena(rows: readonly string[] = emptyRoom()): Blueprint {
  const blueprint = draw(rows, 0);
  const { grid } = blueprint;
  const walled = grid.terrain.every((_, cell) => !isBorder(grid, cell) || isSolid(grid, cell));
  return walled ? blueprint : draw(rows, 1);
}

function draw(rows: readonly string[], margin: number): Blueprint {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const grid = solidGrid(width + 2 * margin, rows.length + 2 * margin);
  const starts: Cell[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const cell = cellAt(grid, x + margin, y + margin);
      const terrain = symbol === "@" ? "floor" : terrainOfSymbol(symbol === " " ? "#" : symbol);
      if (terrain === undefined) throw new SetupError(["map", y], { fault: "unknown-symbol", symbol });
      if (symbol === "@") starts.push(cell);
      setTerrain(grid, cell, terrain);
    }
  }
  const [start] = starts;
  if (start === undefined || starts.length > 1) throw new SetupError(["map"], { fault: "not-one-player" });
  return { grid, start, stairs: [], items: [], monsters: [], wanderers: [], rooms: [], dens: [], bushes: [] };
}

function destinationOf(feature: TerrainId, { place, depth }: Level): PlaceId | undefined {
  if (place === "abyss") return undefined;
  if (feature === "stairs-up") return plainPlaceAt(depth - 1);
  if (feature === "stairs-down") return plainPlaceAt(depth + 1);
  if (feature !== "branch-stairs" && feature !== "portal") return undefined;
  return SIDE_PLACE_IDS.find((id) => PLACES[id].depth === depth + 1);
}

/** Makes a drawn feature work: stairs lead where they would in the dungeon, and a bush is in full bloom. */
export function connectFeature(level: Level, at: Cell, feature: TerrainId): void {
  const to = destinationOf(feature, level);
  if (to !== undefined) level.stairs.push({ at, to });
  if (feature === "herb-bush") {
    level.bushes.push({ at, stage: HERB_BUSH.fullBloom, since: level.left, growths: HERB_BUSH.growths });
  }
}

/** What makes a cave the Swamp. */
import { SWAMP } from "../../content/supply/levels.js";
import { type Cell, cellsAround, setTerrain, terrainAt } from "../map/grid.js";
import { isClearOf } from "./inhabitants.js";
import type { Site } from "./site.js";

/** The water is all shallow, so everything stays on foot. Something lies under the middle of a few pools. */
export function floodSwamp(site: Site, start: Cell): void {
  const { grid } = site;
  for (let bush = 0; bush < SWAMP.bushes; bush++) site.build("herb-bush");
  for (let pool = 0; pool < SWAMP.pools; pool++) {
    const centre = site.claim((cell) => isClearOf(grid, cell, start));
    for (const cell of cellsAround(grid, centre, SWAMP.poolRadius)) {
      if (terrainAt(grid, cell) === "floor") setTerrain(grid, cell, "shallow-water");
    }
    if (pool < SWAMP.lurkers) setTerrain(grid, centre, "ripples");
  }
}

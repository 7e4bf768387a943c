import { TERRAIN, TERRAIN_IDS, type TerrainId } from "../../../src/content/terrain.js";
import type { Blueprint } from "../../../src/engine/core/blueprint.js";
import { itineraryOf } from "../../../src/engine/generation/itinerary.js";
import { neighbourSteps, terrainCode } from "../../../src/engine/map/grid.js";

export const WAY_DOWN = [
  "dungeon-1",
  "dungeon-2",
  "dungeon-3",
  "dungeon-4",
  "dungeon-5",
  "dungeon-6",
  "dungeon-7",
  "dungeon-8",
  "hive-1",
  "hive-2",
] as const;

/** The ten places of a game that takes every side place, or none. */
export function routeOf(seed: string, takesForks: boolean) {
  const forks = takesForks ? itineraryOf(seed).forks : [];
  return WAY_DOWN.map((place, index) => forks.find(({ depth }) => depth === index + 1)?.place ?? place);
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

const BY_CODE: TerrainId[] = [];
for (const id of TERRAIN_IDS) BY_CODE[terrainCode(id)] = id;
const FIRM = BY_CODE.map((id) => TERRAIN[id].footing === "firm");

export function terrainOf({ grid }: Blueprint) {
  return [...grid.terrain].map((code) => BY_CODE[code]);
}

export function firmCells({ grid }: Blueprint) {
  return [...grid.terrain.keys()].filter((cell) => FIRM[grid.terrain[cell]]);
}

/** Whether a square can be walked to from the start. It shares no code with the generator's own search. */
export function onFoot({ grid, start }: Blueprint, ...blocked: number[]) {
  const steps = neighbourSteps(grid);
  const reached = new Uint8Array(grid.terrain.length);
  const queue = [start];
  reached[start] = 1;
  for (const cell of queue) {
    for (const step of steps) {
      const next = cell + step;
      if (reached[next] || blocked.includes(next) || !FIRM[grid.terrain[next]]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return (cell: number) => reached[cell] === 1;
}

/** A level to plain JSON, and back. */
import type { Level } from "../core/state.js";
import type { Cell } from "../map/grid.js";
import { UNSEEN, blankMemory, rememberRuns, seenRuns } from "../senses/memory.js";
import type { LevelSnapshot } from "./snapshot-shape.js";

export function packLevel(level: Level): LevelSnapshot {
  const { terrain, memory } = level;
  const stale: Record<Cell, number> = {};
  memory.terrain.forEach((symbol, cell) => {
    if (symbol !== UNSEEN && symbol !== terrain[cell]) stale[cell] = symbol;
  });
  return {
    ...level,
    terrain: new TextDecoder().decode(terrain),
    seen: seenRuns(level),
    memory: { items: memory.items, sightings: memory.sightings, stale },
  };
}

export function unpackLevel({ seen, memory: { stale, ...remembered }, ...packed }: LevelSnapshot): Level {
  const terrain = new TextEncoder().encode(packed.terrain);
  const level = { ...packed, terrain, memory: { ...blankMemory(terrain.length), ...remembered } };
  rememberRuns(level, seen);
  for (const [cell, symbol] of Object.entries(stale)) level.memory.terrain[Number(cell)] = symbol;
  return level;
}

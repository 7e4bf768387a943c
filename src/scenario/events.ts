/** The events whose names and shapes are promised to programs, and counting them. */
import type { GameEvent } from "../engine/core/events.js";
import type { Engine } from "../engine/game.js";

// prettier-ignore
export const STABLE_EVENT_TYPES = [
  "satiation", "hunger-state", "faint-warning", "fainted", "ate", "quaffed", "drank", "drained", "butchered",
  "bottled", "harvested", "interrupted", "fed-on", "starved-by", "decayed", "burden", "grew", "arrived", "ended",
] as const satisfies readonly GameEvent["type"][];

export type EventCounts = Partial<Record<(typeof STABLE_EVENT_TYPES)[number], number>>;

/** The counts go on rising as the game is played. */
export function countEvents(engine: Engine): EventCounts {
  const counts: EventCounts = {};
  engine.onStep(({ events }) => {
    for (const event of events) {
      const type = STABLE_EVENT_TYPES.find((stable) => stable === event.type);
      if (type !== undefined) counts[type] = (counts[type] ?? 0) + 1;
    }
  });
  return counts;
}

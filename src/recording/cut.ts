/** A moment of a recording, as a scenario that needs no history. */
import { PLACES } from "../content/places.js";
import { characterTitle } from "../narration/names.js";
import { scenarioText } from "../scenario/scenario-text.js";
import type { Recording } from "./recording.js";
import { type Restored, takeOverAt } from "./restore.js";

export interface Cut {
  readonly text: string;
  readonly turn: number;
  /** Why it is of an earlier moment than the one asked for, if it is. */
  readonly remark: string | null;
}

export function cutAt(recording: Recording, position: number): Cut {
  const restored = takeOverAt(recording, position);
  const { turn, place, player } = restored.engine.view();
  const name = `${characterTitle(player.species, player.background)} on ${PLACES[place].label}, turn ${turn}`;
  const text = scenarioText(restored.engine.position(), {
    name,
    origin: `The level as it stood on turn ${turn} of a recorded game.`,
  });
  const remark =
    restored.position === position ? null : `${whyEarlier(recording, restored)}, so this is turn ${turn}.`;
  return { text, turn, remark };
}

function whyEarlier({ steps, outcome }: Recording, { position, strayed }: Restored): string {
  if (strayed !== undefined) return `The step on line ${strayed.line} does not come out as recorded`;
  if (outcome !== "playing" && position === steps.length - 1) return "The game was over by then";
  return "Under other rules only a recording's snapshots can be cut";
}

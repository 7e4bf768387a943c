/** All that the review knows of a game. It comes from the recording, and nothing is simulated. */
import { type StepCommand, isActivity } from "../../engine/commands/command.js";
import { parseCommand } from "../../engine/commands/text.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { RecordedEvent } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { turnAt } from "../../recording/seek.js";

export interface PastStep {
  /** From 0. The replay shows the game just before it when this many steps have been played. */
  readonly index: number;
  readonly began: number;
  readonly ended: number;
  /** Where it left the player. */
  readonly satiation: number;
  /** Null for one that today's release cannot read. */
  readonly command: StepCommand | null;
  readonly events: readonly RecordedEvent[];
  /** What the player knew before it. Null while nothing that bears on food has changed. */
  readonly situation: FoodSituation | null;
}

export function historyOf(recording: Recording): PastStep[] {
  const { steps, start } = recording;
  return steps.map((step, index) => ({
    index,
    began: turnAt(recording, index),
    ended: step.check.turn,
    satiation: step.check.satiation,
    command: commandOf(step.command),
    events: step.food,
    situation: step.before ?? (index === 0 ? start : steps[index - 1]?.after) ?? null,
  }));
}

function commandOf(text: string): StepCommand | null {
  const parsed = parseCommand(text);
  return parsed.ok && !isActivity(parsed.command) ? parsed.command : null;
}

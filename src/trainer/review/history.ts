/** All that the review knows of a game. It comes from the recording, and nothing is simulated. */
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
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
  readonly hp: number;
  readonly x: number;
  readonly y: number;
  /** Null for one that today's release cannot read. */
  readonly command: StepCommand | null;
  readonly events: readonly RecordedEvent[];
  /** What the player knew before it. Null while nothing that bears on food has changed. */
  readonly situation: FoodSituation | null;
}

export interface History {
  readonly steps: readonly PastStep[];
  readonly start: FoodSituation;
  /** The last that the player knew. */
  readonly end: FoodSituation;
  /** What killed the player, if anything did. */
  readonly death: string | null;
}

export function historyOf(recording: Recording): History {
  const { start, outcome } = recording;
  const steps = stepsOf(recording);
  const situations = recording.steps.flatMap(({ before, after }) => after ?? before ?? []);
  const ending = steps.at(-1)?.events.find((event) => event.type === "ended");
  return {
    steps,
    start,
    end: situations.at(-1) ?? start,
    death: outcome === "dead" ? (ending?.cause ?? "magic") : null,
  };
}

/** Poison or rot is put down to a bad meal that was eaten no more than this many turns before. */
const BAD_MEAL_TURNS = 100;

/** Dying while Starving, whatever struck the blow, or dying of something eaten. */
export function diedOfFood({ steps, end, death }: History): boolean {
  if (death === null) return false;
  if (death === "starvation" || (end.canStarve && end.eater.satiation <= HUNGER_STATES.starving.upTo))
    return true;
  return steps.some(
    ({ ended, events }) =>
      end.turn - ended <= BAD_MEAL_TURNS &&
      events.some((event) => "hazard" in event && event.hazard === death),
  );
}

/** The turns on which hunger came to real harm: each fall into fainting range, and a death while Starving. */
export function faminesOf({ steps, start, end, death }: History): number[] {
  if (!start.canStarve) return [];
  const isFainting = (step: PastStep | undefined): boolean =>
    step !== undefined && step.satiation < STARVATION.faintUnder;
  const falls = steps.filter((step, index) => isFainting(step) && !isFainting(steps[index - 1]));
  const diedStarving = death !== null && end.eater.satiation <= HUNGER_STATES.starving.upTo;
  return [...falls.map(({ ended }) => ended), ...(diedStarving ? [end.turn] : [])];
}

function stepsOf(recording: Recording): PastStep[] {
  const { steps, start } = recording;
  return steps.map((step, index) => ({
    index,
    began: turnAt(recording, index),
    ended: step.check.turn,
    satiation: step.check.satiation,
    hp: step.check.hp,
    x: step.check.x,
    y: step.check.y,
    command: commandOf(step.command),
    events: step.food,
    situation: step.before ?? (index === 0 ? start : steps[index - 1]?.after) ?? null,
  }));
}

function commandOf(text: string): StepCommand | null {
  const parsed = parseCommand(text);
  return parsed.ok && !isActivity(parsed.command) ? parsed.command : null;
}

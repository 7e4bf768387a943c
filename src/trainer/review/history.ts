/** All that the review knows of a game. It comes from the recording, and nothing is simulated. */
import { foodSuggestions } from "../../advice/food.js";
import type { Suggestion } from "../../advice/suggestion.js";
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import { type StepCommand, isActivity } from "../../engine/commands/command.js";
import { parseCommand } from "../../engine/commands/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Checkpoint } from "../../engine/game.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { RecordedEvent } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { turnAt } from "../../recording/seek.js";
import { canBeJudged } from "../../recording/situations.js";
import { factsThrough } from "../chance/curve.js";
import type { Facts } from "../chance/evaluator.js";

/** The checkpoint is where it left the player. */
export interface PastStep extends Checkpoint {
  /** From 0. The replay shows the game just before it when this many steps have been played. */
  readonly index: number;
  readonly began: number;
  readonly ended: number;
  /** Null for one that today's release cannot read. */
  readonly command: StepCommand | null;
  readonly events: readonly RecordedEvent[];
  /** The last that the recording says the player knew. It is renewed whenever something that bears on food changes. */
  readonly situation: FoodSituation;
  /** The situation was renewed just before this step. */
  readonly isFresh: boolean;
  /** The situation names nothing that today's rules lack. */
  readonly isJudged: boolean;
  /** What the hint would have said about food in that situation, best first. */
  readonly advice: readonly Suggestion[];
}

export interface History {
  readonly steps: readonly PastStep[];
  /** What the evaluator needs, before each step and after the last. */
  readonly facts: readonly (Facts | undefined)[];
  /** The last that the player knew. */
  readonly end: FoodSituation;
  /** What killed the player, if anything did. */
  readonly death: string | null;
  /** The last turn on which hunger did real harm, by fainting range or a death while Starving. -1 if it never did. */
  readonly lastFamine: number;
}

export function historyOf(recording: Recording): History {
  const steps = stepsOf(recording);
  const end = recording.steps.at(-1)?.after ?? steps.at(-1)?.situation ?? recording.start;
  const ending = steps.at(-1)?.events.find((event) => event.type === "ended");
  const death = recording.outcome === "dead" ? (ending?.cause ?? "magic") : null;
  const diedStarving = death !== null && end.eater.satiation <= HUNGER_STATES.starving.upTo;
  const famine = diedStarving
    ? steps.at(-1)
    : steps.findLast(({ satiation }) => satiation < STARVATION.faintUnder);
  const lastFamine = end.canStarve && famine !== undefined ? famine.ended : -1;
  return { steps, facts: factsThrough(recording), end, death, lastFamine };
}

function stepsOf(recording: Recording): PastStep[] {
  let known = knownIn(recording.start);
  return recording.steps.map(({ command, check, food, before }, index, steps) => {
    const fresh = before ?? steps[index - 1]?.after;
    const parsed = parseCommand(command);
    if (fresh !== undefined) known = knownIn(fresh);
    return {
      ...check,
      index,
      began: turnAt(recording, index),
      ended: check.turn,
      command: parsed.ok && !isActivity(parsed.command) ? parsed.command : null,
      events: food,
      ...known,
      isFresh: index === 0 || fresh !== undefined,
    };
  });
}

function knownIn(situation: FoodSituation): Pick<PastStep, "situation" | "isJudged" | "advice"> {
  const isJudged = canBeJudged(situation);
  return { situation, isJudged, advice: isJudged ? foodSuggestions(situation) : [] };
}

/** The runs of steps that pass a test. A run goes on over as many as `gap` steps that do not. */
export function stretchesOf(
  steps: readonly PastStep[],
  holds: (step: PastStep) => boolean,
  gap = 0,
): [PastStep, ...PastStep[]][] {
  const stretches: [PastStep, ...PastStep[]][] = [];
  let last = -Infinity;
  for (const step of steps.filter(holds)) {
    if (step.index - last > gap + 1) stretches.push([step]);
    else stretches.at(-1)?.push(step);
    last = step.index;
  }
  return stretches;
}

/** The meal that a step ate, or began to make ready. */
export function mealTaken({ command, situation, isFresh }: PastStep): Meal | undefined {
  if (command === null || !isFresh) return undefined;
  const named = "item" in command ? command.item : undefined;
  return situation.meals.find(
    (meal) => meal.command.type === command.type && (named === undefined || meal.item?.id === named),
  );
}

/** Handles change as stacks part and join, but a corpse and all its chunks share a monster and a time of death. */
export function batchOf({ id, of, age }: ItemView, turn: number): string {
  return age === undefined ? `#${id}` : `${of ?? "potion"}/${turn - age}`;
}

export function struckABlow({ events }: PastStep): boolean {
  return events.some((event) => event.type === "satiation" && event.cause === "melee");
}

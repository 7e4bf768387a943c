/** Which positions of a game are worth the playouts. */
import type { RecordedStep, Recording } from "../../recording/recording.js";
import { positionOfTurn, turnAt } from "../../recording/seek.js";
import { historyOf } from "../review/history.js";
import { findMistakes } from "../review/mistakes.js";
import type { AsPlayed } from "./alternatives.js";
import type { Chance } from "./ranking.js";

const MOST_POINTS = 24;
const LEAST_TURNS_BETWEEN_POINTS = 50;
const MOST_DECISIONS = 6;
const MOST_FROM_THE_REVIEW = 3;
/** A chance that drops by this much from one point to the next has fallen. */
const FALL = 0.25;

interface Point extends Chance {
  readonly position: number;
}

export function curvePositions(recording: Recording): number[] {
  const [first, last] = lifespanOf(recording).turns;
  const gaps = Math.max(
    1,
    Math.min(MOST_POINTS - 1, Math.floor((last - first) / LEAST_TURNS_BETWEEN_POINTS)),
  );
  // The end of a finished game needs no playing out.
  const length = gaps + Number(recording.outcome === "playing" || recording.outcome === "quit");
  return Array.from({ length }, (_, index) =>
    positionOfTurn(recording, first + ((last - first) * index) / gaps),
  );
}

/** Each point from which the chance fell, with the point that it fell to. The deepest fall comes first. */
export function fallsIn<Each extends Chance>(curve: readonly Each[]): [from: Each, to: Each][] {
  const depth = ([from, to]: readonly [Chance, Chance]): number => from.chance - to.chance;
  return curve
    .flatMap((to, index): [Each, Each][] => {
      const from = curve[index - 1];
      return from === undefined ? [] : [[from, to]];
    })
    .filter((pair) => depth(pair) >= FALL)
    .sort((one, other) => depth(other) - depth(one));
}

/** The review's worst mistakes, the last good turn, a choice before each fall, and then the largest meals. */
export function costliestPositions(
  recording: Recording,
  {
    curve,
    lastGood,
  }: { readonly curve: readonly Point[]; readonly lastGood: { readonly position: number } | null },
): number[] {
  const { steps } = recording;
  const { mistakes } = findMistakes(historyOf(recording));
  const beforeFalls = fallsIn(curve).map(([from, to]) => {
    const choice = steps.slice(from.position, to.position).findIndex(({ before }) => before !== undefined);
    return from.position + Math.max(0, choice);
  });
  const meals = steps
    .map((step, position) => ({ position, gain: gainOf(step) }))
    .filter(({ gain }) => gain > 0)
    .sort((one, other) => other.gain - one.gain);
  const positions = new Set([
    ...mistakes.slice(0, MOST_FROM_THE_REVIEW).map(({ step }) => step),
    ...(lastGood === null ? [] : [lastGood.position]),
    ...beforeFalls,
    ...meals.map(({ position }) => position),
  ]);
  return positions.size === 0 ? [0] : [...positions].slice(0, MOST_DECISIONS);
}

function gainOf({ food }: RecordedStep): number {
  return food.reduce((sum, event) => sum + ("gain" in event && event.type !== "fed-on" ? event.gain : 0), 0);
}

/** A recording holds single steps, but a run of waits was one choice. */
export function playedAt(recording: Recording, position: number, mostTurns: number): AsPlayed | null {
  const rest = recording.steps.slice(position, position + mostTurns);
  const turnsUntil = (holds: (step: RecordedStep) => boolean): number => {
    const index = rest.findIndex(holds);
    return turnAt(recording, position + (index === -1 ? rest.length : index)) - turnAt(recording, position);
  };
  const [step] = rest;
  if (step === undefined || step.command === "quit") return null;
  const waited = turnsUntil(({ command }) => command !== "wait");
  const takesFood = (each: RecordedStep): boolean =>
    gainOf(each) > 0 || each.food.some(({ type }) => type === "butchered");
  return {
    command: waited > 1 ? `wait ${waited}` : step.command,
    fasted: rest.some(takesFood) ? turnsUntil(takesFood) : Infinity,
  };
}

export interface Lifespan {
  readonly turns: readonly [first: number, last: number];
  readonly died: boolean;
}

export function lifespanOf(recording: Recording): Lifespan {
  const turns = [turnAt(recording, 0), turnAt(recording, recording.steps.length)] as const;
  return { turns, died: recording.outcome === "dead" };
}

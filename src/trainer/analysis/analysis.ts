/** A game's costliest choices, priced by playing them out, and the last turn from which it could have been saved. */
import { LEAST_MISTAKE } from "../../advice/mistakes.js";
import type { Recording } from "../../recording/recording.js";
import { type Restored, takeOverAt } from "../../recording/restore.js";
import { positionOfTurn, turnAt } from "../../recording/seek.js";
import type { CurvePoint } from "../chance/curve.js";
import { type Review, reviewOf } from "../review/review.js";
import { alternativesAt, playedAt } from "./alternatives.js";
import { HORIZON, type Playout, type Runner, type Trial } from "./playout.js";
import { type Ranked, rank } from "./ranking.js";

/** Playouts for each option. */
const USUAL_EFFORT = 16;
const MOST_DECISIONS = 4;
const OPTIONS_IN_A_WHOLE_GAME = 3;
const MOST_FROM_THE_REVIEW = 3;
/**
 * The search for the last good turn goes this far back from a death, and a playout must outlive it by `margin`. Those
 * playouts are long, so each step of the search gets only a share of the effort.
 */
const SAVING = { turnsBack: 800, margin: 60, halvings: 7, share: 1 / 4 } as const;

export interface Moment {
  readonly turn: number;
  /** How many steps had been played. */
  readonly position: number;
}

export interface RankedDecision extends Moment {
  /** Null at the end of an unfinished game. */
  readonly played: string | null;
  readonly options: readonly Ranked[];
}

/** It fills in as the work goes on, in the order of its fields. */
export interface Analysis {
  readonly effort: number;
  /** The review's own curve. */
  readonly curve: readonly CurvePoint[];
  readonly died: boolean;
  /** For a death: the last position from which the careful bot usually outlives it. */
  lastGood: Moment | null;
  readonly decisions: RankedDecision[];
  stage: "last-good-turn" | "decisions" | "done";
  /** From 0 to 1. */
  progress: number;
}

export interface AnalysisOptions {
  readonly run: Runner;
  /** A turn, to rank the options there and do nothing else. */
  readonly at?: number;
  readonly effort?: number;
  readonly onProgress?: (analysis: Analysis) => void;
}

type Batch = Pick<Trial, "courses" | "turns">;
type PlayOut = (from: Restored, batch: Batch, share?: number) => Promise<(readonly Playout[])[]>;

class Cancelled extends Error {}

/** If the runner is cancelled, it gives what it has, at a stage short of `done`. */
export async function analyse(recording: Recording, options: AnalysisOptions): Promise<Analysis> {
  const { run, at, effort = USUAL_EFFORT, onProgress } = options;
  const review = reviewOf(recording);
  const died = at === undefined && recording.outcome === "dead";
  const curve = at === undefined ? review.curve : review.curve.filter(({ turn }) => turn <= at).slice(-1);
  const analysis: Analysis = {
    effort,
    curve,
    died,
    lastGood: null,
    decisions: [],
    stage: "last-good-turn",
    progress: 0,
  };
  const batches = at === undefined ? MOST_DECISIONS + (died ? SAVING.halvings + 1 : 0) : 1;

  const playOut: PlayOut = async ({ engine }, batch, share = 1) => {
    const [snapshot, length] = [engine.snapshot(), Math.ceil(effort * share)];
    const trials = Array.from({ length }, (_, drawing) => ({ ...batch, snapshot, drawing }));
    const answers = [];
    onProgress?.(analysis);
    for await (const playouts of run(trials)) {
      answers.push(playouts);
      analysis.progress += 1 / (batches * trials.length);
      onProgress?.(analysis);
    }
    if (answers.length < trials.length) throw new Cancelled();
    return answers;
  };

  try {
    if (died) analysis.lastGood = await lastGoodMoment(recording, playOut);
    analysis.stage = "decisions";
    const wanted =
      at === undefined ? costliestPositions(recording, review, analysis) : [positionOfTurn(recording, at)];
    for (const near of wanted) {
      // Under other rules only the snapshots can be played from, so several positions may come to the same one.
      const from = takeOverAt(recording, near);
      const { position } = from;
      if (analysis.decisions.some((decision) => decision.position === position)) continue;
      const most = at === undefined ? OPTIONS_IN_A_WHOLE_GAME : Infinity;
      const courses = alternativesAt(from.engine.view(), recording, position).slice(0, most);
      const ranked = rank(courses, await playOut(from, { courses, turns: HORIZON }));
      const [turn, played] = [turnAt(recording, position), playedAt(recording, position)];
      analysis.decisions.push({ turn, position, played, options: ranked });
    }
    analysis.stage = "done";
    onProgress?.(analysis);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
  return analysis;
}

/** Halves the stretch between a position that can be saved and one that cannot. */
async function lastGoodMoment(recording: Recording, playOut: PlayOut): Promise<Moment | null> {
  const death = turnAt(recording, recording.steps.length);
  let [good, bad] = [positionOfTurn(recording, death - SAVING.turnsBack), recording.steps.length];
  let found: number | undefined;
  const canBeSaved = async (position: number): Promise<boolean> => {
    const from = takeOverAt(recording, position);
    const turns = death + SAVING.margin - turnAt(recording, from.position);
    const playouts = (await playOut(from, { courses: [{ command: null }], turns }, SAVING.share)).flat();
    return playouts.filter(({ supplies }) => supplies !== null).length >= playouts.length / 2;
  };
  for (let halving = 0; halving < SAVING.halvings && bad - good > 1; halving++) {
    const middle = (good + bad) >> 1;
    if (await canBeSaved(middle)) found = good = middle;
    else bad = middle;
  }
  if (found === undefined && !(await canBeSaved(good))) return null;
  const { position } = takeOverAt(recording, good);
  return { turn: turnAt(recording, position), position };
}

/** The review's worst mistakes, the last good turn, and then the steps that spent or gained the most satiation. */
function costliestPositions({ steps }: Recording, { mistakes }: Review, { lastGood }: Analysis): number[] {
  const largest = steps
    .flatMap(({ food }, position) =>
      food.map((event) => ({ position, amount: event.type === "satiation" ? Math.abs(event.amount) : 0 })),
    )
    .filter(({ amount }) => amount >= LEAST_MISTAKE)
    .sort((one, other) => other.amount - one.amount);
  const positions = new Set([
    ...mistakes.slice(0, MOST_FROM_THE_REVIEW).map(({ step }) => step),
    ...(lastGood === null ? [] : [lastGood.position]),
    ...largest.map(({ position }) => position),
  ]);
  return positions.size === 0 ? [0] : [...positions].slice(0, MOST_DECISIONS);
}

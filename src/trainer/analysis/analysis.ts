/** A game's chance of survival from turn to turn, and its costliest choices, found by playing them out. */
import { InputError } from "../../base/input-error.js";
import type { Recording } from "../../recording/recording.js";
import { type Restored, takeOverAt } from "../../recording/restore.js";
import { positionOfTurn, turnAt } from "../../recording/seek.js";
import { alternativesAt } from "./alternatives.js";
import type { CourseOfAction, Playout, Runner, Trial } from "./playout.js";
import { costliestPositions, curvePositions, lifespanOf, playedAt } from "./positions.js";
import { type Chance, type Ranked, chanceOf, rank } from "./ranking.js";

/** To survive is to live this many more turns, or to win within them. */
export const HORIZON = 800;
/** Playouts for each point of the curve and each option. */
export const USUAL_EFFORT = 16;
/** A game with this chance can still be saved. */
const SAVABLE = 0.5;
const MOST_HALVINGS = 8;
const LONGEST_HORIZON = 3 * HORIZON;

export interface CurvePoint extends Chance {
  readonly turn: number;
  /** How many steps had been played. */
  readonly position: number;
}

export interface RankedDecision {
  readonly turn: number;
  readonly position: number;
  /** Null at the end of an unfinished game. */
  readonly played: string | null;
  readonly options: readonly Ranked[];
}

/** It fills in as the work goes on, in the order of its fields. */
export interface Analysis {
  readonly effort: number;
  curve: CurvePoint[];
  /** For a death: the last position from which the careful bot usually outlives it. */
  lastGood: Pick<CurvePoint, "turn" | "position"> | null;
  readonly decisions: RankedDecision[];
  stage: "curve" | "last-good-turn" | "decisions" | "done";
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

/** The shares of the work at which each stage begins and ends. */
const STAGES = {
  curve: [0, 0.45],
  "last-good-turn": [0.45, 0.55],
  decisions: [0.55, 1],
  done: [1, 1],
} as const;

const PLAY_ON: readonly CourseOfAction[] = [{ command: null }];

export function noAnalysis(effort = USUAL_EFFORT): Analysis {
  return { effort, curve: [], lastGood: null, decisions: [], stage: "curve", progress: 0 };
}

/** If the runner is cancelled, it gives what it has, at a stage short of `done`. */
export async function analyse(recording: Recording, options: AnalysisOptions): Promise<Analysis> {
  const analyst = new Analyst(recording, options);
  try {
    await (options.at === undefined ? analyst.wholeGame() : analyst.oneTurn(options.at));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
  return analyst.analysis;
}

export function requireTurn(recording: Recording, turn: number): void {
  const [first, last] = lifespanOf(recording).turns;
  if (turn < first || turn > last)
    throw new InputError(`--at: this game runs from turn ${first} to turn ${last}.`);
}

class Cancelled extends Error {}

class Analyst {
  readonly analysis: Analysis;
  readonly #lastTurn: number;
  /** The trials that the present stage has run, and that it expects to. */
  #done = 0;
  #expected = 1;
  #span: readonly [number, number] = STAGES.curve;

  constructor(
    private readonly recording: Recording,
    private readonly options: AnalysisOptions,
  ) {
    this.analysis = noAnalysis(options.effort);
    this.#lastTurn = turnAt(recording, recording.steps.length);
  }

  async oneTurn(turn: number): Promise<void> {
    const { recording, analysis } = this;
    this.#begin("decisions", 1, [0, 1]);
    const decision = await this.#rank(takeOverAt(recording, positionOfTurn(recording, turn)));
    const [best] = decision.options;
    analysis.decisions.push(decision);
    if (best !== undefined) {
      analysis.curve.push({
        turn: decision.turn,
        position: decision.position,
        chance: best.chance,
        low: best.low,
        high: best.high,
      });
    }
    this.#begin("done", 0);
  }

  async wholeGame(): Promise<void> {
    const { recording, analysis } = this;
    const points = curvePositions(recording);
    this.#begin("curve", points.length);
    for (const start of this.#restored(points)) this.#plot(start, await this.#chanceFrom(start));
    if (recording.outcome === "dead" || recording.outcome === "won") {
      const chance = Number(recording.outcome === "won");
      const end = {
        turn: this.#lastTurn,
        position: recording.steps.length,
        chance,
        low: chance,
        high: chance,
      };
      analysis.curve = [...analysis.curve.filter(({ turn }) => turn < end.turn), end];
    }

    this.#begin("last-good-turn", MOST_HALVINGS);
    if (recording.outcome === "dead") analysis.lastGood = await this.#findLastGood();

    const positions = costliestPositions(recording, analysis);
    this.#begin("decisions", positions.length);
    for (const start of this.#restored(positions)) {
      analysis.decisions.push(await this.#rank(start));
      this.options.onProgress?.(analysis);
    }
    this.#begin("done", 0);
  }

  /** Under other rules only the snapshots can be played from, so several positions may come to the same one. */
  *#restored(positions: readonly number[]): Generator<Restored> {
    const seen = new Set<number>();
    for (const position of positions) {
      const start = takeOverAt(this.recording, position);
      if (!seen.has(start.position)) yield start;
      seen.add(start.position);
    }
  }

  #plot({ position }: Restored, chance: Chance): void {
    const turn = turnAt(this.recording, position);
    const others = this.analysis.curve.filter((point) => point.turn !== turn);
    this.analysis.curve = [...others, { turn, position, ...chance }].sort(
      (one, other) => one.turn - other.turn,
    );
  }

  /** Halves the stretch between the last good point of the curve and the point after it. */
  async #findLastGood(): Promise<Analysis["lastGood"]> {
    const { curve } = this.analysis;
    const index = curve.findLastIndex(({ chance }) => chance >= SAVABLE);
    const [good, next] = [curve[index], curve[index + 1]];
    if (good === undefined || next === undefined) return null;
    let [low, high] = [good.position, next.position];
    // The curve's horizon may end before the death does, and then it has not shown that the game could be saved.
    if (this.#horizonToOutlive(good.turn) > HORIZON && !(await this.#canBeSaved(low))) {
      if (low === 0 || !(await this.#canBeSaved(0))) return null;
      [low, high] = [0, low];
    }
    for (let halving = 0; halving < MOST_HALVINGS && high - low > 1; halving++) {
      const middle = (low + high) >> 1;
      if (await this.#canBeSaved(middle)) low = middle;
      else high = middle;
    }
    const { position } = takeOverAt(this.recording, low);
    return { turn: turnAt(this.recording, position), position };
  }

  #horizonToOutlive(turn: number): number {
    return Math.min(LONGEST_HORIZON, Math.max(HORIZON, this.#lastTurn - turn + HORIZON / 2));
  }

  async #canBeSaved(position: number): Promise<boolean> {
    const start = takeOverAt(this.recording, position);
    const horizon = this.#horizonToOutlive(turnAt(this.recording, start.position));
    const chance = await this.#chanceFrom(start, horizon);
    if (horizon === HORIZON) this.#plot(start, chance);
    return chance.chance >= SAVABLE;
  }

  async #chanceFrom(start: Restored, horizon = HORIZON): Promise<Chance> {
    return chanceOf((await this.#playOut(start, PLAY_ON, horizon)).flat());
  }

  async #rank(start: Restored): Promise<RankedDecision> {
    const { engine, position } = start;
    const played = playedAt(this.recording, position, HORIZON);
    const alternatives = alternativesAt(engine.view(), played);
    const options = rank(alternatives, await this.#playOut(start, alternatives, HORIZON));
    return { turn: turnAt(this.recording, position), position, played: played?.command ?? null, options };
  }

  async #playOut(
    { engine }: Restored,
    courses: readonly CourseOfAction[],
    horizon: number,
  ): Promise<(readonly Playout[])[]> {
    const { analysis, options } = this;
    const snapshot = engine.snapshot();
    const until = snapshot.state.turn + horizon;
    const trials = Array.from({ length: analysis.effort }, (_, drawing): Trial => ({
      snapshot,
      drawing,
      courses,
      until,
    }));
    const answers = [];
    for await (const playouts of options.run(trials)) {
      answers.push(playouts);
      const [from, to] = this.#span;
      analysis.progress = from + (to - from) * Math.min(1, ++this.#done / this.#expected);
      options.onProgress?.(analysis);
    }
    if (answers.length < trials.length) throw new Cancelled();
    return answers;
  }

  #begin(stage: Analysis["stage"], positions: number, span: readonly [number, number] = STAGES[stage]): void {
    this.#done = 0;
    this.#expected = positions * this.analysis.effort;
    this.#span = span;
    this.analysis.stage = stage;
    this.analysis.progress = span[0];
    this.options.onProgress?.(this.analysis);
  }
}

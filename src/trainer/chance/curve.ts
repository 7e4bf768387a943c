/** The chance of winning all through a recorded game. */
import type { Recording } from "../../recording/recording.js";
import { turnAt } from "../../recording/seek.js";
import { canBeJudged } from "../../recording/situations.js";
import { BOONS_A_LEVEL, type Facts, chanceOf, factsOf, rounded } from "./evaluator.js";

export interface CurvePoint {
  readonly turn: number;
  readonly chance: number;
}

const FIRST_RULES_WITH_GROWTH = 3;
const MOST_POINTS = 200;

/** The facts before each step, and after the last. There are none until a situation can be judged. */
export function factsThrough({ header, start, steps }: Recording): (Facts | undefined)[] {
  let facts: Facts | undefined;
  return Array.from({ length: steps.length + 1 }, (_, position) => {
    const last = steps[position - 1];
    const situation = steps[position]?.before ?? (last === undefined ? start : last.after);
    if (situation !== undefined && canBeJudged(situation)) facts = factsOf(situation);
    else if (facts && last) facts = { ...facts, satiation: last.check.satiation, hp: last.check.hp };
    if (facts === undefined || header.rulesVersion >= FIRST_RULES_WITH_GROWTH) return facts;
    // Those characters grew by experience alone, so they count as having bought what is usual.
    return { ...facts, boons: BOONS_A_LEVEL * (facts.depth - 1) };
  });
}

/** From the first turn to the last. It ends at 1 for a win and at 0 for a death. */
export function chanceCurve(recording: Recording): CurvePoint[] {
  const { steps, outcome } = recording;
  const facts = factsThrough(recording);
  const stride = Math.ceil(facts.length / MOST_POINTS);
  const chances = new Map<number, number>();
  facts.forEach((each, position) => {
    const isShown = position % stride === 0 || position === steps.length;
    if (each !== undefined && isShown) chances.set(turnAt(recording, position), rounded(chanceOf(each)));
  });
  if (outcome === "dead" || outcome === "won") {
    chances.set(turnAt(recording, steps.length), Number(outcome === "won"));
  }
  return [...chances].map(([turn, chance]) => ({ turn, chance }));
}

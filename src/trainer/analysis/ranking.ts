/** From playouts to chances, and to which choices are clearly worse than another. */
import { Z_95, confidenceInterval } from "../../sim/statistics.js";
import type { Alternative } from "./alternatives.js";
import type { Playout } from "./playout.js";

/** Of surviving, from 0 to 1, with its 95% interval. */
export interface Chance {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export interface Ranked extends Chance, Pick<Alternative, "command" | "kind" | "label" | "advised"> {
  /** The mean satiation that the survivors have left, in the stomach and the larder. */
  readonly supplies: number;
  /** Another choice is better by more than chance can explain. */
  readonly worse: boolean;
}

/** A smaller difference in supplies than this is no reason to call a choice wrong. */
const LEAST_SUPPLIES = 200;
/** Fewer pairs of survivors than this say nothing about supplies. */
const LEAST_PAIRS = 6;

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / Math.max(1, figures.length);
}

export function chanceOf(playouts: readonly Playout[]): Chance {
  const alive = playouts.filter((playout) => playout !== null).length;
  const [low, high] = confidenceInterval(alive, playouts.length);
  const rounded = (share: number): number => Math.round(share * 1000) / 1000;
  return { chance: rounded(alive / playouts.length), low: rounded(low), high: rounded(high) };
}

/** The playouts of both must be on the same drawings, in the same order. */
export function clearlyBeats(one: readonly Playout[], other: readonly Playout[]): boolean {
  const [mine, theirs] = [chanceOf(one), chanceOf(other)];
  if (mine.low > theirs.high) return true;
  const gains = one.flatMap((left, index) => {
    const right = other[index] ?? null;
    return left === null || right === null ? [] : left - right;
  });
  if (mine.chance < theirs.chance || gains.length < LEAST_PAIRS) return false;
  const gain = mean(gains);
  const variance = mean(gains.map((each) => (each - gain) ** 2)) * (gains.length / (gains.length - 1));
  return gain - Z_95 * Math.sqrt(variance / gains.length) > LEAST_SUPPLIES;
}

/** Each of `trials` has a playout for each alternative. The result is best first: by chance, and then by supplies. */
export function rank(
  alternatives: readonly Alternative[],
  trials: readonly (readonly Playout[])[],
): Ranked[] {
  const columns = alternatives.map((_, index) => trials.map((playouts) => playouts[index] ?? null));
  return alternatives
    .map(({ command, kind, label, advised }, index) => {
      const playouts = columns[index] ?? [];
      return {
        command,
        ...chanceOf(playouts),
        supplies: Math.round(mean(playouts.filter((playout) => playout !== null))),
        worse: columns.some((other) => clearlyBeats(other, playouts)),
        advised,
        kind,
        label,
      };
    })
    .sort((one, other) => other.chance - one.chance || other.supplies - one.supplies);
}

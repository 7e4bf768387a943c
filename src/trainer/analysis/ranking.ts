/** From playouts to chances, and to which choices are clearly worse than another. */
import { mean, quantile } from "simple-statistics";
import { Dice } from "../../engine/dice.js";
import { rounded } from "../chance/evaluator.js";
import type { Alternative } from "./alternatives.js";
import type { Playout } from "./playout.js";

export interface Ranked extends Pick<Alternative, "command" | "label" | "advised"> {
  /** Of winning, from 0 to 1, with the 95% interval that the luck of the playouts leaves. */
  readonly chance: number;
  readonly low: number;
  readonly high: number;
  /** The mean satiation that the survivors have left, in the stomach and the larder. */
  readonly supplies: number;
  /** Another choice is better by more than luck can explain. */
  readonly worse: boolean;
}

const RESAMPLES = 1000;
/** Each tail of a 95% interval. */
const TAIL = 0.025;
/** A choice that keeps all but this share of another's chance is as good, however sure the difference is. */
const LEAST_LOSS = 0.01;

function resampled(draw: (dice: Dice) => number): number[] {
  const dice = new Dice("resampling");
  return Array.from({ length: RESAMPLES }, () => draw(dice));
}

/**
 * A paired permutation test, which holds for few pairs and for differences that are far from normal. If the two
 * choices were as good, each pair's difference would be as likely to have the other sign. The chances of both must
 * be from the same drawings, in the same order.
 */
export function clearlyBeats(one: readonly number[], other: readonly number[]): boolean {
  const gains = one.map((chance, index) => chance - (other[index] ?? 0));
  const gain = mean(gains);
  if (gain <= LEAST_LOSS * mean(one)) return false;
  const byLuck = resampled((dice) => mean(gains.map((each) => dice.pick([each, -each]))));
  return byLuck.filter((lucky) => lucky >= gain).length < TAIL * RESAMPLES;
}

/** Each of `trials` has a playout for each alternative. The result is best first. */
export function rank(
  alternatives: readonly Alternative[],
  trials: readonly (readonly Playout[])[],
): Ranked[] {
  const columns = alternatives.map(({ command, label, advised }, index) => {
    const playouts = trials.flatMap((trial) => trial[index] ?? []);
    const left = playouts.flatMap(({ supplies }) => supplies ?? []);
    const supplies = left.length === 0 ? 0 : Math.round(mean(left));
    return { command, label, advised, supplies, chances: playouts.map(({ chance }) => chance) };
  });
  return columns
    .map(({ chances, ...option }) => {
      const means = resampled((dice) => mean(chances.map(() => dice.pick(chances))));
      return {
        ...option,
        chance: rounded(mean(chances)),
        low: rounded(quantile(means, TAIL)),
        high: rounded(quantile(means, 1 - TAIL)),
        worse: columns.some((other) => clearlyBeats(other.chances, chances)),
      };
    })
    .sort((one, other) => other.chance - one.chance);
}

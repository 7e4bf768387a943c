/** Figures as the player reads them. */
import type { Odds, Range } from "../content/basics.js";
import { probability } from "../engine/dice.js";

/** Only what is certain comes to 100, and only what is impossible to 0. */
export function wholePercent(chance: Odds | number): number {
  const exact = typeof chance === "number" ? chance : probability(chance);
  if (exact <= 0) return 0;
  if (exact >= 1) return 100;
  return Math.min(99, Math.max(1, Math.round(exact * 100)));
}

export function percent(chance: Odds | number): string {
  return `${wholePercent(chance)}%`;
}

/** "+2", "-3", "0". */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : `${amount}`;
}

/** "51-100", or "4" when both ends are the same. */
export function span([min, max]: Range): string {
  return min === max ? `${min}` : `${min}-${max}`;
}

/** "1 in 40", "2 in 3". */
export function timesIn([times, outOf]: Odds): string {
  return `${times} in ${outOf}`;
}

/** What a loss comes to in the one currency: the chance of winning. */
import { type Facts, chanceOf, rounded } from "../../chance/evaluator.js";
import { type Mistake, momentOf } from "../findings.js";
import type { History, PastStep } from "../history.js";

/** How much better the chance at a position would be if its facts were changed. */
export function gainBy(
  { facts }: History,
  position: number,
  change: (facts: Facts) => Partial<Facts>,
): number {
  const actual = facts[position];
  return actual === undefined ? 0 : rounded(chanceOf({ ...actual, ...change(actual) }) - chanceOf(actual));
}

/** How far the chance fell from one position to a later one. */
export function fallBetween({ facts, death }: History, from: number, to: number): number {
  const [before, after] = [facts[from], facts[to]];
  if (before === undefined || after === undefined) return 0;
  const isDead = death !== null && to === facts.length - 1;
  return rounded(chanceOf(before) - (isDead ? 0 : chanceOf(after)));
}

/** The chance that the player would have had on top of their own, after a step, with that much more food. */
export function dropFor(history: History, step: PastStep, cost: number): number {
  return gainBy(history, step.index + 1, ({ satiation }) => ({ satiation: satiation + cost }));
}

/** A mistake that lost food, from its first step to its last. */
export function lostFood(
  history: History,
  [first, last = first]: readonly [PastStep, PastStep?],
  mistake: Pick<Mistake, "kind" | "cost" | "deed" | "advice">,
): Mistake {
  const cost = Math.round(mistake.cost);
  return { ...mistake, ...momentOf(first), cost, drop: dropFor(history, last, cost) };
}

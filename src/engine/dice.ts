import type seedrandom from "seedrandom";
// The package's main file would load node:crypto, which slows every start.
import alea from "seedrandom/lib/alea.js";
import type { Odds, Range } from "../content/basics.js";

/** Alea's three fractions scaled to whole numbers, its carry, and the count of draws so far. */
export type DiceState = readonly [s0: number, s1: number, s2: number, carry: number, draws: number];

const SCALE = 2 ** 32;

/** One stream of chance. */
export class Dice {
  private readonly random: seedrandom.StatefulPRNG<seedrandom.State.Alea>;
  private drawn: number;

  constructor(from: string | DiceState) {
    if (typeof from === "string") {
      this.random = alea(from, { state: true });
      this.drawn = 0;
    } else {
      const [s0, s1, s2, c, draws] = from;
      this.random = alea("", { state: { s0: s0 / SCALE, s1: s1 / SCALE, s2: s2 / SCALE, c } });
      this.drawn = draws;
    }
  }

  get draws(): number {
    return this.drawn;
  }

  save(): DiceState {
    const { s0, s1, s2, c } = this.random.state();
    return [s0 * SCALE, s1 * SCALE, s2 * SCALE, c, this.drawn];
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    this.drawn++;
    return Math.floor(this.random() * limit);
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  roll([min, max]: Range): number {
    return this.between(min, max);
  }

  /** From 0 to `limit` - 1, most often near the middle. */
  peaked(limit: number): number {
    return Math.floor((this.between(0, limit - 1) + this.between(0, limit)) / 2);
  }

  chance([times, outOf]: Odds): boolean {
    return this.below(outOf) < times;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  /** The list must not be empty. */
  pick<T>(list: readonly T[]): T {
    if (list.length === 0) throw new RangeError("Dice.pick needs at least one choice");
    return list[this.below(list.length)] as T;
  }

  /** Picks a key, each as often as its weight says. */
  weighted<Key extends string>(weights: Readonly<Partial<Record<Key, number>>>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let roll = this.below(entries.reduce((sum, [, weight]) => sum + weight, 0));
    for (const [key, weight] of entries) {
      roll -= weight;
      if (roll < 0) return key;
    }
    throw new RangeError("Dice.weighted needs at least one weight above 0");
  }

  shuffled<T>(list: readonly T[]): T[] {
    const rest = [...list];
    return list.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}

/** A share of a whole number, rounded down. */
export function shareOf(amount: number, [times, outOf]: Odds): number {
  return Math.floor((amount * times) / outOf);
}

export function probability([times, outOf]: Odds): number {
  return times / outOf;
}

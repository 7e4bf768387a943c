/** Two bots on the same seeds. Only the seeds on which they differ say anything about which is better. */
import type { Range } from "../content/basics.js";
import type { GameResult } from "./simulation.js";
import { Z_95 } from "./statistics.js";

/** The seeds on which something happened, by which of the bots it happened to. */
export interface Split {
  both: number;
  readonly onlyFirst: string[];
  readonly onlyRival: string[];
}

export class Comparison {
  pairs = 0;
  readonly wins: Split = { both: 0, onlyFirst: [], onlyRival: [] };
  readonly foodDeaths: Split = { both: 0, onlyFirst: [], onlyRival: [] };

  add(first: GameResult, rival: GameResult): void {
    this.pairs++;
    addPair(this.wins, first.seed, first.outcome === "won", rival.outcome === "won");
    addPair(this.foodDeaths, first.seed, first.foodDeath, rival.foodDeath);
  }
}

function addPair(split: Split, seed: string, toFirst: boolean, toRival: boolean): void {
  if (toFirst && toRival) split.both++;
  else if (toFirst) split.onlyFirst.push(seed);
  else if (toRival) split.onlyRival.push(seed);
}

/**
 * The 95% interval for the difference of two paired shares, by Bonett and Price's method. It adds one pair that
 * differs each way, so that a few seeds, or none that differ, never look like certainty.
 */
export function pairedInterval(onlyFirst: number, onlyRival: number, pairs: number): Range {
  const total = pairs + 2;
  const first = (onlyFirst + 1) / total;
  const rival = (onlyRival + 1) / total;
  const centre = first - rival;
  const spread = Z_95 * Math.sqrt((first + rival - centre ** 2) / total);
  return [Math.max(-1, centre - spread), Math.min(1, centre + spread)];
}

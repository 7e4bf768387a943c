/** Two bots on the same seeds. Only the seeds on which they differ say anything about which is better. */
import type { Range } from "../content/basics.js";
import type { GameResult } from "./simulation.js";
import { Z_95 } from "./statistics.js";

const SEEDS_KEPT = 8;

interface Seeds {
  count: number;
  readonly firstSeeds: string[];
}

/** The seeds on which something happened, by which of the bots it happened to. */
export interface Split {
  both: number;
  readonly onlyFirst: Seeds;
  readonly onlyRival: Seeds;
}

export class Comparison {
  pairs = 0;
  readonly wins = emptySplit();
  readonly foodDeaths = emptySplit();

  add(first: GameResult, rival: GameResult): void {
    this.pairs++;
    addPair(this.wins, first.seed, first.outcome === "won", rival.outcome === "won");
    addPair(this.foodDeaths, first.seed, first.foodDeath, rival.foodDeath);
  }
}

function emptySplit(): Split {
  return { both: 0, onlyFirst: { count: 0, firstSeeds: [] }, onlyRival: { count: 0, firstSeeds: [] } };
}

function addPair(split: Split, seed: string, toFirst: boolean, toRival: boolean): void {
  if (toFirst && toRival) split.both++;
  if (toFirst === toRival) return;
  const seeds = toFirst ? split.onlyFirst : split.onlyRival;
  if (++seeds.count <= SEEDS_KEPT) seeds.firstSeeds.push(seed);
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

/** Running totals over many games. They take the same room however many there are. */
import { type Range, idsOf } from "../content/basics.js";
import type { HungerStateId, LedgerCause } from "../content/hunger.js";
import type { GameResult } from "./simulation.js";

/** Standard deviations on each side of a 95% interval. */
export const Z_95 = 1.96;

type Counts<Key extends string | number> = Partial<Record<Key, number>>;

export const ENDINGS = ["won", "food", "other"] as const;
export type Fate = (typeof ENDINGS)[number];

export class Statistics {
  games = 0;
  turns = 0;
  /** The lengths of the won games, added up. */
  winningTurns = 0;
  foodDeaths = 0;
  faints = 0;
  wasted = 0;
  refused = 0;
  /** The latest games, in which the bot never answered. */
  hungInARow = 0;
  readonly outcomes: Counts<GameResult["outcome"]> = {};
  /** Of deaths, and of bots' failures. */
  readonly causes: Counts<NonNullable<GameResult["cause"]>> = {};
  readonly turnsByState: Counts<HungerStateId> = {};
  readonly ledger: Counts<LedgerCause> = {};
  /** By the deepest level reached. */
  readonly endings: Readonly<Record<Fate, Counts<number>>> = { won: {}, food: {}, other: {} };

  constructor(readonly bot: string) {}

  add(game: GameResult): void {
    this.games++;
    this.turns += game.turn;
    if (game.outcome === "won") this.winningTurns += game.turn;
    if (game.foodDeath) this.foodDeaths++;
    this.faints += game.faints.length;
    this.wasted += game.wasted;
    this.refused += game.refused;
    this.hungInARow = game.cause === "bot-hung" ? this.hungInARow + 1 : 0;
    count(this.outcomes, game.outcome);
    if (game.cause !== null) count(this.causes, game.cause);
    count(this.endings[endingOf(game)], game.depth);
    for (const state of idsOf(game.turnsByState)) count(this.turnsByState, state, game.turnsByState[state]);
    for (const cause of idsOf(game.ledger)) count(this.ledger, cause, game.ledger[cause]);
  }
}

function count<Key extends string | number>(counts: Counts<Key>, key: Key, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

function endingOf({ outcome, foodDeath }: GameResult): Fate {
  if (outcome === "won") return "won";
  return foodDeath ? "food" : "other";
}

/** Wilson's 95% interval for a share. Unlike the normal one, it holds for few games and for shares near 0 or 1. */
export function confidenceInterval(hits: number, trials: number): Range {
  const centre = (hits + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const spread = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4)) / (trials + Z_95 ** 2);
  return [hits === 0 ? 0 : centre - spread, hits === trials ? 1 : centre + spread];
}

/** Running totals over many games. They take the same room however many there are. */
import { type Range, idsOf } from "../content/basics.js";
import type { HungerStateId, LedgerCause } from "../content/hunger.js";
import type { GameResult } from "./simulation.js";

/** Standard deviations on each side of a 95% interval. */
export const Z_95 = 1.96;

export type Counts<Key extends string | number> = Partial<Record<Key, number>>;

export interface Statistics {
  games: number;
  turns: number;
  /** The lengths of the won games, added up. */
  winningTurns: number;
  foodDeaths: number;
  faints: number;
  wasted: number;
  refused: number;
  readonly outcomes: Counts<GameResult["outcome"]>;
  /** Of deaths, and of bots' failures. */
  readonly causes: Counts<NonNullable<GameResult["cause"]>>;
  readonly turnsByState: Counts<HungerStateId>;
  readonly ledger: Counts<LedgerCause>;
  /** By the deepest level reached. */
  readonly endings: Readonly<Record<Fate, Counts<number>>>;
}

export const ENDINGS = ["won", "food", "other"] as const;
export type Fate = (typeof ENDINGS)[number];

export function noStatistics(): Statistics {
  return {
    games: 0,
    turns: 0,
    winningTurns: 0,
    foodDeaths: 0,
    faints: 0,
    wasted: 0,
    refused: 0,
    outcomes: {},
    causes: {},
    turnsByState: {},
    ledger: {},
    endings: { won: {}, food: {}, other: {} },
  };
}

function add<Key extends string | number>(counts: Counts<Key>, key: Key, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

function endingOf({ outcome, foodDeath }: GameResult): Fate {
  if (outcome === "won") return "won";
  return foodDeath ? "food" : "other";
}

export function addGame(totals: Statistics, game: GameResult): void {
  totals.games++;
  totals.turns += game.turn;
  if (game.outcome === "won") totals.winningTurns += game.turn;
  if (game.foodDeath) totals.foodDeaths++;
  totals.faints += game.faints.length;
  totals.wasted += game.wasted;
  totals.refused += game.refused;
  add(totals.outcomes, game.outcome);
  if (game.cause !== null) add(totals.causes, game.cause);
  add(totals.endings[endingOf(game)], game.depth);
  for (const state of idsOf(game.turnsByState)) add(totals.turnsByState, state, game.turnsByState[state]);
  for (const cause of idsOf(game.ledger)) add(totals.ledger, cause, game.ledger[cause]);
}

/** Wilson's 95% interval for a share. Unlike the normal one, it holds for few games and for shares near 0 or 1. */
export function confidenceInterval(hits: number, trials: number): Range {
  const centre = (hits + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const spread = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4)) / (trials + Z_95 ** 2);
  return [hits === 0 ? 0 : centre - spread, hits === trials ? 1 : centre + spread];
}

/** What the simulator is asked for, and what it answers for each seed. All of it crosses between threads. */
import type { BotFailure } from "../bots/play.js";
import type { BotId } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import type { SpeciesId } from "../content/species.js";
import type { Result } from "../scenario/run.js";

export type BotSource = { readonly builtIn: BotId } | { readonly file: string };

export interface Simulation {
  /** Both ends included. */
  readonly seeds: { readonly first: number; readonly last: number };
  readonly species: SpeciesId;
  readonly background: BackgroundId;
  readonly bot: BotSource;
  readonly maxTurns: number;
  readonly recordDir: string | null;
}

/** A line of `sim --json`. It has passed unless the bot failed. */
export interface GameResult extends Omit<Result, "cause"> {
  /** The game's recording, if one was kept. */
  readonly file: string | null;
  readonly cause: Result["cause"] | BotFailure["cause"];
  readonly bot: string;
  /** What went wrong, when the bot failed. */
  readonly botError?: string;
}

/** One game's end: its result, or the bug in Starveling that it ran into. */
export type Played = { readonly seed: number } & ({ readonly result: GameResult } | { readonly bug: string });

export function gameCount({ seeds }: Simulation): number {
  return seeds.last - seeds.first + 1;
}

export function botName(bot: BotSource): string {
  return "builtIn" in bot ? bot.builtIn : bot.file;
}

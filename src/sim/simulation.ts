/** What the simulator is asked for, and what it answers for each seed. All of it crosses between threads. */
import type { BotFailure } from "../bots/play.js";
import type { BotId } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import type { SpeciesId } from "../content/species.js";
import type { RefusalReason } from "../engine/commands/refusal.js";
import type { Summary } from "../engine/summary-shape.js";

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

/** A line of `sim --json`. */
export interface GameResult extends Omit<Summary, "cause"> {
  /** The game's recording, if one was kept. */
  readonly file: string | null;
  /** The bot did not fail. */
  readonly passed: boolean;
  readonly cause: Summary["cause"] | BotFailure["cause"];
  /** The first few. The index counts the bot's commands from 0. */
  readonly refusals: readonly { readonly index: number; readonly reason: RefusalReason }[];
  readonly bot: string;
  /** What went wrong, when the bot failed. */
  readonly botError?: string;
}

/** One game's end: its result, or the bug in Starveling that it ran into. */
export type Played = { readonly seed: number } & ({ readonly result: GameResult } | { readonly bug: string });

/** From a worker. A complaint is about something that the user can put right, and stops the simulation. */
export type Reply = Played | { readonly complaint: string };

export function gameCount({ seeds }: Simulation): number {
  return seeds.last - seeds.first + 1;
}

export function botName(bot: BotSource): string {
  return "builtIn" in bot ? bot.builtIn : bot.file;
}

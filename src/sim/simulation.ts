/** What the simulator is asked for, and what it answers for each seed. All of it crosses between threads. */
import type { BotFailure } from "../bots/play.js";
import type { BotId } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import type { SpeciesId } from "../content/species.js";
import type { Result } from "../scenario/run.js";
import { type SeedList, seedCount } from "./seed-list.js";

export type BotSource = { readonly builtIn: BotId } | { readonly file: string };

export interface Simulation {
  readonly seeds: SeedList;
  readonly species: SpeciesId;
  readonly background: BackgroundId;
  readonly bot: BotSource;
  /** A second bot, which plays the same seeds. */
  readonly rival: BotSource | null;
  /** The seconds that a user's bot may take over one answer. */
  readonly botTimeout: number;
  readonly maxTurns: number;
  readonly recordDir: string | null;
}

/** A line of `sim --json`. It has passed unless the bot failed. */
export interface GameResult extends Omit<Result, "cause"> {
  /** The game's recording, if one was kept. */
  readonly file: string | null;
  readonly cause: Result["cause"] | BotFailure["cause"] | "bot-hung";
  readonly bot: string;
  /** What went wrong, when the bot failed. */
  readonly botError?: string;
}

/** One game to play. */
export interface Fixture {
  readonly seed: string;
  readonly bot: BotSource;
  readonly isRival: boolean;
  /** The bot hung in this game, after these answers. Its thread is gone, so they are played again for a result. */
  readonly hungAfter?: readonly string[];
}

/** One game's end: its result, or the bug in Starveling that it ran into. */
export type Played = Pick<Fixture, "seed" | "isRival"> &
  ({ readonly result: GameResult } | { readonly bug: string });

export function gameCount({ seeds, rival }: Simulation): number {
  return seedCount(seeds) * (rival === null ? 1 : 2);
}

export function botName(bot: BotSource): string {
  return "builtIn" in bot ? bot.builtIn : bot.file;
}

/** Only such a bot can hang, so only then are the threads watched. */
export function hasUsersBot({ bot, rival }: Simulation): boolean {
  return "file" in bot || (rival !== null && "file" in rival);
}

/** What the simulator is asked for, and what it answers for each seed. All of it crosses between threads. */
import type { MessagePort } from "node:worker_threads";
import type { BotFailure } from "../bots/play.js";
import type { BackgroundId } from "../content/backgrounds.js";
import type { SpeciesId } from "../content/species.js";
import type { Result } from "../scenario/result.js";
import { type SeedList, seedCount } from "./seed-list.js";

/** What all the games of a simulation have in common. */
export interface Terms {
  readonly species: SpeciesId;
  readonly background: BackgroundId;
  /** The bot, and then any rival, which plays the same seeds. Each is a built-in bot's id, or the path of a module. */
  readonly bots: readonly string[];
  /** The seconds that a user's bot may take over one answer. */
  readonly botTimeout: number;
  readonly maxTurns: number;
  readonly recordDir?: string;
}

export interface Simulation extends Terms {
  readonly seeds: SeedList;
}

/** A line of `sim --json`. It has passed unless the bot failed. */
export interface GameResult extends Omit<Result, "cause"> {
  /** The game's recording, if one was kept. */
  readonly file: string | null;
  readonly cause: Result["cause"] | BotFailure["cause"] | "bot-hung";
  readonly bot: string;
  /** How many of the bot's commands were refused. `refusals` lists only the first. */
  readonly refused: number;
  /** What went wrong, when the bot failed. */
  readonly botError?: string;
}

/** One game to play. */
export interface Job extends Terms {
  readonly seed: string;
  readonly bot: string;
  readonly isRival: boolean;
  /** For a bot that might hang. It is sent null as the game begins, and then each of the bot's answers. */
  readonly notes?: MessagePort;
  /** The bot hung in this game, after these answers. Its thread is gone, so they are played again for a result. */
  readonly hungAfter?: readonly string[];
}

/** One game's end: its result, or the bug in Starveling that it ran into. */
export type Played = Pick<Job, "seed" | "isRival"> &
  ({ readonly result: GameResult } | { readonly bug: string });

/** A complaint is about something that the user can put right, and stops the whole simulation. */
export type Reply = Played | { readonly complaint: string };

export function gameCount({ seeds, bots }: Simulation): number {
  return seedCount(seeds) * bots.length;
}

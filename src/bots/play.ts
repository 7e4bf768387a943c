/** The loop that lets a bot play one game, and that always ends. */
import { stringify } from "safe-stable-stringify";
import { quoted } from "../base/text.js";
import type { RefusalReason } from "../content/refusals.js";
import type { Command } from "../engine/commands/command.js";
import type { Refusal } from "../engine/commands/refusal.js";
import { formatCommand } from "../engine/commands/text.js";
import type { Engine, Progress } from "../engine/game.js";
import type { View } from "../engine/view/view.js";
import { explainRefusal } from "../narration/refusals.js";
import type { AsyncBot, Bot, BotPlayer } from "./bot.js";

export interface BotFailure {
  readonly cause: "bot-threw" | "bot-refused" | "bot-stalled";
  readonly detail: string;
}

export interface BotLimits {
  readonly maxTurns: number;
  /** The index counts the bot's commands from 0. */
  readonly onRefusal?: (index: number, reason: RefusalReason) => void;
}

/** Commands in a row that pass no time, after which a bot is taken to be stuck. */
export const PATIENCE = 200;

/**
 * Plays until the game ends or reaches `maxTurns`, when it is left unfinished. A bot that fails quits its game.
 * An error in the engine is no fault of the bot's, and is thrown.
 */
export function playWithBot(engine: Engine, bot: Bot, limits: BotLimits): BotFailure | null {
  const game = play(engine, limits);
  let player: BotPlayer | undefined;
  let asked = game.next();
  while (!asked.done) {
    let command: Command | string;
    try {
      player ??= bot(asked.value.seed);
      command = player(asked.value);
    } catch (error) {
      return giveUp(engine, threw(error));
    }
    asked = game.next(command);
  }
  return asked.value;
}

/** The same, for a bot that may answer with promises. */
export async function playWithAsyncBot(
  engine: Engine,
  bot: AsyncBot,
  limits: BotLimits,
): Promise<BotFailure | null> {
  const game = play(engine, limits);
  let player: Awaited<ReturnType<AsyncBot>> | undefined;
  let asked = game.next();
  while (!asked.done) {
    let command: Command | string;
    try {
      player ??= await bot(asked.value.seed);
      command = await player(asked.value);
    } catch (error) {
      return giveUp(engine, threw(error));
    }
    asked = game.next(command);
  }
  return asked.value;
}

function threw(error: unknown): BotFailure {
  return { cause: "bot-threw", detail: error instanceof Error ? error.message : String(error) };
}

function giveUp(engine: Engine, failure: BotFailure): BotFailure {
  engine.act({ type: "quit" });
  return failure;
}

/** Yields each view, and is given the bot's answer to it. */
function* play(
  engine: Engine,
  { maxTurns, onRefusal }: BotLimits,
): Generator<View, BotFailure | null, Command | string> {
  let idle = 0;
  let view = engine.view();
  for (let index = 0; view.outcome === "playing" && view.turn < maxTurns; index++) {
    const command = yield view;
    const progress = engine.begin(command);
    if (progress.ok) runToEnd(engine, progress, maxTurns);
    else onRefusal?.(index, progress.reason);
    const before = view.turn;
    view = engine.view();
    idle = view.turn === before ? idle + 1 : 0;
    if (idle < PATIENCE) continue;

    const stuck = `${PATIENCE} commands in a row passed no time. The last was ${quote(command, progress)}`;
    if (progress.ok) return giveUp(engine, { cause: "bot-stalled", detail: `${stuck}.` });
    return giveUp(engine, { cause: "bot-refused", detail: `${stuck}: ${explainRefusal(progress)}` });
  }
  return null;
}

function runToEnd(engine: Engine, progress: Progress, maxTurns: number): void {
  while (progress.next() !== null) {
    if (engine.checkpoint().turn >= maxTurns) return;
  }
}

/** A user's bot has no types to hold it, so it may answer anything at all. */
function quote(command: Command | string, result: Refusal | Progress): string {
  if (typeof command === "string") return quoted(command);
  return !result.ok && result.reason === "bad-command"
    ? String(stringify(command))
    : quoted(formatCommand(command));
}

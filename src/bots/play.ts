/** The loop that lets a bot play one game, and that always ends. */
import type { Command } from "../engine/commands/command.js";
import { VERBS, formatCommand } from "../engine/commands/text.js";
import type { Engine } from "../engine/game.js";
import { explainRefusal } from "../narration/refusals.js";
import type { Bot, BotPlayer } from "./bot.js";

export interface BotFailure {
  readonly cause: "bot-threw" | "bot-refused" | "bot-stalled";
  readonly detail: string;
}

export interface PlayOptions {
  readonly maxTurns: number;
}

/** Commands in a row that pass no time, after which a bot is taken to be stuck. */
export const PATIENCE = 200;

/**
 * Plays until the game ends or reaches `maxTurns`, when it is left unfinished. A bot that fails quits its game.
 * An error in the engine is no fault of the bot's, and is thrown.
 */
export function playGame(engine: Engine, bot: Bot, { maxTurns }: PlayOptions): BotFailure | null {
  const failure = play(engine, bot, maxTurns);
  if (failure !== null) engine.act({ type: "quit" });
  return failure;
}

function play(engine: Engine, bot: Bot, maxTurns: number): BotFailure | null {
  let player: BotPlayer | undefined;
  let idle = 0;
  let view = engine.view();
  while (view.outcome === "playing" && view.turn < maxTurns) {
    let command: string;
    try {
      player ??= bot(view.seed);
      command = asCommand(player(view));
    } catch (error) {
      return { cause: "bot-threw", detail: error instanceof Error ? error.message : String(error) };
    }

    const progress = engine.begin(command);
    if (progress.ok) {
      while (progress.next() !== null && engine.checkpoint().turn < maxTurns);
    }
    const before = view.turn;
    view = engine.view();
    idle = view.turn === before ? idle + 1 : 0;
    if (idle < PATIENCE) continue;

    const stuck = `${PATIENCE} commands in a row passed no time. The last was "${command}"`;
    return progress.ok
      ? { cause: "bot-stalled", detail: `${stuck}.` }
      : { cause: "bot-refused", detail: `${stuck}: ${explainRefusal(progress)}` };
  }
  return null;
}

/** A user's bot has no types to hold it, so its answer goes through the text form, which checks every part. */
function asCommand(answer: unknown): string {
  if (typeof answer === "string") return answer;
  if (answer instanceof Promise) throw new TypeError("The bot returned a promise. It must answer at once.");
  const type = typeof answer === "object" && answer !== null && "type" in answer ? answer.type : undefined;
  if (!VERBS.some((verb) => verb === type)) {
    throw new TypeError(`The bot returned ${JSON.stringify(answer)}, which is not a command.`);
  }
  return formatCommand(answer as Command);
}

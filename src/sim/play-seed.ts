/** One game of a simulation. */
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import { slug } from "../base/text.js";
import type { AsyncBot, Bot } from "../bots/bot.js";
import { playWithAsyncBot } from "../bots/play.js";
import { formatCommand } from "../engine/commands/text.js";
import { readCommandValue } from "../engine/commands/value.js";
import { startGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import { counted } from "../narration/grammar.js";
import { recordInMemory, writeRecording } from "../recording/headless.js";
import { loadBot } from "./load-bot.js";
import {
  type BotSource,
  type Fixture,
  type GameResult,
  type Simulation,
  botName,
  hasUsersBot,
} from "./simulation.js";

/** The random bot is refused thousands of times a game. */
const REFUSALS_KEPT = 100;
const DIGEST_DIGITS = 8;

type Note = (answer: string) => void;

/** `note` is told each of the bot's answers, where a bot might hang. */
export async function playSeed(simulation: Simulation, fixture: Fixture, note: Note): Promise<GameResult> {
  const { species, background, recordDir } = simulation;
  const bot = await botFor(simulation, fixture, note);
  const setup = { seed: fixture.seed, dungeon: true, player: { species, background } };
  const engine = startGame(setup);
  if (recordDir === null) return playOut(simulation, fixture, bot, engine);

  const stop = recordInMemory(engine, setup, { bot: botName(fixture.bot) });
  const result = await playOut(simulation, fixture, bot, engine);
  // A game that was cut off can be resumed, and for that it must not be gzipped.
  const ending = result.outcome === "playing" ? ".jsonl" : ".jsonl.gz";
  const file = join(recordDir, recordingName(simulation, fixture) + ending);
  writeRecording(file, stop());
  return { ...result, file };
}

async function botFor(simulation: Simulation, { bot, hungAfter }: Fixture, note: Note): Promise<AsyncBot> {
  const chosen = hungAfter === undefined ? await loadBot(bot) : repeating(hungAfter, simulation.botTimeout);
  return hasUsersBot(simulation) ? noting(chosen, note) : chosen;
}

function noting(bot: AsyncBot, note: Note): AsyncBot {
  return async (seed) => {
    const player = await bot(seed);
    if (typeof player !== "function") {
      throw new TypeError('The default export must give a function, as () => (view) => "wait" does.');
    }
    return async (view) => {
      const answer = await player(view);
      const read = readCommandValue(answer);
      note(read.ok ? formatCommand(read.command) : "");
      return answer;
    };
  };
}

/** Stands in for a bot that hung: it gives the same answers, and fails where they end. */
function repeating(answers: readonly string[], seconds: number): Bot {
  const left = answers.values();
  return () => () => {
    const { value } = left.next();
    if (value !== undefined) return value;
    throw new Error(`It gave no answer in ${counted(seconds, "second")}. --bot-timeout allows it longer.`);
  };
}

/** Different characters, bots and seeds can share a folder. */
function recordingName({ species, background, bot }: Simulation, fixture: Fixture): string {
  const slugOf = (source: BotSource): string => slug(parse(botName(source)).name);
  const isNamesake = fixture.isRival && slugOf(fixture.bot) === slugOf(bot);
  const player = isNamesake ? `${slugOf(bot)}-vs` : slugOf(fixture.bot);
  return `${species}-${background}-${player}-${seedSlug(fixture.seed)}`;
}

/** Two seeds may have one slug, such as "Yak" and "yak". */
function seedSlug(seed: string): string {
  if (slug(seed) === seed) return seed;
  return `${slug(seed)}-${createHash("sha256").update(seed).digest("hex").slice(0, DIGEST_DIGITS)}`;
}

async function playOut(
  { maxTurns }: Simulation,
  fixture: Fixture,
  bot: AsyncBot,
  engine: Engine,
): Promise<GameResult> {
  const refusals: GameResult["refusals"][number][] = [];
  const failure = await playWithAsyncBot(engine, bot, {
    maxTurns,
    onRefusal(index, reason) {
      if (refusals.length < REFUSALS_KEPT) refusals.push({ index, reason });
    },
  });
  const result = {
    file: null,
    passed: failure === null,
    ...engine.summary(),
    refusals,
    failures: [],
    bot: botName(fixture.bot),
  };
  if (failure === null) return result;
  const cause = fixture.hungAfter === undefined ? failure.cause : "bot-hung";
  return { ...result, cause, botError: failure.detail };
}

/** One game of a simulation. */
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import type { MessagePort } from "node:worker_threads";
import { slug } from "../base/text.js";
import type { AsyncBot, Bot } from "../bots/bot.js";
import { playWithAsyncBot } from "../bots/play.js";
import { formatCommand } from "../engine/commands/text.js";
import { readCommandValue } from "../engine/commands/value.js";
import { startGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import { counted } from "../narration/grammar.js";
import { recordInMemory, writeRecording } from "../recording/headless.js";
import { countEvents } from "../scenario/events.js";
import type { NotedRefusal } from "../scenario/result.js";
import { loadBot } from "./load-bot.js";
import type { GameResult, Job } from "./simulation.js";

/** The random bot is refused thousands of times a game. */
const REFUSALS_KEPT = 100;
const DIGEST_DIGITS = 8;

export async function playSeed(job: Job): Promise<GameResult> {
  const { seed, species, background, recordDir } = job;
  const bot = await botFor(job);
  const setup = { seed, dungeon: true, player: { species, background } };
  const engine = startGame(setup);
  if (recordDir === undefined) return playOut(job, bot, engine);

  const stop = recordInMemory(engine, setup, { bot: job.bot });
  const result = await playOut(job, bot, engine);
  // A game that was cut off can be resumed, and for that it must not be gzipped.
  const ending = result.outcome === "playing" ? ".jsonl" : ".jsonl.gz";
  const file = join(recordDir, recordingName(job) + ending);
  writeRecording(file, stop());
  return { ...result, file };
}

async function botFor({ bot: name, botTimeout, notes, hungAfter }: Job): Promise<AsyncBot> {
  if (hungAfter !== undefined) return repeating(hungAfter, botTimeout);
  notes?.postMessage(null);
  const bot = await loadBot(name);
  return notes === undefined ? bot : noting(bot, notes);
}

function noting(bot: AsyncBot, notes: MessagePort): AsyncBot {
  return async (seed) => {
    const player = await bot(seed);
    if (typeof player !== "function") {
      throw new TypeError('The default export must give a function, as () => (view) => "wait" does.');
    }
    return async (view) => {
      const answer = await player(view);
      const read = readCommandValue(answer);
      notes.postMessage(read.ok ? formatCommand(read.command) : "");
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
function recordingName({ species, background, bots, bot, seed, isRival }: Job): string {
  const slugOf = (name: string): string => slug(parse(name).name);
  const isNamesake = isRival && bots.every((each) => slugOf(each) === slugOf(bot));
  return `${species}-${background}-${slugOf(bot)}${isNamesake ? "-vs" : ""}-${seedSlug(seed)}`;
}

/** Two seeds may have one slug, such as "Yak" and "yak". */
function seedSlug(seed: string): string {
  if (slug(seed) === seed) return seed;
  return `${slug(seed)}-${createHash("sha256").update(seed).digest("hex").slice(0, DIGEST_DIGITS)}`;
}

async function playOut(job: Job, bot: AsyncBot, engine: Engine): Promise<GameResult> {
  const refusals: NotedRefusal[] = [];
  const events = countEvents(engine);
  let refused = 0;
  const failure = await playWithAsyncBot(engine, bot, {
    maxTurns: job.maxTurns,
    onRefusal(index, reason) {
      if (++refused <= REFUSALS_KEPT) refusals.push({ index, reason });
    },
  });
  const result = {
    file: null,
    passed: failure === null,
    experiment: false,
    ...engine.summary(),
    events,
    refusals,
    refused,
    unrun: 0,
    failures: [],
    bot: job.bot,
  };
  if (failure === null) return result;
  const cause = job.hungAfter === undefined ? failure.cause : "bot-hung";
  return { ...result, cause, botError: failure.detail };
}

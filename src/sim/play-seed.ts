/** One game of a simulation. */
import { join, parse } from "node:path";
import { slug } from "../base/text.js";
import type { Bot } from "../bots/bot.js";
import { playWithBot } from "../bots/play.js";
import { startGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import { recordInMemory, writeRecording } from "../recording/headless.js";
import { type GameResult, type Simulation, botName } from "./simulation.js";

/** The random bot is refused thousands of times a game. */
const REFUSALS_KEPT = 100;

export function playSeed(simulation: Simulation, bot: Bot, seed: number): GameResult {
  const { species, background } = simulation;
  const setup = { seed: String(seed), dungeon: true, player: { species, background } };
  const engine = startGame(setup);
  if (simulation.recordDir === null) return playOut(simulation, bot, engine);

  const stop = recordInMemory(engine, setup, { bot: botName(simulation.bot) });
  const result = playOut(simulation, bot, engine);
  // A game that was cut off can be resumed, and for that it must not be gzipped.
  const ending = result.outcome === "playing" ? ".jsonl" : ".jsonl.gz";
  const file = join(simulation.recordDir, recordingName(simulation, seed) + ending);
  writeRecording(file, stop());
  return { ...result, file };
}

/** Different characters and bots can share a folder. */
function recordingName({ species, background, bot }: Simulation, seed: number): string {
  return `${species}-${background}-${slug(parse(botName(bot)).name)}-${seed}`;
}

function playOut(simulation: Simulation, bot: Bot, engine: Engine): GameResult {
  const refusals: GameResult["refusals"][number][] = [];
  const failure = playWithBot(engine, bot, {
    maxTurns: simulation.maxTurns,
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
    bot: botName(simulation.bot),
  };
  return failure === null ? result : { ...result, cause: failure.cause, botError: failure.detail };
}

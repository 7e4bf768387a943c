/** A worker thread. It is sent seeds, and answers each with its game. */
import { setFlagsFromString } from "node:v8";
import { workerData } from "node:worker_threads";
import { InputError } from "../base/input-error.js";
import { loadBot } from "./load-bot.js";
import { playSeed } from "./play-seed.js";
import { serve } from "./serve.js";
import type { Played, Simulation } from "./simulation.js";

// Each worker optimises the engine afresh, with no idle CPU to do it on. Less inlining saves it seconds.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");

const simulation = workerData as Simulation;

await serve(async (seed: number): Promise<Played> => {
  try {
    return { seed, result: playSeed(simulation, await loadBot(simulation.bot), seed) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return { seed, bug: String(process.env["STARVELING_DEBUG"] ? (error as Error).stack : error) };
  }
});

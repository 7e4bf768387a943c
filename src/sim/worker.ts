/** A worker thread. It is sent seeds, and answers each with its game. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../storage/input-error.js";
import { loadBot } from "./load-bot.js";
import { playSeed } from "./play-seed.js";
import type { Reply, Simulation } from "./simulation.js";

const simulation = workerData as Simulation;
const loading = loadBot(simulation.bot);

async function replyTo(seed: number): Promise<Reply> {
  try {
    return { seed, result: playSeed(simulation, await loading, seed) };
  } catch (error) {
    if (error instanceof InputError) return { complaint: error.message };
    return { seed, bug: String(process.env["STARVELING_DEBUG"] ? (error as Error).stack : error) };
  }
}

// A bot that cannot be loaded is complained of in the reply to the first seed.
loading.catch(() => undefined);
parentPort?.on("message", async (seed: number) => parentPort?.postMessage(await replyTo(seed)));

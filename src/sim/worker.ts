/** A worker thread. It is sent seeds, and answers each with its game. */
import { workerData } from "node:worker_threads";
import { InputError } from "../base/input-error.js";
import { playSeed } from "./play-seed.js";
import { serve } from "./serve.js";
import type { Fixture, Played, Simulation } from "./simulation.js";

const simulation = workerData as Simulation;

await serve(async (fixture: Fixture, note: (answer: string) => void): Promise<Played> => {
  const { seed, isRival } = fixture;
  try {
    return { seed, isRival, result: await playSeed(simulation, fixture, note) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return { seed, isRival, bug: String(process.env["STARVELING_DEBUG"] ? (error as Error).stack : error) };
  }
});

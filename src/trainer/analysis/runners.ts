/** The two places where trials can run. Both give the same answers. */
import { setImmediate } from "node:timers/promises";
import { Pool } from "../../sim/pool.js";
import { type Playout, type Runner, type Trial, runTrial } from "./playout.js";

export async function withThreads<Result>(
  threads: number,
  signal: AbortSignal,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  // The build puts the worker beside this file's chunk.
  const script = new URL("./analyst.js", import.meta.url);
  const pool = new Pool<Trial, Playout[]>({ script, shared: null, threads, signal });
  try {
    return await work((trials) => pool.run(trials));
  } finally {
    await pool.close();
  }
}

export async function* onThisThread(trials: Iterable<Trial>): AsyncGenerator<Playout[]> {
  for (const trial of trials) {
    await setImmediate();
    yield runTrial(trial);
  }
}

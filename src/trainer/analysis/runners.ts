/** The two places where trials can run. Both give the same answers. */
import { setImmediate } from "node:timers/promises";
import { withPool } from "../../sim/threads.js";
import { type Playout, type Runner, type Trial, runTrial } from "./playout.js";

export function withThreads<Result>(
  threads: number,
  signal: AbortSignal,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  // The build puts the worker beside this file's chunk.
  const script = new URL("./analyst.js", import.meta.url);
  return withPool<Trial, Playout[], Result>({ script, threads, signal }, work);
}

export async function* onThisThread(trials: Iterable<Trial>): AsyncGenerator<Playout[]> {
  for (const trial of trials) {
    await setImmediate();
    yield runTrial(trial);
  }
}

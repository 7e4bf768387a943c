/** Runs trials on worker threads. */
import { withPool } from "../../sim/threads.js";
import type { Playout, Runner, Trial } from "./playout.js";

export function withThreads<Result>(
  threads: number,
  signal: AbortSignal,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  // The build puts the worker beside this file's chunk.
  const script = new URL("./analyst.js", import.meta.url);
  return withPool<Trial, Playout[], Result>({ script, threads, signal }, work);
}

/** Shares jobs among worker threads, and hands back the answers in order. */
import { pMapIterable } from "p-map";
import { Piscina } from "piscina";

/** How far each thread may run ahead of the reader. It keeps memory flat behind a slow job or a slow pipe. */
const LEAD_PER_THREAD = 32;

export interface PoolOptions<Job, Answer> {
  /** A built module, whose default export answers one job. */
  readonly script: URL;
  readonly threads: number;
  /** Once it comes, a run ends with an unbroken line of answers, so that quick jobs are not favoured. */
  readonly signal: AbortSignal;
  /** How to put one job to the pool, where `pool.run(job)` is not enough. */
  readonly send?: (pool: Piscina, job: Job) => Promise<Answer>;
}

export async function withPool<Job, Answer, Result>(
  { script, threads, signal, send = (pool, job) => pool.run(job) }: PoolOptions<Job, Answer>,
  work: (run: (jobs: Iterable<Job>) => AsyncGenerator<Answer>) => Promise<Result>,
): Promise<Result> {
  const pool = new Piscina({
    filename: script.href,
    minThreads: threads,
    maxThreads: threads,
    stricterFIFO: true,
  });
  // This fails the jobs that are under way, even one that would never have ended.
  signal.addEventListener("abort", () => void pool.destroy(), { once: true });
  const start = (job: Job): Promise<Answer> => {
    signal.throwIfAborted();
    return send(pool, job);
  };

  async function* run(jobs: Iterable<Job>): AsyncGenerator<Answer> {
    try {
      yield* pMapIterable(jobs, start, { concurrency: LEAD_PER_THREAD * threads }) as AsyncIterable<Answer>;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  // A thread that fails between jobs is replaced, and loses nothing.
  pool.on("error", () => undefined);
  try {
    return await work(run);
  } finally {
    await pool.destroy();
  }
}

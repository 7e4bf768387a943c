/** Shares jobs among worker threads, and hands back the answers in order. */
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
  let stop = (): void => undefined;
  signal.addEventListener("abort", () => stop(), { once: true });
  /** Gives nothing if the signal comes first. */
  const answerTo = (pending: Promise<Answer>): Promise<Answer[]> =>
    new Promise((resolve, reject) => {
      stop = () => resolve([]);
      pending.then((answer) => resolve([answer]), reject);
    });

  async function* run(jobs: Iterable<Job>): AsyncGenerator<Answer> {
    const underWay: Promise<Answer>[] = [];
    for (const job of jobs) {
      if (signal.aborted) return;
      const pending = send(pool, job);
      // A failure is thrown when its turn comes, and is of no interest if that never does.
      pending.catch(() => undefined);
      if (underWay.push(pending) < LEAD_PER_THREAD * threads) continue;
      yield* await answerTo(underWay.shift() as Promise<Answer>);
    }
    for (const pending of underWay) {
      if (!signal.aborted) yield* await answerTo(pending);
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

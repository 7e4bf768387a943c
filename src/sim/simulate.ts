/** Plays a simulation's games on a pool of threads. */
import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { BOTS } from "../bots/roster.js";
import { seedsIn } from "./seed-list.js";
import { type Job, type Played, type Reply, type Simulation, gameCount } from "./simulation.js";
import { withPool } from "./threads.js";

const SECOND = 1000;

/** Gives `read` the games, in the order of their seeds. */
export function simulate(
  simulation: Simulation,
  jobs: number,
  signal: AbortSignal,
  read: (games: AsyncIterable<Played>) => Promise<void>,
): Promise<void> {
  const send = async (pool: Piscina, job: Job): Promise<Played> => {
    const reply: Reply = await (job.bot in BOTS ? pool.run(job) : runWatched(pool, job));
    if ("complaint" in reply) throw new InputError(reply.complaint);
    return reply;
  };
  // The build puts the worker beside this file's chunk.
  const script = new URL("./worker.js", import.meta.url);
  const threads = Math.min(jobs, gameCount(simulation));
  return withPool({ script, threads, signal, send }, (run) => read(run(jobsOf(simulation))));
}

function* jobsOf({ seeds, ...terms }: Simulation): Generator<Job> {
  for (const seed of seedsIn(seeds)) {
    yield* terms.bots.map((bot, index) => ({ ...terms, seed, bot, isRival: index > 0 }));
  }
}

/** A user's bot may hang. Its thread is then ended, and another plays its answers again for a result. */
async function runWatched(pool: Piscina, job: Job): Promise<Reply> {
  const { port1: listener, port2: notes } = new MessageChannel();
  const hung = new AbortController();
  const answers: string[] = [];
  let watch: NodeJS.Timeout | undefined;
  let silentSeconds = 0;
  listener.on("message", (answer: string | null) => {
    if (answer !== null) answers.push(answer);
    silentSeconds = 0;
    // Counting ticks, unlike reading a clock, blames no bot for time in which the whole process stood still.
    watch ??= setInterval(() => ++silentSeconds > job.botTimeout && hung.abort(), SECOND);
  });
  try {
    return await pool.run({ ...job, notes }, { transferList: [notes], signal: hung.signal });
  } catch (error) {
    if (hung.signal.aborted) return pool.run({ ...job, hungAfter: answers });
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(printable(`${job.bot}: the bot ended its thread at seed ${job.seed} (${cause}).`));
  } finally {
    clearInterval(watch);
    listener.removeAllListeners("message").close();
  }
}

/** Plays a simulation's games on a pool of threads. */
import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { type SeedList, seedsIn } from "./seed-list.js";
import {
  type Fixture,
  type Job,
  type Played,
  type Reply,
  type Simulation,
  type Terms,
  gameCount,
} from "./simulation.js";
import { withPool } from "./threads.js";

const SECOND = 1000;

/** Gives `read` the games, in the order of their seeds. */
export function simulate(
  simulation: Simulation,
  jobs: number,
  signal: AbortSignal,
  read: (games: AsyncIterable<Played>) => Promise<void>,
): Promise<void> {
  const { seeds, ...terms } = simulation;
  const send = async (pool: Piscina, fixture: Fixture): Promise<Played> => {
    const job = { terms, fixture };
    const reply: Reply = await ("file" in fixture.bot
      ? runWatched(pool, job, fixture.bot.file)
      : pool.run(job));
    if ("complaint" in reply) throw new InputError(reply.complaint);
    return reply;
  };
  // The build puts the worker beside this file's chunk.
  const script = new URL("./worker.js", import.meta.url);
  const threads = Math.min(jobs, gameCount(simulation));
  return withPool({ script, threads, signal, send }, (run) => read(run(fixturesOf(seeds, terms))));
}

function* fixturesOf(seeds: SeedList, { bot, rival }: Terms): Generator<Fixture> {
  for (const seed of seedsIn(seeds)) {
    yield { seed, bot, isRival: false };
    if (rival !== null) yield { seed, bot: rival, isRival: true };
  }
}

/** A user's bot may hang. Its thread is then ended, and another plays its answers again for a result. */
async function runWatched(pool: Piscina, job: Job, file: string): Promise<Reply> {
  const { port1: listener, port2: notes } = new MessageChannel();
  const hung = new AbortController();
  const answers: string[] = [];
  let watch: NodeJS.Timeout | undefined;
  let silentSeconds = 0;
  listener.on("message", (answer: string | null) => {
    if (answer !== null) answers.push(answer);
    silentSeconds = 0;
    // Counting ticks, unlike reading a clock, blames no bot for time in which the whole process stood still.
    watch ??= setInterval(() => ++silentSeconds > job.terms.botTimeout && hung.abort(), SECOND);
  });
  try {
    return await pool.run({ ...job, notes }, { transferList: [notes], signal: hung.signal });
  } catch (error) {
    if (hung.signal.aborted) return pool.run({ ...job, hungAfter: answers });
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(
      printable(`${file}: the bot ended its thread at seed ${job.fixture.seed} (${cause}).`),
    );
  } finally {
    clearInterval(watch);
    listener.removeAllListeners("message").close();
  }
}

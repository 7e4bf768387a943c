/** Plays a simulation's games on a pool of threads. */
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { Pool } from "./pool.js";
import { type Played, type Simulation, botName, gameCount } from "./simulation.js";

export async function* simulate(
  simulation: Simulation,
  jobs: number,
  signal: AbortSignal,
): AsyncGenerator<Played> {
  const pool = new Pool<number, Played>({
    // The build puts the worker beside this file's chunk.
    script: new URL("./worker.js", import.meta.url),
    shared: simulation,
    threads: Math.min(jobs, gameCount(simulation)),
    signal,
    lossOf: (seed, cause) => lossOf(simulation, seed, cause),
  });
  try {
    yield* pool.run(seedsOf(simulation));
  } finally {
    await pool.close();
  }
}

function* seedsOf({ seeds }: Simulation): Generator<number> {
  for (let seed = seeds.first; seed <= seeds.last; seed++) yield seed;
}

function lossOf({ bot }: Simulation, seed: number | undefined, cause: string): Error {
  const when = seed === undefined ? "between games" : `at seed ${seed}`;
  return "file" in bot
    ? new InputError(`${printable(botName(bot))}: the bot ended its thread ${when} (${cause}).`)
    : new Error(`a worker stopped ${when} (${cause})`);
}

/** Plays a simulation's games on a pool of threads. */
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { Pool } from "./pool.js";
import { seedsIn } from "./seed-list.js";
import { type Fixture, type Played, type Simulation, botName, gameCount, hasUsersBot } from "./simulation.js";

export async function* simulate(
  simulation: Simulation,
  jobs: number,
  signal: AbortSignal,
): AsyncGenerator<Played> {
  const pool = new Pool<Fixture, Played, string>({
    // The build puts the worker beside this file's chunk.
    script: new URL("./worker.js", import.meta.url),
    shared: simulation,
    threads: Math.min(jobs, gameCount(simulation)),
    signal,
    lossOf: (fixture, cause) => lossOf(simulation, fixture, cause),
    ...(hasUsersBot(simulation) && {
      patience: {
        seconds: simulation.botTimeout,
        instead: (fixture, answers) => ({ hungAfter: answers, ...fixture }),
      },
    }),
  });
  try {
    yield* pool.run(fixturesOf(simulation));
  } finally {
    await pool.close();
  }
}

function* fixturesOf({ seeds, bot, rival }: Simulation): Generator<Fixture> {
  for (const seed of seedsIn(seeds)) {
    yield { seed, bot, isRival: false };
    if (rival !== null) yield { seed, bot: rival, isRival: true };
  }
}

function lossOf(simulation: Simulation, fixture: Fixture | undefined, cause: string): Error {
  const { bot } = fixture ?? simulation;
  const when = fixture === undefined ? "between games" : `at seed ${printable(fixture.seed)}`;
  return "file" in bot
    ? new InputError(`${printable(botName(bot))}: the bot ended its thread ${when} (${cause}).`)
    : new Error(`a worker stopped ${when} (${cause})`);
}

/** Shares a simulation's seeds among worker threads, and hands back the games in seed order. */
import { Worker } from "node:worker_threads";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { type Played, type Reply, type Simulation, botName, gameCount } from "./simulation.js";

/** Each worker has its next seed in hand, so that it never waits for this thread. */
const SEEDS_IN_HAND = 2;
/** How far each worker may run ahead of the reader. It keeps memory flat behind a slow game or a slow pipe. */
const LEAD_PER_WORKER = 32;

class Pool {
  private readonly finished = new Map<number, Played>();
  /** The seeds that each worker has yet to answer. */
  private readonly hands = new Map<Worker, number[]>();
  private dealt: number;
  private wanted: number;
  private failure: Error | undefined;
  private wake = (): void => undefined;

  constructor(
    private readonly simulation: Simulation,
    jobs: number,
    private readonly signal: AbortSignal,
  ) {
    this.dealt = this.wanted = simulation.seeds.first;
    for (let hired = 0; hired < jobs; hired++) this.hire();
    signal.addEventListener("abort", () => this.wake(), { once: true });
  }

  /** Undefined after the last game, or after the last that was ready when the signal came. */
  async next(): Promise<Played | undefined> {
    while (this.wanted <= this.simulation.seeds.last) {
      const played = this.finished.get(this.wanted);
      if (played !== undefined) {
        this.finished.delete(this.wanted++);
        this.deal();
        return played;
      }
      if (this.signal.aborted) break;
      if (this.failure !== undefined) throw this.failure;
      this.deal();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return undefined;
  }

  async close(): Promise<void> {
    await Promise.all([...this.hands.keys()].map((worker) => worker.terminate()));
  }

  private hire(): void {
    // The build puts the worker beside this file's chunk.
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: this.simulation,
      stdout: true,
    });
    const hand: number[] = [];
    this.hands.set(worker, hand);
    // What a bot prints must not get among the results.
    worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));
    worker.on("message", (reply: Reply) => {
      if ("printed" in reply) return void process.stderr.write(reply.printed);
      if ("complaint" in reply) return this.fail(new InputError(reply.complaint));
      hand.shift();
      this.finished.set(reply.seed, reply);
      this.wake();
    });
    worker.on("error", (error) => this.fail(this.lossOf(hand, printable(String(error)))));
    worker.on("exit", (code) => this.fail(this.lossOf(hand, `exit code ${code}`)));
  }

  private deal(): void {
    if (this.signal.aborted || this.failure !== undefined) return;
    const last = Math.min(this.simulation.seeds.last, this.wanted + LEAD_PER_WORKER * this.hands.size);
    for (let held = 1; held <= SEEDS_IN_HAND; held++) {
      for (const [worker, hand] of this.hands) {
        if (hand.length >= held || this.dealt > last) continue;
        hand.push(this.dealt);
        worker.postMessage(this.dealt++);
      }
    }
  }

  private lossOf(hand: readonly number[], cause: string): Error {
    const { bot } = this.simulation;
    const when = hand.length === 0 ? "between games" : `at seed ${hand[0]}`;
    return "file" in bot
      ? new InputError(`${printable(botName(bot))}: the bot ended its thread ${when} (${cause}).`)
      : new Error(`a worker stopped ${when} (${cause})`);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.wake();
  }
}

/** Once the signal comes, it ends with an unbroken run of seeds, so that quick games are not favoured. */
export async function* simulate(
  simulation: Simulation,
  jobs: number,
  signal: AbortSignal,
): AsyncGenerator<Played> {
  const pool = new Pool(simulation, Math.min(jobs, gameCount(simulation)), signal);
  try {
    for (let played = await pool.next(); played !== undefined; played = await pool.next()) yield played;
  } finally {
    await pool.close();
  }
}

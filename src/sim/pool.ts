/** Shares jobs among worker threads, and hands back the answers in order. Each thread's script calls `serve`. */
import { Worker } from "node:worker_threads";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { Reply } from "./serve.js";

/** Each worker has its next job in hand, so that it never waits for this thread. */
const JOBS_IN_HAND = 2;
/** How far each worker may run ahead of the reader. It keeps memory flat behind a slow job or a slow pipe. */
const LEAD_PER_WORKER = 32;
const SECOND = 1000;

export interface PoolOptions<Job, Note> {
  /** The built script that each thread runs. */
  readonly script: URL;
  /** What each thread's `serve` is given once. */
  readonly shared: unknown;
  readonly threads: number;
  readonly signal: AbortSignal;
  /** The error for a thread that ended by itself, with the job that it was on. */
  readonly lossOf?: (job: Job | undefined, cause: string) => Error;
  /** A thread that sends neither a note nor an answer for so long is ended, and a new one does `instead`. */
  readonly patience?: { readonly seconds: number; instead(job: Job, notes: readonly Note[]): Job };
}

interface Ticket<Job> {
  readonly number: number;
  readonly job: Job;
}

interface Thread<Job, Note> {
  readonly worker: Worker;
  /** The jobs that it has yet to answer. It is working on the first. */
  readonly hand: Ticket<Job>[];
  /** What it has noted about that job. */
  notes: Note[];
  /** Null until its script has loaded, which on a busy machine is slow and no fault of any job. */
  silentSeconds: number | null;
}

export class Pool<Job, Answer, Note = never> {
  private readonly threads = new Set<Thread<Job, Note>>();
  private readonly answers = new Map<number, Answer>();
  private readonly watch: NodeJS.Timeout;
  private dealt = 0;
  private handedBack = 0;
  private failure: Error | undefined;
  private wake = (): void => undefined;

  constructor(private readonly options: PoolOptions<Job, Note>) {
    for (let hired = 0; hired < options.threads; hired++) this.hire();
    options.signal.addEventListener("abort", () => this.wake(), { once: true });
    // Counting ticks, unlike reading a clock, blames no thread for time in which the whole process stood still.
    this.watch = setInterval(() => this.replaceSilentThreads(), SECOND);
  }

  /**
   * Once the signal comes, it ends with an unbroken run of answers, so that quick jobs are not favoured.
   * It may be called again when its answers have all been read.
   */
  async *run(jobs: Iterable<Job>): AsyncGenerator<Answer> {
    const waiting = jobs[Symbol.iterator]();
    for (this.deal(waiting); this.handedBack < this.dealt; this.deal(waiting)) {
      if (this.answers.has(this.handedBack)) yield this.takeAnswer();
      else if (this.options.signal.aborted) return;
      else if (this.failure !== undefined) throw this.failure;
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    await Promise.all([...this.threads].map((thread) => this.dismiss(thread)));
  }

  private takeAnswer(): Answer {
    const answer = this.answers.get(this.handedBack) as Answer;
    this.answers.delete(this.handedBack++);
    return answer;
  }

  private deal(waiting: Iterator<Job>): void {
    if (this.options.signal.aborted) return;
    const limit = this.handedBack + LEAD_PER_WORKER * this.threads.size;
    for (let held = 1; held <= JOBS_IN_HAND; held++) {
      for (const thread of this.threads) {
        if (thread.hand.length >= held || this.dealt >= limit) continue;
        const next = waiting.next();
        if (next.done) return;
        give(thread, { number: this.dealt++, job: next.value });
      }
    }
  }

  private hire(): Thread<Job, Note> {
    const worker = new Worker(this.options.script, { workerData: this.options.shared, stdout: true });
    const thread: Thread<Job, Note> = { worker, hand: [], notes: [], silentSeconds: null };
    this.threads.add(thread);
    // What a thread prints must not get among the results.
    worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));
    worker.on("message", (reply: Reply<Answer, Note>) => this.hear(thread, reply));
    worker.on("error", (error) => this.lose(thread, printable(String(error))));
    worker.on("exit", (code) => this.lose(thread, `exit code ${code}`));
    return thread;
  }

  private dismiss(thread: Thread<Job, Note>): Promise<number> {
    this.threads.delete(thread);
    return thread.worker.terminate();
  }

  private hear(thread: Thread<Job, Note>, reply: Reply<Answer, Note>): void {
    if ("printed" in reply) return void process.stderr.write(reply.printed);
    if (!this.threads.has(thread)) return;
    if ("complaint" in reply) return this.fail(new InputError(reply.complaint));
    thread.silentSeconds = 0;
    if ("ready" in reply) return;
    if ("note" in reply) return void thread.notes.push(reply.note);
    const ticket = thread.hand.shift();
    if (ticket !== undefined) this.answers.set(ticket.number, reply.answer);
    thread.notes = [];
    this.wake();
  }

  private replaceSilentThreads(): void {
    const { patience } = this.options;
    if (patience === undefined) return;
    for (const thread of [...this.threads]) {
      const [current, ...later] = thread.hand;
      if (current === undefined || thread.silentSeconds === null) continue;
      if (++thread.silentSeconds <= patience.seconds) continue;
      void this.dismiss(thread);
      const successor = this.hire();
      give(successor, { number: current.number, job: patience.instead(current.job, thread.notes) });
      for (const ticket of later) give(successor, ticket);
    }
  }

  private lose(thread: Thread<Job, Note>, cause: string): void {
    if (!this.threads.has(thread)) return;
    this.fail(this.options.lossOf?.(thread.hand[0]?.job, cause) ?? new Error(`a worker stopped (${cause})`));
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.wake();
  }
}

function give<Job>(thread: Thread<Job, unknown>, ticket: Ticket<Job>): void {
  thread.hand.push(ticket);
  thread.worker.postMessage(ticket.job);
}

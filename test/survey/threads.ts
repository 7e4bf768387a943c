import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Entry, Played } from "./game.js";

/** Plays the games on every core, in no particular order, until they are done or `signal` comes. */
export async function playAll(entries: Entry[], onPlayed: (played: Played) => void, signal?: AbortSignal) {
  const queue = entries.values();
  const work = async () => {
    const worker = new Worker(new URL("./worker.mjs", import.meta.url));
    for (const entry of queue) {
      worker.postMessage(entry);
      const [played] = await once(worker, "message");
      onPlayed(played);
      if (signal?.aborted) break;
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

/** A whole number from the command line. */
export function argument(index: number, name: string, usual: number) {
  const text = process.argv[2 + index];
  if (text === undefined) return usual;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  console.error(`${name} must be a whole number from 1, not "${text}".`);
  process.exit(2);
}

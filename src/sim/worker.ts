/** A worker thread. It is sent seeds, and answers each with its game. */
import { writeSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { playSeed } from "./play-seed.js";
import type { Job, Reply } from "./simulation.js";

// What a bot prints must not get among the results, nor be lost with its thread, as a thread's own streams would be.
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text: string | Uint8Array): boolean => writeSync(2, Buffer.from(text)) >= 0;
}

export default async function answer(job: Job): Promise<Reply> {
  const { seed, isRival } = job;
  try {
    return { seed, isRival, result: await playSeed(job) };
  } catch (error) {
    if (error instanceof InputError) return { complaint: error.message };
    return { seed, isRival, bug: String(process.env["STARVELING_DEBUG"] ? (error as Error).stack : error) };
  }
}

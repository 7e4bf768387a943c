/** A worker thread's side of a `Pool`. */
import { Console } from "node:console";
import { on } from "node:events";
import { Writable } from "node:stream";
import { type MessagePort, parentPort } from "node:worker_threads";
import { InputError } from "../base/input-error.js";

/** A complaint is about something that the user can put right, and stops the whole pool. */
export type Reply<Answer, Note> =
  | { readonly ready: true }
  | { readonly answer: Answer }
  | { readonly note: Note }
  | { readonly printed: string }
  | { readonly complaint: string };

/** Answers the pool's jobs, one at a time, until the thread is ended. What they share is in `workerData`. */
export async function serve<Job, Answer, Note = never>(
  work: (job: Job, note: (note: Note) => void) => Answer | Promise<Answer>,
): Promise<void> {
  const port = parentPort as MessagePort;
  const send = (reply: Reply<Answer, Note>): void => port.postMessage(reply);

  // A thread's own streams are only sent on while it is idle, so its last words could be lost.
  globalThis.console = new Console(
    new Writable({
      write(text: Buffer, _encoding, done): void {
        send({ printed: text.toString() });
        done();
      },
    }),
  );

  send({ ready: true });
  for await (const [job] of on(port, "message")) {
    try {
      send({ answer: await work(job as Job, (note) => send({ note })) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      send({ complaint: error.message });
    }
  }
}

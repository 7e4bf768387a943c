/** A worker thread. It is sent seeds, and answers each with its game. */
import { Console } from "node:console";
import { Writable } from "node:stream";
import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../base/input-error.js";
import type { Bot } from "../bots/bot.js";
import { loadBot } from "./load-bot.js";
import { playSeed } from "./play-seed.js";
import type { Reply, Simulation } from "./simulation.js";

// Each worker optimises the engine afresh, with no idle CPU to do it on. Less inlining saves it seconds.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");

const simulation = workerData as Simulation;

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

// A thread's own streams are only sent on while it is idle, so a bot's last words could be lost.
globalThis.console = new Console(
  new Writable({
    write(text: Buffer, _encoding, done): void {
      send({ printed: text.toString() });
      done();
    },
  }),
);

function play(bot: Bot, seed: number): void {
  try {
    send({ seed, result: playSeed(simulation, bot, seed) });
  } catch (error) {
    if (error instanceof InputError) send({ complaint: error.message });
    else send({ seed, bug: String(process.env["STARVELING_DEBUG"] ? (error as Error).stack : error) });
  }
}

loadBot(simulation.bot).then(
  (bot) => parentPort?.on("message", (seed: number) => play(bot, seed)),
  (error: InputError) => send({ complaint: error.message }),
);

import { parentPort } from "node:worker_threads";
import { playEntry } from "./game.js";

parentPort.on("message", (entry) => parentPort.postMessage(playEntry(entry)));

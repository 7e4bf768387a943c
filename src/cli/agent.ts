/** `starveling agent`. */
import { accessSync, constants, existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { slug } from "../base/text.js";
import { AgentSession } from "../library/agent.js";
import type { RecordableGame } from "../library/starts.js";
import { writeRecording } from "../recording/headless.js";
import { cannotWrite, makeFolderFor } from "../storage/files.js";
import { EXIT, type ExitCode, breathe, printJson, warn } from "./output.js";

/** A program that is done with an agent often just ends it. */
const PARTING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const NUMBER_DIGITS = 4;

export default async function agentCommand({
  recordDir,
}: {
  readonly recordDir?: string;
}): Promise<ExitCode> {
  const session = new AgentSession(recordDir === undefined ? undefined : keeperFor(recordDir));
  for (const signal of PARTING_SIGNALS) process.once(signal, () => process.exit(EXIT.interrupted));
  // This also covers a reader that has gone, and a bug, whose recording is then the more worth having.
  process.once("exit", () => leaveOnExit(session));

  if (process.stdin.isTTY)
    warn('Type one request a line, such as { "reset": { "seed": "1" } }. Ctrl-D ends.');
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      printJson(session.answer(line));
      await breathe();
    }
  } finally {
    // After an error, an open pipe would keep the process alive and its caller waiting.
    process.stdin.destroy();
  }
  return EXIT.fine;
}

function leaveOnExit(session: AgentSession): void {
  try {
    session.leaveGame();
  } catch (error) {
    warn((error as Error).message);
    process.exitCode = EXIT.badInput;
  }
}

/** Throws an InputError at once, and not after a long game, if the folder cannot be written to. */
function keeperFor(folder: string): (game: RecordableGame) => void {
  const stemOf = (number: number, seed: string): string =>
    join(folder, `agent-${String(number).padStart(NUMBER_DIGITS, "0")}-${slug(seed)}`);
  try {
    makeFolderFor(stemOf(0, ""));
    accessSync(`${folder || "."}/.`, constants.W_OK);
  } catch (error) {
    throw cannotWrite(folder, error);
  }

  let number = 0;
  return (game) => {
    const { seed, outcome } = game.view();
    let stem: string;
    do stem = stemOf(++number, seed);
    while (existsSync(`${stem}.jsonl`) || existsSync(`${stem}.jsonl.gz`));
    // An unfinished game can be resumed, and for that it must not be gzipped.
    writeRecording(stem + (outcome === "playing" ? ".jsonl" : ".jsonl.gz"), Buffer.from(game.recording()));
  };
}

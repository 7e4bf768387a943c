/** `starveling agent`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { slug } from "../base/text.js";
import { AgentSession } from "../library/agent.js";
import type { Start } from "../library/starts.js";
import { recordGame } from "../saves/games.js";
import type { Recorder } from "../saves/recorder.js";
import { decodeText } from "../storage/encoding.js";
import { shownPath } from "../storage/files.js";
import { EXIT, breathe, noteExit, printJson, warn } from "./output.js";

const NEWLINE = 0x0a;
const NUMBER_DIGITS = 4;

export default async function agentCommand({ recordDir }: { readonly recordDir?: string }): Promise<void> {
  const session = new AgentSession(recordDir === undefined ? undefined : recorderIn(recordDir));
  if (process.stdin.isTTY)
    warn('Type one request a line, such as { "reset": { "seed": "1" } }. Ctrl-D ends.');
  for await (const line of linesOf(process.stdin)) {
    printJson(session.answer(line));
    await breathe();
  }
}

/** Only a line feed ends a line, where Node's own reader would take a bare CR too. One that passes the limit is null. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] | null = [];
  let length = 0;
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      parts?.push(chunk.subarray(start, end));
      length += end - start;
      start = end;
      if (parts !== null && length > LIMITS.lineBytes) yield (parts = null);
      if (chunk[end - 1] !== NEWLINE) continue;
      if (parts !== null) yield decodeText(Buffer.concat(parts));
      parts = [];
      length = 0;
    }
  }
  if (parts !== null && length > 0) yield decodeText(Buffer.concat(parts));
}

/** Each step goes to the disk as it is taken, so a game is kept however the agent is ended. */
function recorderIn(folder: string): (start: Start) => void {
  let recorder: Recorder | undefined;
  let number = 0;
  const close = (): void => {
    recorder?.close();
    if (recorder?.problem) {
      warn(recorder.problem);
      noteExit(EXIT.badInput);
    }
    recorder = undefined;
  };
  process.once("exit", close);

  return ({ engine, setup, marks }) => {
    close();
    const nameOf = (nth: number): string =>
      `agent-${String(nth).padStart(NUMBER_DIGITS, "0")}-${slug(setup.seed)}.jsonl`;
    let file: string;
    do file = join(folder, nameOf(++number));
    while (existsSync(file) || existsSync(`${file}.gz`));
    const next = recordGame(engine, setup, { ...marks, bot: "agent", file: `${file}.gz` });
    const [cause] = next.problem?.split(". ") ?? [];
    if (cause !== undefined) throw new InputError(`${shownPath(file)}: it cannot be written. ${cause}.`);
    recorder = next;
  };
}

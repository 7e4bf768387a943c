/** What every subcommand shares: its two streams and its exit codes. */
import { jsonLine, printable } from "../base/text.js";

export const EXIT = { fine: 0, failed: 1, badInput: 2, otherRules: 3, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Worst first. A script may take other rules for harmless, so that code must never hide a failure. */
const SEVERITY: readonly ExitCode[] = [EXIT.interrupted, EXIT.badInput, EXIT.failed, EXIT.otherRules];

/** The process ends with the worst code that it has been given, even if a closed pipe ends it early. */
export function noteExit(code: ExitCode): void {
  process.exitCode = SEVERITY.find((each) => each === code || each === process.exitCode);
}

/** The flags that say what form the output takes. */
export interface OutputOptions {
  readonly json?: boolean;
  readonly ascii?: boolean;
}

/** Why there can be no screen here, or null if there can. */
export function terminalProblem(): string | null {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    return "This needs a terminal, but its input or output is a file or a pipe.";
  }
  return process.env.TERM === "dumb"
    ? "This needs a terminal that can move its cursor, but TERM is dumb."
    : null;
}

/** Writes results. Text from a seed, a name or a file must have been through `printable`. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(jsonLine(value));
}

/** Writes one line of progress, or an error. */
export function warn(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** Lets a slow reader catch up and a closed pipe be noticed. A long loop that prints awaits it each time round. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    if (process.stdout.writableNeedDrain) process.stdout.once("drain", resolve);
    else setImmediate(resolve);
  });
}

/** Takes over the next Ctrl-C, so that the command can stop in its own time. */
export function onInterrupt(): AbortSignal {
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  return interrupt.signal;
}

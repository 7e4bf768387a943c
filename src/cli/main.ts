import { CommanderError } from "commander";
import { InputError } from "../base/input-error.js";
import { EXIT, warn } from "./output.js";
import { buildProgram } from "./program.js";

function onOutputError(error: NodeJS.ErrnoException): void {
  // A screen has its own listener, which saves the game first.
  if (process.stdout.isTTY) return;
  if (error.code === "EPIPE") process.exit();
  warn(`The output could not be written: ${error.message}.`);
  process.exit(EXIT.badInput);
}

function report(error: unknown): number {
  // Commander has printed its help or its complaint already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  if (error instanceof InputError) {
    warn(error.message);
    return EXIT.badInput;
  }
  if (process.env["STARVELING_DEBUG"]) throw error;
  const settings = "STARVELING_DEBUG=1 and NODE_OPTIONS=--enable-source-maps";
  warn(`Starveling hit a bug of its own: ${String(error)}. Set ${settings} to see where.`);
  return EXIT.badInput;
}

process.stdout.on("error", onOutputError);
// With nowhere to send errors, the results and the exit code are still worth having.
process.stderr.on("error", () => undefined);

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = report(error);
  });

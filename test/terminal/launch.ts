import { onTestFinished } from "vitest";
import { cliPath, scratch } from "../support/cli.js";
import { Pty, type PtyOptions } from "./driver.js";

/** Starts a program in a pseudo-terminal. It is ended with the test, if it has not ended before. */
export function launchProgram(program: string, args: string[], options: Partial<PtyOptions> = {}) {
  const pty = new Pty(program, args, { ...options, home: options.home ?? scratch() });
  onTestFinished(async () => {
    pty.signal("SIGKILL");
    await pty.exited;
  });
  return pty;
}

/** Starts the real command, with an empty home unless one is given. */
export function launch(args: string[], options: Partial<PtyOptions> = {}) {
  return launchProgram(process.execPath, [cliPath(), ...args], options);
}

/** What every subcommand with a screen does first and last. */
import { InputError } from "../base/input-error.js";
import { loadConfig } from "../storage/config.js";
import type { App } from "../tui/app.js";
import { KEY_RULES } from "../tui/game/bindings.js";
import { withTerminal } from "../tui/kit/tty.js";
import { terminalProblem } from "./output.js";

export interface ScreenOptions {
  readonly ascii?: boolean;
}

export async function withScreens(
  options: ScreenOptions,
  screens: (app: App) => Promise<unknown>,
): Promise<void> {
  const problem = terminalProblem();
  if (problem !== null) throw new InputError(problem);
  const config = loadConfig(KEY_RULES);
  const look = { ...config, ascii: options.ascii ?? config.ascii };
  await withTerminal(look, (terminal) => screens({ terminal, config }));
}

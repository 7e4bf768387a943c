import type { Config } from "../storage/config.js";
import type { Terminal } from "./kit/terminal.js";

/** What every screen is given. */
export interface App {
  readonly terminal: Terminal;
  readonly config: Config;
}

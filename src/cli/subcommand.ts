/** A subcommand's own file is loaded only when it is run. */
import type { Command } from "commander";

export const JSON_HELP = "print JSON Lines and nothing else";

/** A subcommand's module has one function, which takes its arguments in order, and then its options. */
type Subcommand = () => Promise<{ default(...parameters: never[]): unknown }>;

export function runs(load: Subcommand): (this: Command) => Promise<void> {
  return async function () {
    const parameters = [...this.processedArgs, this.optsWithGlobals()] as never[];
    await (await load()).default(...parameters);
  };
}

/** The command line as a whole. Each group of subcommands has a file for its flags. */
import { Command } from "commander";
import { InputError, unknownId } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { VERSION } from "../base/version.js";
import { addLearning } from "./learning.js";
import { addPlaying } from "./playing.js";
import { runs } from "./subcommand.js";
import { addTesting } from "./testing.js";

const EPILOGUE = `
With no command, it opens the title menu. A FILE of - is standard input.

Exit codes: 0 fine; 1 a scenario or a bot failed, or a recording diverged;
2 bad usage or a bad file; 3 made under other rules, but nothing failed.`;

export function buildProgram(): Command {
  const program = new Command("starveling")
    .description("A terminal roguelike in which the enemy is your stomach.")
    .version(VERSION)
    .option("--ascii", "draw with ASCII characters only")
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
    .addHelpText("after", EPILOGUE)
    .exitOverride();
  addPlaying(program);
  addLearning(program);
  addTesting(program);

  const openTitle = runs(() => import("./title.js"));
  return program.allowExcessArguments().action(() => {
    const [word] = program.args;
    if (word === undefined) return openTitle.call(program);
    const names = program.commands.map((command) => command.name());
    throw new InputError(`starveling: ${unknownId(word, names, "command")}`);
  });
}

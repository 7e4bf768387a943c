/** Every subcommand and flag. A subcommand's own file is loaded only when it is run. */
import { Command, Option } from "commander";
import { InputError, unknownId } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { printable } from "../base/text.js";
import { VERSION } from "../base/version.js";
import type { ExitCode } from "./output.js";
import * as flags from "./flags.js";

const MOST_JOBS = 256;
const JSON_HELP = "print JSON Lines and nothing else";

const EPILOGUE = `
With no command, it opens the title menu. A FILE of - is standard input.

Exit codes: 0 fine; 1 an expectation failed or a recording diverged;
2 bad usage or a bad file; 3 made under other rules.`;

/** A subcommand's module has one function, which takes its arguments in order, and then its options. */
type Subcommand = () => Promise<{ default(...parameters: never[]): ExitCode | Promise<ExitCode> }>;

function runs(load: Subcommand): (this: Command) => Promise<void> {
  return async function () {
    const parameters = [...this.processedArgs, this.optsWithGlobals()] as never[];
    process.exitCode = await (await load()).default(...parameters);
  };
}

function addPlaying(program: Command): void {
  program
    .command("play")
    .description("start a new game")
    .option("--seed <text>", "the same seed gives the same dungeon", flags.seed)
    .addOption(new Option("--daily", "everyone's seed for today, by the UTC date").conflicts("seed"))
    .option("--species <id>", "such as human, troll or vampire", flags.speciesFlag)
    .option("--background <id>", "such as fighter or wizard", flags.background)
    .option("--name <text>", "the character's name", flags.name)
    .option("--record <file>", "save the game to this new file", flags.record)
    .action(runs(() => import("./play.js")));
  program
    .command("resume")
    .description("continue the newest unfinished game, or FILE")
    .argument("[file]", "a recording")
    .action(runs(() => import("./resume.js")));
  program
    .command("replay")
    .description("watch a recording, and take it over at any step")
    .argument("<file>", "a recording")
    .option("--at <turn>", "open at this turn", flags.wholeNumber("--at", 0, Number.MAX_SAFE_INTEGER))
    .action(runs(() => import("./replay.js")));
}

function addLearning(program: Command): void {
  program
    .command("drill")
    .description("practise one food crisis")
    .argument("[id|file]", "a drill's id, or a drill file of your own")
    .option("--seed <text>", "the same seed gives the same layout", flags.seed)
    .option("--list", "list the drills and your stars")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./drill.js")));
  program
    .command("report")
    .description("review how a recorded game handled its food")
    .argument("<file>", "a recording")
    .option("--json", JSON_HELP)
    .option("--html <out>", "write the review as one web page")
    .action(runs(() => import("./report.js")));
  program
    .command("rules")
    .description("print a page of the rules, or list the pages")
    .argument("[topic]", "such as hunger, chunks or vampires")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./rules.js")));
}

function addTesting(program: Command): void {
  program
    .command("run")
    .description("run scenarios and check what they expect")
    .argument("<file...>", "scenario files")
    .option("--trials <n>", "run each with n seeds", flags.wholeNumber("--trials", 1, LIMITS.trials))
    .option("--json", JSON_HELP)
    .option("--record <file>", "keep the run as a new recording", flags.record)
    .action(runs(() => import("./run.js")));
  program
    .command("verify")
    .description("re-run recordings and name the first step that differs")
    .argument("<file...>", "recordings")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./verify.js")));
  program
    .command("sim")
    .description("have a bot play many games, and sum them up")
    .requiredOption("--seeds <a..b>", "the range of seeds, both ends included")
    .option("--species <id>", "such as human, troll or vampire", flags.speciesFlag)
    .option("--background <id>", "such as fighter or wizard", flags.background)
    .option("--bot <name|file>", "careful, glutton, picky, diver, random, or your own module")
    .option("--jobs <n>", "worker threads", flags.wholeNumber("--jobs", 1, MOST_JOBS))
    .option("--max-turns <n>", "cut a game off here", flags.wholeNumber("--max-turns", 1, LIMITS.turns))
    .option("--json", JSON_HELP)
    .option("--record-dir <dir>", "keep each game's recording in this folder")
    .action(runs(() => import("./sim.js")));
}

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

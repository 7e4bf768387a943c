/** The subcommands for testers and the authors of bots, and their flags. */
import type { Command } from "commander";
import { LIMITS } from "../base/limits.js";
import { readSeedList } from "../sim/seed-list.js";
import * as flags from "./flags.js";
import { JSON_HELP, runs } from "./subcommand.js";

const SEEDS_HELP = "seeds and ranges, such as 1..20,42,lean-yak-7";
const QUIET_HELP = "print only what did not pass, and the total";
const JUNIT_HELP = "also write a JUnit report, for a CI server";
const RECORD_DIR_HELP = "keep each game's recording in this folder";
const OUT_HELP = "write the scenario to this new file, and do not print it";
const SECONDS_IN_A_DAY = 86_400;
const BOT_TIMEOUT = 10;
const MAX_TURNS = 50_000;

export function addTesting(program: Command): void {
  program
    .command("run")
    .description("run scenarios and check what they expect")
    .argument("<path...>", "scenario files, or folders of them")
    .option("--strict", "fail a scenario that expects nothing")
    .option("--update", "rewrite the values of failed expectations")
    .option("--quiet", QUIET_HELP)
    .option("--junit <out>", JUNIT_HELP)
    .option("--trials <n>", "run each with n seeds", flags.wholeNumber("--trials", 1, LIMITS.trials))
    .option("--json", JSON_HELP)
    .option("--record <file>", "keep the run as a new recording", flags.record)
    .action(runs(() => import("./run.js")));
  program
    .command("verify")
    .description("re-run recordings and name the first step that differs")
    .argument("<path...>", "recordings, or folders of them")
    .option("--quiet", QUIET_HELP)
    .option("--junit <out>", JUNIT_HELP)
    .option("--json", JSON_HELP)
    .action(runs(() => import("./verify.js")));
  program
    .command("cut")
    .description("turn a part of a recording into a scenario")
    .argument("<file>", "a recording")
    .requiredOption("--at <turn>", "the moment", flags.turn("--at"))
    .option("--to <turn>", "add the commands up to this turn, and expect where they led", flags.turn("--to"))
    .option("--out <file>", OUT_HELP)
    .action(runs(() => import("./cut.js")));
  program
    .command("shrink")
    .description("find a small scenario that fails in the same way as a large one")
    .argument("<file>", "a scenario that fails")
    .option("--against <dir>", "a built copy of Starveling, on which the result must pass")
    .option("--out <file>", OUT_HELP)
    .action(runs(() => import("./shrink.js")));
  program
    .command("seeds")
    .description("list what seeds hold, or find the seeds that hold something")
    .requiredOption("--seeds <list>", SEEDS_HELP, readSeedList)
    .option("--find <query>", "as for Ctrl-F, such as 'gourmand && D:2'")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./seeds.js")));
  program
    .command("sim")
    .description("have a bot play many games, and sum them up")
    .requiredOption("--seeds <list>", SEEDS_HELP, readSeedList)
    .option("--species <id>", "such as human, troll or vampire", flags.speciesFlag, "human")
    .option("--background <id>", "such as fighter or wizard", flags.background)
    .option("--bot <name|file>", "a built-in bot, such as careful or glutton, or your own module", "careful")
    .option("--vs <name|file>", "a second bot, to compare with on the same seeds")
    .option("--strict", "exit with 1 if a bot has a command refused")
    .option(
      "--bot-timeout <seconds>",
      "how long your bot may take to answer",
      flags.wholeNumber("--bot-timeout", 1, SECONDS_IN_A_DAY),
      BOT_TIMEOUT,
    )
    .option("--jobs <n>", "worker threads", flags.jobs)
    .option(
      "--max-turns <n>",
      "cut a game off here",
      flags.wholeNumber("--max-turns", 1, LIMITS.turns),
      MAX_TURNS,
    )
    .option("--json", JSON_HELP)
    .option("--record-dir <dir>", RECORD_DIR_HELP)
    .action(runs(() => import("./sim.js")));
  program
    .command("agent")
    .description("play over JSON Lines on standard input and output, from any language")
    .option("--record-dir <dir>", RECORD_DIR_HELP)
    .action(runs(() => import("./agent.js")));
}

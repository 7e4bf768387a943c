/** The subcommands for testers and the authors of bots, and their flags. */
import type { Command } from "commander";
import { LIMITS } from "../base/limits.js";
import * as flags from "./flags.js";
import { JSON_HELP, runs } from "./subcommand.js";

export function addTesting(program: Command): void {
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
    .option("--jobs <n>", "worker threads", flags.jobs)
    .option("--max-turns <n>", "cut a game off here", flags.wholeNumber("--max-turns", 1, LIMITS.turns))
    .option("--json", JSON_HELP)
    .option("--record-dir <dir>", "keep each game's recording in this folder")
    .action(runs(() => import("./sim.js")));
}

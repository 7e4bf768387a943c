/** The subcommands that teach, and their flags. */
import type { Command } from "commander";
import * as flags from "./flags.js";
import { JSON_HELP, runs } from "./subcommand.js";

const MOST_EFFORT = 10_000;

export function addLearning(program: Command): void {
  program
    .command("drill")
    .description("practise one food crisis")
    .argument("[id|file]", "a drill's id, or a drill file of your own")
    .option("--seed <text>", "the same seed gives the same layout", flags.seed)
    .option("--solution", "print how the drill is solved, for that seed")
    .option("--list", "list the drills and your stars")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./drill.js")));
  program
    .command("puzzle")
    .description("find the best move in a position, and then in its twin")
    .argument("[id]", "a puzzle's id; without one, the next that is due")
    .option("--list", "list the puzzles and your progress")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./puzzle.js")));
  program
    .command("report")
    .description("review how a recorded game handled its food")
    .argument("<file>", "a recording")
    .option("--json", JSON_HELP)
    .option("--html <out>", "write the review as one web page")
    .option("--analyse", "add the analysis to the web page")
    .action(runs(() => import("./report.js")));
  program
    .command("analyse")
    .description("price a recorded game's choices by playing them out")
    .argument("<file>", "a recording")
    .option("--at <turn>", "rank the options at this turn only", flags.turn("--at"))
    .option(
      "--effort <n>",
      "playouts for each option (default: 16)",
      flags.wholeNumber("--effort", 1, MOST_EFFORT),
    )
    .option("--jobs <n>", "threads to use (default: one for each CPU)", flags.jobs)
    .option("--json", JSON_HELP)
    .action(runs(() => import("./analyse.js")));
  program
    .command("rules")
    .description("print a page of the rules, or list the pages")
    .argument("[topic]", "such as hunger, chunks or vampires")
    .option("--json", JSON_HELP)
    .action(runs(() => import("./rules.js")));
}

/** The subcommands that teach, and their flags. */
import type { Command } from "commander";
import * as flags from "./flags.js";
import { JSON_HELP, runs } from "./subcommand.js";

export function addLearning(program: Command): void {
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

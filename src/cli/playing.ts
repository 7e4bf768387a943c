/** The subcommands that play and watch games, and their flags. */
import { type Command, Option } from "commander";
import * as flags from "./flags.js";
import { runs } from "./subcommand.js";

export function addPlaying(program: Command): void {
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
    .option("--at <turn>", "begin at this turn", flags.turn("--at"))
    .addOption(new Option("--print", "print that one screen as plain text").conflicts("cast"))
    .option("--cast <out>", "write an asciicast, for asciinema")
    .option("--to <turn>", "end the cast at this turn", flags.turn("--to"))
    .action(runs(() => import("./replay.js")));
}

/** `starveling sim`. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { findId } from "../base/ids.js";
import { InputError, requireId } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { BOT_IDS } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import { SPECIES, type SpeciesId } from "../content/species.js";
import { speaksUtf8 } from "../drawing/theme.js";
import { counted } from "../narration/grammar.js";
import { comparisonReport, simReport } from "../sim/report.js";
import { readSeedList } from "../sim/seed-list.js";
import { simulate } from "../sim/simulate.js";
import { type BotSource, type Simulation, gameCount } from "../sim/simulation.js";
import { Standings } from "../sim/standings.js";
import { EXIT, type ExitCode, breathe, printJson, warn } from "./output.js";

interface Options {
  readonly seeds: string;
  readonly species?: SpeciesId;
  readonly background?: BackgroundId;
  readonly bot?: string;
  readonly vs?: string;
  readonly botTimeout?: number;
  readonly strict?: boolean;
  readonly jobs?: number;
  readonly maxTurns?: number;
  readonly json?: boolean;
  readonly recordDir?: string;
  readonly ascii?: boolean;
}

const DEFAULT_MAX_TURNS = 50_000;
const DEFAULT_BOT_TIMEOUT = 10;

export default async function simCommand(options: Options): Promise<ExitCode> {
  const simulation = readSimulation(options);
  const ascii = options.ascii === true || !speaksUtf8(process.env);
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());

  const standings = new Standings(simulation);
  // Lines of JSON on the same terminal would tear the bar.
  const bar = options.json && process.stdout.isTTY ? undefined : startBar(gameCount(simulation), ascii);
  const jobs = options.jobs ?? availableParallelism();
  await simulate(simulation, jobs, interrupt.signal, async (games) => {
    for await (const played of games) {
      standings.add(played);
      if (options.json && "result" in played) printJson(played.result);
      bar?.increment({ wins: standings.wins });
      // Should the pipe close now, the process still ends with what is known so far.
      process.exitCode = exitCodeOf(standings, options);
      if (standings.keepsHanging) break;
      await breathe();
    }
  }).finally(() => bar?.stop());

  printReports(simulation, standings, options.json === true, ascii);
  for (const line of [...standings.failures, ...standings.bugs]) warn(line);
  const stopped = `Stopped after ${standings.games} of ${counted(gameCount(simulation), "game")}`;
  if (interrupt.signal.aborted) {
    warn(`${stopped}.`);
    return EXIT.interrupted;
  }
  if (standings.keepsHanging) warn(`${stopped}, as the bot keeps hanging.`);
  if (options.strict && standings.firstRefusal !== undefined) warn(standings.firstRefusal);
  return exitCodeOf(standings, options);
}

function exitCodeOf({ bugs, failures, firstRefusal }: Standings, { strict }: Options): ExitCode {
  if (bugs.length > 0) return EXIT.badInput;
  return failures.length > 0 || (strict && firstRefusal !== undefined) ? EXIT.failed : EXIT.fine;
}

function printReports(simulation: Simulation, standings: Standings, json: boolean, ascii: boolean): void {
  const { bot, rival } = simulation;
  const reports = standings.sides
    .filter(({ totals }) => !json && totals.games > 0)
    .map((side) => simReport(simulation, side.bot, side.totals, ascii));
  if (rival !== null && standings.comparison.pairs > 0) {
    reports.push(comparisonReport(bot, rival, standings.comparison));
  }
  // Beside JSON, which has standard output to itself, the comparison is still worth reading.
  if (reports.length > 0) (json ? process.stderr : process.stdout).write(`${reports.join("\n\n")}\n`);
}

function readSimulation(options: Options): Simulation {
  const { species = "human", maxTurns = DEFAULT_MAX_TURNS, recordDir = null } = options;
  return {
    seeds: readSeedList(options.seeds),
    species,
    background: options.background ?? SPECIES[species].recommended,
    bot: readBot(options.bot ?? "careful", "--bot"),
    rival: options.vs === undefined ? null : readBot(options.vs, "--vs"),
    botTimeout: options.botTimeout ?? DEFAULT_BOT_TIMEOUT,
    maxTurns,
    recordDir,
  };
}

/** A built-in name wins over a file of the same name, which can be given as `./careful`. */
function readBot(text: string, flag: string): BotSource {
  const isPath = findId(text, BOT_IDS) === undefined && /[./\\]/.test(text);
  if (!isPath) return { builtIn: requireId(text, BOT_IDS, "bot", flag) };
  if (!existsSync(text)) throw new InputError(`${printable(text)}: there is no such file.`);
  return { file: text };
}

/** It draws nothing unless standard error is a terminal. */
function startBar(games: number, ascii: boolean): SingleBar {
  const bar = new SingleBar({
    format: "{bar} {value}/{total} games, {wins} won, {eta_formatted} left",
    barCompleteChar: ascii ? "#" : "█",
    barIncompleteChar: ascii ? "-" : "░",
    barsize: 30,
    etaBuffer: 200,
    clearOnComplete: true,
    // Its other way to keep to one line is a mode of the terminal, which a killed process would leave set.
    linewrap: true,
  });
  bar.start(games, 0, { wins: 0 });
  return bar;
}

/** `starveling sim`. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { findId } from "../base/ids.js";
import { InputError, requireId } from "../base/input-error.js";
import { printable, quoted } from "../base/text.js";
import { BOT_IDS } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import { SPECIES, type SpeciesId } from "../content/species.js";
import { counted } from "../narration/grammar.js";
import { simulate } from "../sim/simulate.js";
import { simReport } from "../sim/report.js";
import { type BotSource, type Simulation, gameCount } from "../sim/simulation.js";
import { addGame, noStatistics } from "../sim/statistics.js";
import { speaksUtf8 } from "../tui/kit/theme.js";
import { EXIT, type ExitCode, breathe, print, printJson, warn } from "./output.js";

interface Options {
  readonly seeds: string;
  readonly species?: SpeciesId;
  readonly background?: BackgroundId;
  readonly bot?: string;
  readonly jobs?: number;
  readonly maxTurns?: number;
  readonly json?: boolean;
  readonly recordDir?: string;
  readonly ascii?: boolean;
}

const DEFAULT_MAX_TURNS = 50_000;
/** A broken bot fails in every game, and the summary counts them all. */
const FAILURES_TOLD = 3;

export default async function simCommand(options: Options): Promise<ExitCode> {
  const simulation = readSimulation(options);
  const ascii = options.ascii === true || !speaksUtf8(process.env);
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());

  const totals = noStatistics();
  const bugs: string[] = [];
  const failures: string[] = [];
  // Lines of JSON on the same terminal would tear the bar.
  const bar = options.json && process.stdout.isTTY ? undefined : startBar(gameCount(simulation), ascii);
  try {
    for await (const played of simulate(
      simulation,
      options.jobs ?? availableParallelism(),
      interrupt.signal,
    )) {
      if ("bug" in played) {
        bugs.push(`Seed ${played.seed}: Starveling hit a bug of its own: ${played.bug}`);
      } else {
        const { result } = played;
        addGame(totals, result);
        if (options.json) printJson(result);
        if (result.botError !== undefined && failures.length < FAILURES_TOLD) {
          failures.push(`Seed ${played.seed}, turn ${result.turn}, ${result.cause}: ${result.botError}`);
        }
      }
      bar?.increment({ wins: totals.outcomes.won ?? 0 });
      await breathe();
    }
  } finally {
    bar?.stop();
  }

  if (!options.json && totals.games > 0) print(simReport(simulation, totals, ascii));
  for (const line of [...failures, ...bugs]) warn(line);
  if (interrupt.signal.aborted) {
    warn(`Stopped after ${totals.games + bugs.length} of ${counted(gameCount(simulation), "game")}.`);
    return EXIT.interrupted;
  }
  return bugs.length > 0 ? EXIT.badInput : EXIT.fine;
}

function readSimulation(options: Options): Simulation {
  const { species = "human", maxTurns = DEFAULT_MAX_TURNS, recordDir = null } = options;
  return {
    seeds: readSeeds(options.seeds),
    species,
    background: options.background ?? SPECIES[species].recommended,
    bot: readBot(options.bot ?? "careful"),
    maxTurns,
    recordDir,
  };
}

function readSeeds(text: string): Simulation["seeds"] {
  const match = /^(\d{1,15})(?:\.\.(\d{1,15}))?$/.exec(text.trim());
  if (match === null) {
    throw new InputError(`--seeds takes a range of whole numbers, such as 1..100, not ${quoted(text)}.`);
  }
  const first = Number(match[1]);
  const last = Number(match[2] ?? first);
  if (first > last)
    throw new InputError(`--seeds: ${first}..${last} is empty. Did you mean ${last}..${first}?`);
  return { first, last };
}

/** A built-in name wins over a file of the same name, which can be given as `./careful`. */
function readBot(text: string): BotSource {
  const isPath = findId(text, BOT_IDS) === undefined && /[./\\]/.test(text);
  if (!isPath) return { builtIn: requireId(text, BOT_IDS, "bot", "--bot") };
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

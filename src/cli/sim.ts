/** `starveling sim`. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { InputError, requireId } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { BOT_IDS } from "../bots/roster.js";
import type { BackgroundId } from "../content/backgrounds.js";
import { SPECIES } from "../content/species.js";
import { speaksUtf8 } from "../drawing/theme.js";
import { counted } from "../narration/grammar.js";
import { comparisonReport, simReport } from "../sim/report.js";
import { simulate } from "../sim/simulate.js";
import { type Simulation, gameCount } from "../sim/simulation.js";
import { Standings } from "../sim/standings.js";
import { EXIT, type OutputOptions, breathe, noteExit, onInterrupt, printJson, warn } from "./output.js";
import { progressBar } from "./progress.js";

interface Options extends Omit<Simulation, "background" | "bots">, OutputOptions {
  readonly background?: BackgroundId;
  readonly bot: string;
  readonly vs?: string;
  readonly strict?: boolean;
  readonly jobs?: number;
}

export default async function simCommand(options: Options): Promise<void> {
  const { species, background = SPECIES[species].recommended, bot, vs, strict, json = false } = options;
  const bots = [readBot(bot, "--bot"), ...(vs === undefined ? [] : [readBot(vs, "--vs")])];
  const simulation = { ...options, background, bots };
  const ascii = options.ascii === true || !speaksUtf8(process.env);
  const interrupt = onInterrupt();

  const standings = new Standings(bots);
  const bar = progressBar("{value}/{total} games, {wins} won, {eta_formatted} left", ascii);
  // Lines of JSON on the same terminal would tear the bar.
  if (!json || !process.stdout.isTTY) bar.start(gameCount(simulation), 0, { wins: 0 });
  await simulate(simulation, options.jobs ?? availableParallelism(), interrupt, async (games) => {
    for await (const played of games) {
      standings.add(played);
      if (json && "result" in played) printJson(played.result);
      bar.increment({ wins: standings.wins });
      if ("bug" in played) noteExit(EXIT.badInput);
      else if (!played.result.passed || (strict && played.result.refused > 0)) noteExit(EXIT.failed);
      if (standings.keepsHanging) break;
      await breathe();
    }
  }).finally(() => bar.stop());

  printReports(simulation, standings, json, ascii);
  for (const line of [...standings.failures, ...standings.bugs]) warn(line);
  const stopped = `Stopped after ${standings.games} of ${counted(gameCount(simulation), "game")}`;
  if (interrupt.aborted) {
    warn(`${stopped}.`);
    return noteExit(EXIT.interrupted);
  }
  if (standings.keepsHanging) warn(`${stopped}, as the bot keeps hanging.`);
  if (strict && standings.firstRefusal !== undefined) warn(standings.firstRefusal);
}

function printReports(simulation: Simulation, standings: Standings, json: boolean, ascii: boolean): void {
  const reports = standings.sides
    .filter(({ games }) => !json && games > 0)
    .map((totals) => simReport(simulation, totals, ascii));
  if (standings.comparison.pairs > 0) reports.push(comparisonReport(simulation.bots, standings.comparison));
  // Beside JSON, which has standard output to itself, the comparison is still worth reading.
  if (reports.length > 0) (json ? process.stderr : process.stdout).write(`${reports.join("\n\n")}\n`);
}

/** A built-in name wins over a file of the same name, which can be given as `./careful`. */
function readBot(text: string, flag: string): string {
  if (!/[./\\]/.test(text)) return requireId(text, BOT_IDS, "bot", flag);
  if (!existsSync(text)) throw new InputError(`${printable(text)}: there is no such file.`);
  return text;
}

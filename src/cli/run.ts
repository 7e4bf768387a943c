/** `starveling run`. */
import { existsSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { Engine } from "../engine/game.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { recordHeadless } from "../recording/headless.js";
import { COMMANDS_HEADING, commandLines, resultLines, verdictLines } from "../scenario/account.js";
import { Distribution } from "../scenario/distribution.js";
import type { Result } from "../scenario/result.js";
import { type PlayOptions, playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, expectedPaths, scenarioFrom } from "../scenario/scenario.js";
import { STDIN, shownPath } from "../storage/files.js";
import { readDocument } from "../storage/read-document.js";
import { type BatchOptions, type FileOutcome, runBatch } from "./batch.js";
import { type ExitCode, breathe, print, printJson, warn } from "./output.js";
import { isFolder } from "./paths.js";
import { updateFile } from "./update.js";

interface Options extends BatchOptions {
  readonly trials?: number;
  readonly record?: string;
  readonly strict?: boolean;
  readonly update?: boolean;
}

interface Trials {
  readonly failed: boolean;
  /** Its first line says how it went, and the others say what failed. */
  readonly verdict: readonly string[];
}

export default function runCommand(paths: readonly string[], options: Options): Promise<ExitCode> {
  const several = paths.length > 1 || paths.some(isFolder);
  if (options.record !== undefined && (several || (options.trials ?? 1) > 1)) {
    throw new InputError("--record keeps one game, so it takes one scenario and one trial.");
  }
  if (options.update && options.trials !== undefined) {
    throw new InputError("--update takes its values from one game, so it cannot go with --trials.");
  }
  if (options.update && paths.includes(STDIN)) {
    throw new InputError("--update rewrites files, so it cannot take standard input.");
  }
  // A file must not be left half written, so Ctrl-C waits for the one in hand.
  const interrupt = new AbortController();
  if (options.update) process.once("SIGINT", () => interrupt.abort());
  return runBatch(paths, options, {
    signal: interrupt.signal,
    noun: "scenario",
    endings: [".json", ".jsonc"],
    check: (file) => runFile(file, options, several),
  });
}

async function runFile(file: string, options: Options, several: boolean): Promise<FileOutcome> {
  const { json, quiet, update, strict } = options;
  const updates = update ? updateFile(file) : [];
  const scenario = scenarioIn(file);
  const title = scenario.name === undefined ? shownPath(file) : `${shownPath(file)}: ${scenario.name}`;
  const { failed, verdict } = await runTrials(file, title, scenario, options);
  const isExperiment = expectedPaths(scenario).length === 0;
  if (quiet && !json && (failed || isExperiment)) print(`${title}: ${verdict.join("\n")}`);
  for (const line of updates) (json ? warn : print)(line);
  if (several && !json && !quiet) print("");

  const lines = failed || isExperiment ? [...verdict, ...updates] : updates;
  if (isExperiment && strict) return { status: "strict-experiment", lines };
  const { rulesVersion = RULES_VERSION } = scenario;
  const fine = isExperiment ? "experiment" : "passed";
  if (rulesVersion === RULES_VERSION) return { status: failed ? "failed" : fine, lines };
  const remark = `${shownPath(file)}: it was made under rules version ${rulesVersion}, and today's is ${RULES_VERSION}.`;
  warn(remark);
  return { status: failed ? "failed-other-rules" : "other-rules", lines: [...lines, remark] };
}

function scenarioIn(file: string): CheckedScenario {
  try {
    return scenarioFrom(readDocument(file));
  } catch (error) {
    if (!(error instanceof InputError) || !/\.jsonl(\.gz)?$/.test(file) || !existsSync(file)) throw error;
    throw new InputError(
      `${shownPath(file)}: this is not a scenario. If it is a recording, use "starveling verify".`,
    );
  }
}

async function runTrials(
  file: string,
  title: string,
  scenario: CheckedScenario,
  options: Options,
): Promise<Trials> {
  const { trials, json, quiet } = options;
  const seedOf = (trial: number): string => `${scenario.setup.seed}/${trial}`;
  if (trials === undefined || trials === 1) {
    const told = !json && !quiet;
    const seed = trials === undefined ? scenario.setup.seed : seedOf(1);
    const result = runGame(file, title, { ...scenario, setup: { ...scenario.setup, seed } }, options, told);
    const verdict = verdictLines(result, scenario);
    if (told) print(["", ...resultLines(result), "", ...verdict].join("\n"));
    return { failed: result.failures.length > 0, verdict };
  }

  const distribution = new Distribution(scenario);
  for (let trial = 1; trial <= trials; trial++) {
    const setup = { ...scenario.setup, seed: seedOf(trial) };
    distribution.add(runGame(file, title, { ...scenario, setup }, options, false));
    await breathe();
  }
  if (!json && !quiet) {
    const seeds = printable(`${seedOf(1)} to ${seedOf(trials)}`);
    print([`${title} (seeds ${seeds})`, "", ...distribution.lines()].join("\n"));
  }
  return { failed: distribution.hasFailed, verdict: distribution.verdictLines() };
}

function runGame(
  file: string,
  title: string,
  scenario: CheckedScenario,
  options: Options,
  told: boolean,
): Result {
  const { json, quiet, record, strict } = options;
  const { setup } = scenario;
  const engine = startChecked(setup, scenario.errorAt);
  const finish =
    record === undefined ? undefined : recordHeadless(engine, setup, record, { scenario: title });
  const result = playScenario(scenario, engine, { strict, ...(told && tell(title, scenario, engine)) });
  finish?.();
  if (json && !(quiet && result.passed)) printJson({ file, ...result });
  return result;
}

/** Prints the head of the account, and gives what prints the rest as the game goes. */
function tell(title: string, scenario: CheckedScenario, engine: Engine): PlayOptions {
  print(`${title} (seed ${printable(scenario.setup.seed)})`);
  if (scenario.commands.length > 0) print(`\n${COMMANDS_HEADING}`);
  return {
    onCommand: (command, outcome) => print(commandLines(command, outcome, engine.checkpoint()).join("\n")),
  };
}

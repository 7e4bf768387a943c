/** `starveling run`. */
import { existsSync } from "node:fs";
import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { recordHeadless } from "../recording/headless.js";
import { COMMANDS_HEADING, commandLines, resultLines, verdictLines } from "../scenario/account.js";
import { Distribution } from "../scenario/distribution.js";
import type { Result } from "../scenario/result.js";
import { playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, expectedPaths, scenarioFrom } from "../scenario/scenario.js";
import { STDIN, shownPath } from "../storage/files.js";
import { readDocument } from "../storage/read-document.js";
import { type BatchOptions, type FileOutcome, runBatch } from "./batch.js";
import { breathe, onInterrupt, print, printJson, warn } from "./output.js";
import { isFolder } from "./paths.js";
import { updateFile } from "./update.js";

interface Options extends BatchOptions {
  readonly trials?: number;
  readonly record?: string;
  readonly strict?: boolean;
  readonly update?: boolean;
}

interface ScenarioFile extends CheckedScenario {
  readonly file: string;
  readonly title: string;
}

interface RunOutcome {
  readonly failed: boolean;
  /** Its first line says how it went, and the others say what failed. */
  readonly verdict: readonly string[];
}

export default function runCommand(paths: readonly string[], options: Options): Promise<void> {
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
  return runBatch(paths, options, {
    // A file must not be left half written, so Ctrl-C waits for the one in hand.
    signal: options.update ? onInterrupt() : undefined,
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
  const play = (options.trials ?? 1) === 1 ? runOnce : runTrials;
  const { failed, verdict } = await play({ ...scenario, file, title }, options);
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
      `${shownPath(file)}: this is not a scenario. If it is a recording, use "${commandLine("verify")}".`,
    );
  }
}

function runOnce(scenario: ScenarioFile, options: Options): RunOutcome {
  const { json, quiet, record, strict, trials } = options;
  const { setup, title, commands } = trials === undefined ? scenario : trialOf(scenario, 1);
  const engine = startChecked(setup, scenario.errorAt);
  const save = record === undefined ? undefined : recordHeadless(engine, setup, record, { scenario: title });
  const tell = json || quiet ? undefined : (lines: readonly string[]) => print(lines.join("\n"));

  tell?.([
    `${title} (seed ${printable(setup.seed)})`,
    ...(commands.length > 0 ? ["", COMMANDS_HEADING] : []),
  ]);
  const result = playScenario(scenario, engine, {
    strict,
    onCommand: (command, outcome) => tell?.(commandLines(command, outcome, engine.checkpoint())),
  });
  save?.();
  printResult(scenario, result, options);
  const verdict = verdictLines(result, scenario);
  tell?.(["", ...resultLines(result), "", ...verdict]);
  return { failed: result.failures.length > 0, verdict };
}

async function runTrials(scenario: ScenarioFile, options: Options): Promise<RunOutcome> {
  const { json, quiet, strict, trials = 1 } = options;
  const distribution = new Distribution(scenario);
  for (let trial = 1; trial <= trials; trial++) {
    const result = playScenario(trialOf(scenario, trial), undefined, { strict });
    printResult(scenario, result, options);
    distribution.add(result);
    await breathe();
  }
  const seed = printable(scenario.setup.seed);
  if (!json && !quiet)
    print(`${scenario.title} (seeds ${seed}/1 to ${seed}/${trials})\n\n${distribution.text()}`);
  return { failed: distribution.hasFailed, verdict: distribution.verdictLines() };
}

function trialOf(scenario: ScenarioFile, trial: number): ScenarioFile {
  return { ...scenario, setup: { ...scenario.setup, seed: `${scenario.setup.seed}/${trial}` } };
}

function printResult({ file }: ScenarioFile, result: Result, { json, quiet }: Options): void {
  if (json && !(quiet && result.passed)) printJson({ file, ...result });
}

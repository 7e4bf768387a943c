/** `starveling run`. */
import { existsSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { COMMANDS_HEADING, commandLines, resultLines, verdictLines } from "../scenario/account.js";
import { Distribution } from "../scenario/distribution.js";
import { type Result, judgeStrictly, playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, scenarioFrom } from "../scenario/scenario.js";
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
  readonly passed: boolean;
  /** Its first line is PASSED or FAILED, and the others say what failed. */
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
  return runBatch(paths, options, {
    noun: "scenario",
    endings: [".json", ".jsonc"],
    check: (file) => runFile(file, options, several),
  });
}

async function runFile(file: string, options: Options, several: boolean): Promise<FileOutcome> {
  const { json, quiet, update } = options;
  const updates = update ? updateFile(file) : [];
  const scenario = scenarioIn(file);
  const title = scenario.name === undefined ? shownPath(file) : `${shownPath(file)}: ${scenario.name}`;
  const { passed, verdict } = await runTrials(file, title, scenario, options);
  if (quiet && !json && !passed) print(`${title}: ${verdict.join("\n")}`);
  for (const line of updates) (json ? warn : print)(line);
  if (several && !json && !quiet) print("");

  const lines = passed ? updates : [...verdict, ...updates];
  const { rulesVersion = RULES_VERSION } = scenario;
  if (rulesVersion === RULES_VERSION) return { status: passed ? "passed" : "failed", lines };
  const remark = `${shownPath(file)}: it was made under rules version ${rulesVersion}, and today's is ${RULES_VERSION}.`;
  warn(remark);
  return { status: passed ? "other-rules" : "failed-other-rules", lines: [...lines, remark] };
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
    const result = await runGame(
      file,
      title,
      { ...scenario, setup: { ...scenario.setup, seed } },
      options,
      told,
    );
    const verdict = verdictLines(result.failures, scenario);
    if (told) print(["", ...resultLines(result), "", ...verdict].join("\n"));
    return { passed: result.passed, verdict };
  }

  const distribution = new Distribution();
  for (let trial = 1; trial <= trials; trial++) {
    const setup = { ...scenario.setup, seed: seedOf(trial) };
    distribution.add(await runGame(file, title, { ...scenario, setup }, options, false));
    await breathe();
  }
  if (!json && !quiet) {
    const seeds = printable(`${seedOf(1)} to ${seedOf(trials)}`);
    print([`${title} (seeds ${seeds})`, "", ...distribution.lines()].join("\n"));
  }
  return { passed: distribution.passed, verdict: distribution.verdictLines() };
}

async function runGame(
  file: string,
  title: string,
  scenario: CheckedScenario,
  options: Options,
  told: boolean,
): Promise<Result> {
  const { json, quiet, record, strict } = options;
  const { setup } = scenario;
  const engine = startChecked(setup, scenario.errorAt);
  const finish = record === undefined ? undefined : await startRecording(engine, setup, record, title);
  const played = told ? tell(title, scenario, engine) : playScenario(scenario, engine);
  finish?.();
  const result = strict ? judgeStrictly(played, scenario) : played;
  if (json && !(quiet && result.passed)) printJson({ file, ...result });
  return result;
}

/** Plays the scenario, and prints its account as it goes. */
function tell(title: string, scenario: CheckedScenario, engine: Engine): Result {
  print(`${title} (seed ${printable(scenario.setup.seed)})`);
  if (scenario.commands.length > 0) print(`\n${COMMANDS_HEADING}`);
  return playScenario(scenario, engine, (command, outcome) => {
    print(commandLines(command, outcome, engine.checkpoint()).join("\n"));
  });
}

/** The recorder is loaded only when it is wanted, to keep the command quick to start. */
async function startRecording(
  engine: Engine,
  setup: Setup,
  file: string,
  scenario: string,
): Promise<() => void> {
  const { recordHeadless } = await import("../recording/headless.js");
  return recordHeadless(engine, setup, file, { scenario });
}

import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { COMMANDS_HEADING, commandLines, resultLines, verdictLines } from "../scenario/account.js";
import { Distribution } from "../scenario/distribution.js";
import { type Result, playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, scenarioFrom } from "../scenario/scenario.js";
import { shownPath } from "../storage/files.js";
import { readDocument } from "../storage/read-document.js";
import { EXIT, type ExitCode, breathe, forEachFile, print, printJson, warn } from "./output.js";

interface Options {
  readonly trials?: number;
  readonly json?: boolean;
  readonly record?: string;
}

export default function runCommand(files: readonly string[], options: Options): Promise<ExitCode> {
  if (options.record !== undefined && (files.length > 1 || (options.trials ?? 1) > 1)) {
    throw new InputError("--record keeps one game, so it takes one scenario and one trial.");
  }
  return forEachFile(files, async (file) => {
    const scenario = scenarioFrom(readDocument(file));
    const passed = await runTrials(file, scenario, options);
    if (!options.json && files.length > 1) print("");
    const { rulesVersion = RULES_VERSION } = scenario;
    if (rulesVersion === RULES_VERSION) return passed ? EXIT.fine : EXIT.failed;
    warn(
      `${shownPath(file)}: it was made under rules version ${rulesVersion}, and today's is ${RULES_VERSION}.`,
    );
    return EXIT.otherRules;
  });
}

async function runTrials(
  file: string,
  scenario: CheckedScenario,
  { trials, json, record }: Options,
): Promise<boolean> {
  const title = scenario.name === undefined ? shownPath(file) : `${shownPath(file)}: ${scenario.name}`;
  const single = (trials ?? 1) === 1;
  const distribution = new Distribution();
  let passed = true;

  for (let trial = 1; trial <= (trials ?? 1); trial++) {
    const seed = trials === undefined ? scenario.setup.seed : `${scenario.setup.seed}/${trial}`;
    const setup = { ...scenario.setup, seed };
    const engine = startChecked(setup, scenario.errorAt);
    const finish = record === undefined ? undefined : await startRecording(engine, setup, record, title);
    const result = single && !json ? tell(title, scenario, engine) : playScenario(scenario, engine);
    finish?.();
    if (json) printJson({ file, ...result });
    else distribution.add(result);
    passed &&= result.passed;
    await breathe();
  }
  if (!single && !json) {
    const seed = printable(scenario.setup.seed);
    print([`${title} (seeds ${seed}/1 to ${seed}/${trials})`, "", ...distribution.lines()].join("\n"));
  }
  return passed;
}

/** Plays the scenario, and prints its account as it goes. */
function tell(title: string, scenario: CheckedScenario, engine: Engine): Result {
  print(`${title} (seed ${printable(engine.view().seed)})`);
  if (scenario.commands.length > 0) print(`\n${COMMANDS_HEADING}`);
  const result = playScenario(scenario, engine, (command, outcome) => {
    print(commandLines(command, outcome, engine.checkpoint()).join("\n"));
  });
  const verdict = verdictLines(result.failures, Object.keys(scenario.expect).length);
  print(["", ...resultLines(result), "", ...verdict].join("\n"));
  return result;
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

/** `starveling shrink`. */
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { counted } from "../narration/grammar.js";
import type { Result } from "../scenario/result.js";
import { playScenario } from "../scenario/run.js";
import { scenarioFrom } from "../scenario/scenario.js";
import { scenarioText } from "../scenario/scenario-text.js";
import { type Draft, Shrinker } from "../scenario/shrink.js";
import { symptomOf } from "../scenario/symptom.js";
import { shownPath } from "../storage/files.js";
import { readDocument } from "../storage/read-document.js";
import { openOutput } from "./output-file.js";
import { warn } from "./output.js";

interface Options {
  readonly out?: string;
  readonly against?: string;
}

export default async function shrinkCommand(file: string, { out = "-", against }: Options): Promise<void> {
  const write = openOutput("--out", out);
  const scenario = scenarioFrom(readDocument(file));
  const result = playScenario(scenario);
  if (result.failures.length === 0)
    throw new InputError(`${shownPath(file)}: it does not fail, so there is nothing to shrink.`);

  const passesElsewhere = against === undefined ? undefined : await judgeIn(against);
  const shrinker = new Shrinker(scenario, symptomOf(scenario, result), { passesElsewhere, onProgress });
  const small = shrinker.shrink();
  // The name of a cut tells of a level and a turn that are now gone.
  const name = scenario.setup.exact === undefined ? scenario.name : undefined;
  const description = `Shrunk from ${basename(shownPath(file))}.`;
  const needsDice = "seed" in small || "draws" in small || "dungeon" in small;
  const rulesVersion = needsDice ? scenario.rulesVersion : undefined;
  write(scenarioText({ name, description, rulesVersion, ...small }));
  if (shrinker.foldedOnTrust > 0) {
    const folded = counted(shrinker.foldedOnTrust, "command");
    warn(
      `It starts after the first ${folded}. If the fault lies in those, it fails on every build: --against rules that out.`,
    );
  }
}

function onProgress({ setup, commands }: Draft): void {
  const lines = scenarioText(setup).split("\n").length - 3;
  warn(`Shrinking: ${counted(commands.length, "command")}, and ${counted(lines, "line")} of set-up.`);
}

/** Asks the library of another copy of Starveling. */
async function judgeIn(folder: string): Promise<(scenario: object) => boolean> {
  const library: { runScenario?: (scenario: object) => Result } = await import(
    pathToFileURL(resolve(folder, "dist", "index.js")).href
  ).catch(() => ({}));
  const { runScenario } = library;
  if (runScenario === undefined)
    throw new InputError(
      `--against: ${printable(folder)} is no built copy of Starveling: it has no dist/index.js that loads.`,
    );
  return (scenario) => {
    try {
      return runScenario(scenario).passed;
    } catch {
      // What one build takes for a scenario, another may refuse.
      return false;
    }
  };
}

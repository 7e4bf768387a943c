/** `starveling analyse FILE`. */
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { readRecording } from "../recording/read.js";
import { requireTurn } from "../recording/seek.js";
import { STDIN } from "../storage/files.js";
import { type Analysis } from "../trainer/analysis/analysis.js";
import { analysisObject, decisionText, openingText } from "../trainer/analysis/reports.js";
import { type AnalysisFlags, analyseWithBar } from "./analysing.js";
import { type OutputOptions, print, printJson, terminalProblem, warn } from "./output.js";

export default async function analyseCommand(
  file: string,
  options: AnalysisFlags & OutputOptions,
): Promise<void> {
  const { json = false, at, effort, jobs } = options;
  const recording = readRecording(file);
  if (at !== undefined) requireTurn(recording, "--at", at);
  if (terminalProblem() === null && file !== STDIN && !json) {
    const { withScreens } = await import("./screens.js");
    const { analyseGame } = await import("../tui/trainer/game-review.js");
    return withScreens(options, (app) => analyseGame(app, recording, { at, effort, jobs }));
  }

  if (recording.header.rulesVersion !== RULES_VERSION) {
    warn("This game began under other rules, so it is played out from its snapshots, under today's.");
  }
  const analysis = await analyseWithBar(recording, options, json ? undefined : printer());
  if (json) printJson(analysisObject(analysis));
}

/** Prints each part as soon as it is whole. */
function printer(): (analysis: Analysis) => void {
  let opened = false;
  let decisionsPrinted = 0;
  return (analysis) => {
    if (!opened && analysis.stage === "decisions") {
      opened = true;
      print(openingText(analysis).join("\n"));
    }
    for (const decision of analysis.decisions.slice(decisionsPrinted))
      print(["", ...decisionText(decision)].join("\n"));
    decisionsPrinted = analysis.decisions.length;
  };
}

/** Running an analysis from the command line: its threads, its progress bar, and Ctrl-C. */
import { availableParallelism } from "node:os";
import type { Recording } from "../recording/recording.js";
import { type Analysis, analyse } from "../trainer/analysis/analysis.js";
import { withThreads } from "../trainer/analysis/runners.js";
import { EXIT, noteExit, onInterrupt, warn } from "./output.js";
import { progressBar } from "./progress.js";

export interface AnalysisFlags {
  readonly at?: number;
  readonly effort?: number;
  readonly jobs?: number;
}

export async function analyseWithBar(
  recording: Recording,
  { at, effort, jobs = availableParallelism() }: AnalysisFlags,
  onProgress?: (analysis: Analysis) => void,
): Promise<Analysis> {
  const bar = progressBar("{percentage}% analysed", true);
  bar.start(1, 0);
  const report = (analysis: Analysis): void => {
    bar.update(analysis.progress);
    onProgress?.(analysis);
  };
  const analysis = await withThreads(jobs, onInterrupt(), (run) =>
    analyse(recording, { run, at, effort, onProgress: report }),
  ).finally(() => bar.stop());
  if (analysis.stage !== "done") {
    warn("The analysis was stopped, so this is only a part of it.");
    noteExit(EXIT.interrupted);
  }
  return analysis;
}

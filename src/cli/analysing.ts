/** Running an analysis from the command line: its threads, its progress bar, and Ctrl-C. */
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import type { Recording } from "../recording/recording.js";
import { type Analysis, analyse } from "../trainer/analysis/analysis.js";
import { withThreads } from "../trainer/analysis/runners.js";
import { EXIT, type ExitCode, warn } from "./output.js";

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
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  // It draws nothing unless standard error is a terminal.
  const bar = new SingleBar({
    format: "{bar} {percentage}% analysed",
    barCompleteChar: "#",
    barIncompleteChar: "-",
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0);
  const report = (analysis: Analysis): void => {
    bar.update(analysis.progress);
    onProgress?.(analysis);
  };
  try {
    return await withThreads(jobs, interrupt.signal, (run) =>
      analyse(recording, { run, at, effort, onProgress: report }),
    );
  } finally {
    bar.stop();
  }
}

export function exitAfter({ stage }: Analysis): ExitCode {
  if (stage === "done") return EXIT.fine;
  warn("The analysis was stopped, so this is only a part of it.");
  return EXIT.interrupted;
}

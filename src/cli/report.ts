/** `starveling report FILE`. */
import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { readRecording } from "../recording/read.js";
import { analysisMarkup } from "../trainer/analysis/reports.js";
import { reviewOf } from "../trainer/review/review.js";
import { reportLines, reportObject } from "../trainer/review/text-report.js";
import { webPage } from "../trainer/review/web-page.js";
import { analyseWithBar } from "./analysing.js";
import { openOutput } from "./output-file.js";
import { type OutputOptions, print, printJson, terminalProblem } from "./output.js";

interface ReportOptions extends OutputOptions {
  readonly html?: string;
  readonly analyse?: boolean;
}

export default async function reportCommand(file: string, options: ReportOptions): Promise<void> {
  const { json = false, html } = options;
  if (options.analyse && html === undefined) {
    throw new InputError(
      `--analyse adds to the web page, so it needs --html. Or use "${commandLine("analyse")}".`,
    );
  }
  const writePage = html === undefined ? undefined : openOutput("--html", html);
  const recording = readRecording(file);
  const onScreen = terminalProblem() === null && file !== "-";
  if (onScreen && !json && html === undefined) {
    const { withScreens } = await import("./screens.js");
    const { reviewGame } = await import("../tui/trainer/game-review.js");
    return withScreens(options, (app) => reviewGame(app, recording));
  }

  const analysis = options.analyse ? await analyseWithBar(recording, {}) : undefined;
  writePage?.(webPage(recording, analysis && analysisMarkup(analysis)));
  if (json) printJson(reportObject(reviewOf(recording)));
  else if (html === undefined) print(reportLines(reviewOf(recording)).join("\n"));
}

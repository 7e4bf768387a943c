/** `starveling report FILE`. */
import { existsSync, statSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { readRecording } from "../recording/read.js";
import { writeWhole } from "../storage/write.js";
import { reviewOf } from "../trainer/review/review.js";
import { reportLines, reportObject } from "../trainer/review/text-report.js";
import { webPage } from "../trainer/review/web-page.js";
import { EXIT, type ExitCode, print, printJson, terminalProblem, warn } from "./output.js";

interface ReportOptions {
  readonly json?: boolean;
  readonly html?: string;
  readonly ascii?: boolean;
}

export default async function reportCommand(file: string, options: ReportOptions): Promise<ExitCode> {
  const { json = false, html } = options;
  const recording = readRecording(file);
  const onScreen = terminalProblem() === null && file !== "-";
  if (onScreen && !json && html === undefined) {
    const { withScreens } = await import("./screens.js");
    const { reviewGame } = await import("../tui/trainer/game-review.js");
    return withScreens(options, (app) => reviewGame(app, recording));
  }

  const review = reviewOf(recording);
  if (html !== undefined) writePage(webPage(review), html, file);
  if (json) printJson(reportObject(review));
  else if (html === undefined) print(reportLines(review).join("\n"));
  return EXIT.fine;
}

function writePage(page: string, out: string, recording: string): void {
  if (out === "-") return print(page.trimEnd());
  if (isSameFile(out, recording)) {
    throw new InputError(
      `--html: ${printable(out)} is the recording itself. Name another file for the page.`,
    );
  }
  writeWhole(out, page);
  warn(`Wrote ${out}`);
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [first, second] = [statSync(one), statSync(other)];
  return first.dev === second.dev && first.ino === second.ino;
}

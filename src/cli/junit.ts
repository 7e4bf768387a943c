/** The XML that CI servers read, with one test case for each file. */
import { shownPath } from "../storage/files.js";
import { type Markup, markup } from "../trainer/review/markup.js";

export interface TestCase {
  readonly file: string;
  /** The element that tells how it did not pass, or null if it did. */
  readonly mark: "failure" | "error" | "skipped" | null;
  /** What there is to say of it. A list of tests shows only the first two. */
  readonly lines: readonly string[];
  readonly seconds: number;
}

/** XML cannot hold these two, even escaped. `markup` drops the control characters. */
const NON_CHARACTERS = /[\ufffe\uffff]/g;

export function junitReport(suite: string, cases: readonly TestCase[]): string {
  const count = (wanted: TestCase["mark"]): number => cases.filter(({ mark }) => mark === wanted).length;
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = markup`tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
  const report = markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals} time="${time}">
  <testsuite name="${suite}" ${totals} skipped="${count("skipped")}" time="${time}">
${cases.map((each) => caseElement(suite, each))}
  </testsuite>
</testsuites>
`;
  return report.source.replace(NON_CHARACTERS, "");
}

function caseElement(suite: string, testCase: TestCase): Markup {
  const name = shownPath(testCase.file);
  const attributes = markup`name="${name}" classname="${suite}" time="${testCase.seconds.toFixed(3)}"`;
  return markup`    <testcase ${attributes}>${detailOf(testCase)}</testcase>`;
}

function detailOf({ mark, lines }: TestCase): Markup {
  const summary = lines
    .slice(0, 2)
    .map((line) => line.trim())
    .join(" ");
  if (mark !== null) return markup`<${mark} message="${summary}">${lines}</${mark}>`;
  return lines.length === 0 ? markup`` : markup`<system-out>${lines}</system-out>`;
}

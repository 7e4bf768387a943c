/** What `run` and `verify` share: going through files and folders, the total at the end, and `--junit`. */
import { InputError, attempt } from "../base/input-error.js";
import { counted } from "../narration/grammar.js";
import { shownPath } from "../storage/files.js";
import { type TestCase, junitReport } from "./junit.js";
import { openOutput } from "./output-file.js";
import { EXIT, type OutputOptions, breathe, noteExit, print, warn } from "./output.js";
import { filesIn, isFolder } from "./paths.js";

export interface BatchOptions extends OutputOptions {
  readonly quiet?: boolean;
  readonly junit?: string;
}

/** How each way for a file to end is counted. */
const STATUSES = {
  passed: { code: EXIT.fine, mark: null, words: "passed" },
  unfinished: { code: EXIT.fine, mark: null, words: "unfinished" },
  experiment: { code: EXIT.fine, mark: "skipped", words: "expected nothing" },
  "strict-experiment": { code: EXIT.failed, mark: "failure", words: "expected nothing" },
  failed: { code: EXIT.failed, mark: "failure", words: "failed" },
  bad: { code: EXIT.badInput, mark: "error", words: "could not be used" },
  "other-rules": { code: EXIT.otherRules, mark: "skipped", words: "made under other rules" },
  "failed-other-rules": { code: EXIT.failed, mark: "failure", words: "failed under other rules" },
} as const;

export interface FileOutcome {
  readonly status: keyof typeof STATUSES;
  /** Why, for the JUnit report. */
  readonly lines: readonly string[];
}

export interface Batch {
  readonly noun: "scenario" | "recording";
  /** Of the files to take from a folder. */
  readonly endings: readonly string[];
  /** Once it comes, the files that are left are passed over. */
  readonly signal?: AbortSignal;
  /** Prints what there is to say of one file. An InputError counts against that file alone. */
  check(file: string): FileOutcome | Promise<FileOutcome>;
}

type Check = Pick<Batch, "check"> & { readonly file: string };
type Entry = FileOutcome & TestCase;

export async function runBatch(paths: readonly string[], options: BatchOptions, batch: Batch): Promise<void> {
  const { json, quiet, junit } = options;
  if (junit === "-")
    throw new InputError("--junit takes the name of a file, since the results go to standard output.");
  const writeReport = junit === undefined ? undefined : openOutput("--junit", junit);

  const entries: Entry[] = [];
  for (const check of paths.flatMap((path) => checksOf(path, batch))) {
    const entry = await timed(check);
    entries.push(entry);
    noteExit(STATUSES[entry.status].code);
    await breathe();
    if (batch.signal?.aborted) {
      warn(`Stopped after ${counted(entries.length, batch.noun)}.`);
      return noteExit(EXIT.interrupted);
    }
  }

  // One file that says all there is to say of itself needs no total.
  const wantsTotal =
    quiet || paths.length > 1 || paths.some(isFolder) || entries[0]?.status === "other-rules";
  if (wantsTotal && !json) print(totalLines(entries, batch.noun).join("\n"));
  writeReport?.(junitReport(`starveling.${batch.noun}s`, entries));
}

/** A folder that gives no files is one check, which fails. */
function checksOf(path: string, batch: Batch): Check[] {
  const files = isFolder(path) ? attempt(() => filesIn(path, batch.endings)) : [path];
  if (files instanceof InputError) return [{ file: path, check: () => Promise.reject(files) }];
  return files.map((file) => ({ file, check: batch.check }));
}

async function timed({ file, check }: Check): Promise<Entry> {
  const start = performance.now();
  let outcome: FileOutcome;
  try {
    outcome = await check(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    outcome = { status: "bad", lines: [error.message] };
  }
  const seconds = (performance.now() - start) / 1000;
  return { ...outcome, file, mark: STATUSES[outcome.status].mark, seconds };
}

/** The last line is the verdict on them all. */
function totalLines(entries: readonly Entry[], noun: string): string[] {
  const all = counted(entries.length, noun);
  if (entries.every(({ status }) => status === "passed")) return [`PASSED ${all}.`];
  const counts = Object.entries(STATUSES).flatMap(([status, { words }]) => {
    const count = entries.filter((entry) => entry.status === status).length;
    return count === 0 ? [] : [`${count} ${words}`];
  });
  const amiss = entries.filter(({ status }) => STATUSES[status].code !== EXIT.fine);
  const verdict = entries.some(({ status }) => status === "experiment") ? "Nothing failed in" : "PASSED";
  if (amiss.length === 0) return [`${verdict} ${all}: ${counts.join(", ")}.`];
  return [
    "These did not pass:",
    ...amiss.map(({ file, status }) => `  ${shownPath(file)} (${STATUSES[status].words})`),
    `FAILED ${amiss.length} of ${all}: ${counts.join(", ")}.`,
  ];
}

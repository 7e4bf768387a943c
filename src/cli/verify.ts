/** `starveling verify`. */
import { commandLine } from "../base/command-line.js";
import { jsonLine, printable, quoted } from "../base/text.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { counted, listed } from "../narration/grammar.js";
import { turnsToCut } from "../recording/cut.js";
import { readRecording } from "../recording/read.js";
import type { Recording } from "../recording/recording.js";
import { type Divergence, type VerifyReport, remarksOn, verifyReport } from "../recording/verify.js";
import { shownPath } from "../storage/files.js";
import { type BatchOptions, type FileOutcome, runBatch } from "./batch.js";
import { print, printJson } from "./output.js";

const LONGEST_VALUE = 200;

const FILE_STATUSES = { verified: "passed", diverged: "failed", "other-rules": "other-rules" } as const;

export default function verifyCommand(paths: readonly string[], options: BatchOptions): Promise<void> {
  return runBatch(paths, options, {
    noun: "recording",
    endings: [".jsonl", ".jsonl.gz"],
    check: (file) => verifyFile(file, options),
  });
}

function verifyFile(file: string, { json, quiet }: BatchOptions): FileOutcome {
  const recording = readRecording(file);
  const report = verifyReport(recording);
  const remarks = remarksOn(report);
  const line = [describe(shownPath(file), report), ...remarks].join(" ");
  // A torn line passes, but it is a loss that nobody should miss.
  const isWorthTelling = !quiet || !report.passed || report.tornLine !== null;
  if (isWorthTelling && json) printJson({ file, ...report });
  else if (isWorthTelling) print([line, ...howToCut(file, recording, report)].join("\n"));
  const isUnfinished = report.passed && report.outcome === "playing";
  return { status: isUnfinished ? "unfinished" : FILE_STATUSES[report.status], lines: [line] };
}

function howToCut(file: string, recording: Recording, { divergence }: VerifyReport): string[] {
  if (divergence === null || divergence.command === null) return [];
  const turns = turnsToCut(recording, divergence.step - 1);
  if (turns === null) return [];
  const command = commandLine(`cut ${shownPath(file)} --at ${turns.at} --to ${turns.to}`);
  return [`  Play first goes differently on turn ${turns.to}. To make that a test: ${command}`];
}

function describe(name: string, { divergence, otherRules, verified, steps, turn }: VerifyReport): string {
  const length = counted(steps, "step");
  if (divergence !== null) return `${name}:${divergence.line}: ${describeDivergence(divergence)}`;
  if (otherRules.length === 0) return `${name}: verified, ${length} to turn ${turn}.`;
  const versions = `rules version ${listed(otherRules.map(String))}, and today's is ${RULES_VERSION}`;
  return `${name}: made under ${versions}. ${verified} of its ${length} could be verified. It still replays.`;
}

function describeDivergence({ step, line, turn, command, field, expected, actual }: Divergence): string {
  const snapshot = line === 1 ? "the header" : `the snapshot after step ${step} (turn ${turn})`;
  const where = command === null ? snapshot : `step ${step} (${quoted(command)}, turn ${turn})`;
  return `diverged at ${where}: ${printable(field)}: expected ${shown(expected)}, actual ${shown(actual)}.`;
}

function shown(value: unknown): string {
  const text = value === null ? "nothing" : jsonLine(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}

import { jsonLine, printable, quoted } from "../base/text.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { counted, listed } from "../narration/grammar.js";
import { readRecording } from "../recording/read.js";
import type { Recording } from "../recording/recording.js";
import { turnAt } from "../recording/seek.js";
import { type Divergence, type Verification, verify } from "../recording/verify.js";
import { EXIT, type ExitCode, forEachFile, print, printJson } from "./output.js";

const LONGEST_VALUE = 200;

const EXIT_CODES = { verified: EXIT.fine, diverged: EXIT.failed, "other-rules": EXIT.otherRules } as const;

export default function verifyCommand(
  files: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<ExitCode> {
  return forEachFile(files, (file) => {
    const recording = readRecording(file);
    const verification = verify(recording);
    const status = statusOf(verification);
    if (json) {
      const { header, steps, outcome } = recording;
      const game = { seed: header.seed, rulesVersion: header.rulesVersion, outcome, steps: steps.length };
      const turn = turnAt(recording, steps.length);
      printJson({ file, passed: status === "verified", status, ...game, turn, ...verification });
    } else {
      print(describe(recording, verification));
    }
    return EXIT_CODES[status];
  });
}

function statusOf({ divergence, otherRules }: Verification): keyof typeof EXIT_CODES {
  if (divergence !== null) return "diverged";
  return otherRules.length > 0 ? "other-rules" : "verified";
}

function describe(recording: Recording, { divergence, otherRules, verified }: Verification): string {
  const { name, steps } = recording;
  const length = counted(steps.length, "step");
  if (divergence !== null) return `${name}:${divergence.line}: ${describeDivergence(divergence)}`;
  if (otherRules.length === 0)
    return `${name}: verified, ${length} to turn ${turnAt(recording, steps.length)}.`;
  const versions = `rules version ${listed(otherRules.map(String))}, and today's is ${RULES_VERSION}`;
  return `${name}: made under ${versions}. ${verified} of its ${length} could be verified. It still replays.`;
}

function describeDivergence({ step, turn, command, field, expected, actual }: Divergence): string {
  const where =
    command === null
      ? `the snapshot after step ${step} (turn ${turn})`
      : `step ${step} (${quoted(command)}, turn ${turn})`;
  return `diverged at ${where}: ${printable(field)}: expected ${shown(expected)}, actual ${shown(actual)}.`;
}

function shown(value: unknown): string {
  const text = value === null ? "nothing" : jsonLine(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}

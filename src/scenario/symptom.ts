/** What it means for two scenarios to fail in the same way. */
import { jsonLine } from "../base/text.js";
import { type Expectations, isRange } from "./expectations.js";
import type { Failure, Result } from "./result.js";
import { isSkipped } from "./run.js";
import type { CheckedScenario } from "./scenario.js";

/** How a scenario first goes wrong. */
export interface Symptom {
  /** How many of its entries lead up to that. */
  readonly length: number;
  readonly unmet: readonly Failure[];
  /** The first command that did not run and was not expected not to, as `whySkipped` gives it. */
  readonly skipped: string | undefined;
  /** The places before it at which these same figures were expected, and were still right. */
  readonly soundAt: readonly number[];
}

/** The scenario must have failed. */
export function symptomOf(scenario: CheckedScenario, result: Result): Symptom {
  const { commands } = scenario;
  const expectations = result.failures.filter((failure) => !isSkipped(failure, scenario));
  const skippedAt = result.failures.find((failure) => isSkipped(failure, scenario))?.index ?? Infinity;
  const length = expectations.length === 0 ? skippedAt + 1 : (expectations[0]?.index ?? commands.length);
  const failing = expectations.filter(({ index = commands.length }) => index === length);

  const checks = commands
    .slice(0, Math.min(length, skippedAt))
    .map((entry) => (typeof entry === "string" ? {} : entry.expect));
  const watched = failing.filter(({ path }) => checks.some((expect) => path in expect));
  const unmet = watched.length > 0 ? watched : failing;
  const soundAt = checks.flatMap((expect, index) =>
    unmet.every(({ path }) => path in expect) && typeof commands[index] !== "string" ? [index] : [],
  );
  const skipped = skippedAt < length ? whySkipped(commands, result).get(skippedAt) : undefined;
  return { length, unmet, skipped, soundAt };
}

/** For each command that did not run, by its index: its verb, and what stopped it. */
export function whySkipped(commands: CheckedScenario["commands"], result: Result): Map<number, string> {
  const texts = [...commands.entries()].filter(([, entry]) => typeof entry === "string");
  const unrun = texts
    .slice(texts.length - result.unrun)
    .map(([index]) => ({ index, reason: `${result.outcome} ${result.cause}` }));
  const verbAt = (index: number): string | undefined => String(commands[index]).trim().split(" ")[0];
  return new Map(
    [...result.refusals, ...unrun].map(({ index, reason }) => [index, `${verbAt(index)}: ${reason}`]),
  );
}

/** With nothing unmet, it needs one that holds, since a scenario that expects nothing is not judged. */
export function expectationsOf({ unmet, skipped }: Symptom): Expectations {
  if (unmet.length > 0) return Object.fromEntries(unmet.map(({ path, expected }) => [path, expected]));
  return /: (dead|won|quit) /.test(skipped ?? "") ? { "refusals.length": 0 } : { unrun: 0 };
}

export function hasSymptom(
  { unmet, skipped }: Symptom,
  commands: readonly string[],
  result: Result,
): boolean {
  const recurs = (was: Failure): boolean =>
    result.failures.some((now) => now.path === was.path && isAlike(was, now.actual));
  return (
    unmet.every(recurs) &&
    (skipped === undefined || [...whySkipped(commands, result).values()].includes(skipped))
  );
}

/**
 * Most changes to a scenario make an exact figure wrong, so it must be wrong by just the same. What should never
 * happen may happen any amount, and a range must be missed on the same side and by no more.
 */
function isAlike({ expected, actual }: Failure, now: unknown): boolean {
  if (typeof actual !== "number" || typeof now !== "number") return jsonLine(actual) === jsonLine(now);
  if (expected === 0) return Math.sign(now) === Math.sign(actual);
  if (!isRange(expected)) return now === actual;
  return actual < Number(expected.min)
    ? now >= actual && now < Number(expected.min)
    : now <= actual && now > Number(expected.max);
}

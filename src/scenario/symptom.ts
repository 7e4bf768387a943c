/** What it means for two scenarios to fail in the same way. */
import { jsonLine } from "../base/text.js";
import { type Expectations, isRange } from "./expectations.js";
import type { Failure, Result } from "./result.js";
import { isSkipped } from "./run.js";
import { type CheckedScenario, expectedPaths } from "./scenario.js";

/** How a scenario first goes wrong. */
export interface Symptom {
  /** How many of its entries lead up to that. */
  readonly length: number;
  readonly unmet: readonly Failure[];
  /** The first command that did not run though it should have, as `whySkipped` gives it. */
  readonly skipped: string | undefined;
  /** What the player died of, if that is what was wrong. */
  readonly cause: Result["cause"] | undefined;
  /** The places before it at which these same figures were expected, and were still right. */
  readonly soundAt: readonly number[];
}

/** The scenario must have failed. */
export function symptomOf(scenario: CheckedScenario, result: Result): Symptom {
  const { commands } = scenario;
  const expectations = result.failures.filter((failure) => !isSkipped(failure, scenario));
  const skippedAt = firstSkipped(scenario, result) ?? Infinity;
  const length = expectations.length === 0 ? skippedAt + 1 : (expectations[0]?.index ?? commands.length);
  const failing = expectations.filter(({ index = commands.length }) => index === length);

  const earlier = expectedPaths(scenario).filter(({ index }) => index < Math.min(length, skippedAt));
  const watched = failing.filter(({ path }) => earlier.some((check) => check.path === path));
  const unmet = watched.length > 0 ? watched : failing;
  const soundAt = earlier.filter(({ path }) => unmet.length === 0 || path === unmet[0]?.path);
  return {
    length,
    unmet,
    skipped: skippedAt < length ? whySkipped(commands, result).get(skippedAt) : undefined,
    cause: unmet.some(({ path }) => path === "outcome") ? result.cause : undefined,
    soundAt: [...new Set(soundAt.map(({ index }) => index))],
  };
}

/** The index of the first command that was to run and did not, whether or not an expectation says that it was to. */
function firstSkipped(scenario: CheckedScenario, result: Result): number | undefined {
  const unforeseen = result.failures.find((failure) => isSkipped(failure, scenario));
  if (unforeseen !== undefined) return unforeseen.index;
  const isCounted = result.failures.some(({ path }) => /^(refusals|unrun)/.test(path));
  return isCounted ? [...whySkipped(scenario.commands, result).keys()][0] : undefined;
}

/** For each command that did not run, by its index: its verb, and what stopped it. */
export function whySkipped(commands: CheckedScenario["commands"], result: Result): Map<number, string> {
  const texts = [...commands.entries()].filter(([, entry]) => typeof entry === "string");
  const unrun = texts
    .slice(texts.length - result.unrun)
    .map(([index]) => ({ index, reason: `game-over (${result.cause ?? result.outcome})` }));
  const verbAt = (index: number): string | undefined => String(commands[index]).trim().split(" ")[0];
  return new Map(
    [...result.refusals, ...unrun].map(({ index, reason }) => [index, `${verbAt(index)}: ${reason}`]),
  );
}

/** With nothing unmet, it needs one that holds, since a scenario that expects nothing is not judged. */
export function expectationsOf({ unmet, skipped }: Symptom): Expectations {
  if (unmet.length > 0) return Object.fromEntries(unmet.map(({ path, expected }) => [path, expected]));
  return skipped?.includes("game-over") ? { "refusals.length": 0 } : { unrun: 0 };
}

export function hasSymptom(
  { unmet, skipped, cause }: Symptom,
  commands: readonly string[],
  result: Result,
): boolean {
  const recurs = (was: Failure): boolean =>
    result.failures.some((now) => now.path === was.path && isAlike(was, now.actual));
  return (
    unmet.every(recurs) &&
    (cause === undefined || cause === result.cause) &&
    (skipped === undefined || [...whySkipped(commands, result).values()].includes(skipped))
  );
}

/**
 * Most changes to a scenario make an exact figure wrong, so it must be wrong by just the same. What should never
 * happen may happen any amount, and a range must be missed on the same side and by no more.
 */
function isAlike({ expected, actual }: Failure, now: unknown): boolean {
  if (Array.isArray(expected) && expected.length === 0) return true;
  if (typeof actual !== "number" || typeof now !== "number") return jsonLine(actual) === jsonLine(now);
  if (expected === 0) return Math.sign(now) === Math.sign(actual);
  if (!isRange(expected)) return now === actual;
  const isTooLow = (value: number): boolean => value < Number(expected.min);
  return isTooLow(actual) ? isTooLow(now) && now >= actual : !isTooLow(now) && now <= actual;
}

/** What the benchmark's parts share. They are built into a folder of their own, and run from the project's root. */
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = resolve("dist", "cli.cjs");

/** A new folder, which goes when the benchmark ends. */
export function scratch() {
  return mkdtempSync(fileURLToPath(new URL("scratch-", import.meta.url)));
}

/** Runs the command to its end, with an empty home. */
export function runCommand(args: string[], input?: string) {
  const env = { ...process.env, STARVELING_HOME: scratch() };
  execFileSync(process.execPath, [CLI, ...args], { input, env, stdio: ["pipe", "ignore", "inherit"] });
}

export function median(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Takes the measures in turn, so that a slow spell of the machine falls on all alike. Gives their medians. */
export async function sideBySide(rounds: number, measures: ((round: number) => number | Promise<number>)[]) {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure(round));
  }
  return samples.map(median);
}

export function millisecondsFor(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export type Target = { atLeast: number } | { atMost: number };

function verdict(value: number, target: Target) {
  const [words, met] =
    "atLeast" in target
      ? [`at least ${figure(target.atLeast)}`, value >= target.atLeast]
      : [`at most ${figure(target.atMost)}`, value <= target.atMost];
  return `target ${words}: ${met ? "met" : "MISSED"}`;
}

function figure(value: number) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

interface Row {
  what: string;
  value: number;
  unit: string;
  /** With a baseline, the target is for the ratio to it. One that could not be measured has no value. */
  baseline?: { name: string; value: number | undefined };
  target: Target;
}

export function printRow({ what, value, unit, baseline, target }: Row) {
  console.log(`\n${what}: ${figure(value)} ${unit}`);
  if (baseline === undefined) console.log(`  ${verdict(value, target)}`);
  else if (baseline.value === undefined)
    console.log(`  ${baseline.name} is not installed, so there is no verdict`);
  else {
    const ratio = value / baseline.value;
    console.log(
      `  ${baseline.name} ${figure(baseline.value)}, ratio ${figure(ratio)}, ${verdict(ratio, target)}`,
    );
  }
}

import { printable } from "../base/text.js";
import { counted } from "../narration/grammar.js";
import { expectedText } from "./account.js";
import type { Result } from "./run.js";

const LABEL_WIDTH = 32;
const COLUMN_WIDTH = 10;
const BAR_WIDTH = 25;

/** How often each value came up. */
type Counts<Value> = Map<Value, number>;

/** What many trials of one scenario came to. It keeps counts, not results, so it stays small. */
export class Distribution {
  private trials = 0;
  private failed = 0;
  private readonly kinds = new Map<string, Counts<string>>();
  private readonly figures = new Map<string, Counts<number>>();
  private readonly failures = new Map<string, { times: number; firstSeed: string }>();

  get passed(): boolean {
    return this.failed === 0;
  }

  add(result: Result): void {
    this.trials++;
    const { turn, satiation, hp, outcome, cause, faints } = result;
    count(this.kinds, "Outcome", cause === null ? outcome : `${outcome}: ${cause}`);
    count(this.kinds, "Hunger state", result.hungerState);
    for (const status of Object.keys(result.statuses)) count(this.kinds, "Status at the end", status);
    for (const [id, level] of Object.entries(result.mutations))
      count(this.kinds, "Mutation", `${id} ${level}`);
    for (const { index, reason } of result.refusals)
      count(this.kinds, "Refused", `commands.${index}: ${reason}`);

    for (const [name, value] of Object.entries({ turn, satiation, hp, faints: faints.length })) {
      count(this.figures, name, value);
    }
    for (const [name, value] of Object.entries(result.ledger)) count(this.figures, `ledger.${name}`, value);

    if (!result.passed) this.failed++;
    for (const { path, expected } of result.failures) {
      const key = `${path}: expected ${expectedText(expected)}`;
      const { times = 0, firstSeed = result.seed } = this.failures.get(key) ?? {};
      this.failures.set(key, { times: times + 1, firstSeed });
    }
  }

  lines(): string[] {
    return [
      ...[...this.kinds].flatMap(([title, counts]) => [title, ...this.shareLines(counts)]),
      "",
      row("", ["least", "median", "mean", "most"]),
      ...[...this.figures].map(([name, counts]) => row(name, this.spreadOf(counts))),
      "",
      ...this.verdictLines(),
    ];
  }

  private shareLines(counts: Counts<string>): string[] {
    const commonestFirst = [...counts].sort(([, one], [, other]) => other - one);
    return commonestFirst.map(([name, times]) => {
      const share = times / this.trials;
      const bar = "#".repeat(Math.round(share * BAR_WIDTH));
      return `${row(`  ${name}`, [times, `${(share * 100).toFixed(1)}%`])}  ${bar}`.trimEnd();
    });
  }

  private spreadOf(counts: Counts<number>): (number | string)[] {
    const seen = [...counts].flatMap(([value, times]) => new Array<number>(times).fill(value));
    // A ledger entry that a trial lacks counts as 0.
    const values = seen.concat(new Array<number>(this.trials - seen.length).fill(0)).sort((a, b) => a - b);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const at = (share: number): number => values[Math.floor(share * (values.length - 1))] ?? 0;
    return [at(0), at(0.5), mean.toFixed(1), at(1)];
  }

  verdictLines(): string[] {
    if (this.passed) return [`PASSED ${counted(this.trials, "trial")}.`];
    return [
      `FAILED ${this.failed} of ${counted(this.trials, "trial")}:`,
      ...[...this.failures].map(
        ([what, { times, firstSeed }]) =>
          `  ${what}; failed in ${times}, first with seed ${printable(firstSeed)}`,
      ),
    ];
  }
}

function count<Value>(tables: Map<string, Counts<Value>>, name: string, value: Value): void {
  const counts = tables.get(name) ?? new Map<Value, number>();
  tables.set(name, counts.set(value, (counts.get(value) ?? 0) + 1));
}

function row(label: string, cells: readonly (number | string)[]): string {
  return label.padEnd(LABEL_WIDTH) + cells.map((cell) => String(cell).padStart(COLUMN_WIDTH)).join("");
}

import { max, mean, median, min } from "simple-statistics";
import { printable } from "../base/text.js";
import { counted } from "../narration/grammar.js";
import { type Block, plainText, table } from "../reference/page.js";
import { EXPERIMENT, failureName } from "./account.js";
import type { Result } from "./result.js";
import { type CheckedScenario, expectedPaths } from "./scenario.js";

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

  constructor(private readonly scenario: CheckedScenario) {}

  get hasFailed(): boolean {
    return this.failed > 0;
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

    if (result.failures.length > 0) this.failed++;
    for (const failure of result.failures) {
      const key = failureName(failure, this.scenario);
      const { times = 0, firstSeed = result.seed } = this.failures.get(key) ?? {};
      this.failures.set(key, { times: times + 1, firstSeed });
    }
  }

  text(): string {
    const spreads = [...this.figures].map(([name, counts]) => [name, ...this.spreadOf(counts)]);
    const blocks = [
      ...[...this.kinds].map(([title, counts]) => this.sharesOf(title, counts)),
      table(["", "least", "median", "mean", "most"], spreads),
    ];
    return [plainText(blocks), "", ...this.verdictLines()].join("\n");
  }

  private sharesOf(title: string, counts: Counts<string>): Block {
    const commonestFirst = [...counts].sort(([, one], [, other]) => other - one);
    const rows = commonestFirst.map(([name, times]) => {
      const share = times / this.trials;
      return [name, times, `${(share * 100).toFixed(1)}%`, "#".repeat(Math.round(share * BAR_WIDTH))];
    });
    return table([title, "Trials", "Share", ""], rows);
  }

  private spreadOf(counts: Counts<number>): (number | string)[] {
    const seen = [...counts].flatMap(([value, times]) => new Array<number>(times).fill(value));
    // A ledger entry that a trial lacks counts as 0.
    const values = seen.concat(new Array<number>(this.trials - seen.length).fill(0));
    return [min(values), median(values), mean(values).toFixed(1), max(values)];
  }

  verdictLines(): string[] {
    if (!this.hasFailed && expectedPaths(this.scenario).length === 0) return [EXPERIMENT];
    if (!this.hasFailed) return [`PASSED ${counted(this.trials, "trial")}.`];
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

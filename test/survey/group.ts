/** A group of games, and the tables that they are shown in. */
import { SPECIES } from "../../src/content/species.js";
import { confidenceInterval } from "../../src/sim/statistics.js";
import type { Entry, Played } from "./game.js";

/** The games of one character and bot. */
export class Group {
  readonly played: Played[] = [];

  constructor(
    readonly games: number,
    readonly species,
    readonly bot = "careful",
    readonly more: Partial<Entry> = {},
  ) {}

  get background() {
    return this.more.background ?? SPECIES[this.species].recommended;
  }

  mean(measure: (played: Played) => number | boolean) {
    return this.played.reduce((sum, played) => sum + Number(measure(played)), 0) / this.games;
  }

  shareOfTurns(measure: (played: Played) => number) {
    return this.mean(measure) / this.mean(({ summary }) => summary.turn);
  }

  timeIn(states: string[]) {
    return this.shareOfTurns(({ summary }) =>
      states.reduce((sum, id) => sum + (summary.turnsByState[id] ?? 0), 0),
    );
  }

  get wins() {
    return this.mean(({ summary }) => summary.outcome === "won");
  }

  get won() {
    return this.played.map(({ summary }) => summary).filter(({ outcome }) => outcome === "won");
  }

  /** Of the games that were lost. */
  get foodDeaths() {
    return this.mean(({ summary }) => summary.foodDeath) / (1 - this.wins || 1);
  }

  get hungry() {
    return this.timeIn(["hungry", "very-hungry", "near-starving", "starving"]);
  }

  /** Growth's share of all the satiation that was spent. What passed the stomach's limit was not. */
  get growth() {
    const spent = ({ summary }) =>
      Object.entries<number>(summary.ledger)
        .filter(([cause, amount]) => amount < 0 && cause !== "limit")
        .reduce((sum, [, amount]) => sum + amount, 0);
    return this.mean(({ summary }) => summary.ledger.growth ?? 0) / this.mean(spent);
  }

  get winsText() {
    const [low, high] = confidenceInterval(Math.round(this.wins * this.games), this.games);
    return `${percent(this.wins)} (${Math.round(low * 100)} to ${Math.round(high * 100)})`;
  }
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const verdict = (met: boolean) => (met ? "met" : "**missed**");

export function table(...rows: (string | number)[][]) {
  const [head, ...body] = rows.map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("");
}

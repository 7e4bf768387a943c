/** An analysis in words and figures, which the screen, the text and the web page share. */
import { counted } from "../../narration/grammar.js";
import { percent } from "../../narration/numbers.js";
import type { Stroke } from "../review/chart.js";
import { type Analysis, type CurvePoint, HORIZON, type RankedDecision } from "./analysis.js";
import { fallsIn } from "./positions.js";
import type { Ranked } from "./ranking.js";

export const OPTION_HEADS = ["Option", "Chance", "95% in", "Supplies", ""] as const;

export function methodOf({ effort }: Analysis): string {
  return `The chance of living ${HORIZON} more turns, from ${counted(effort, "playout")} by the careful bot.`;
}

/** Where the chance fell, and whether the game could have been saved. */
export function courseOf({ curve, lastGood, stage }: Analysis, died: boolean): string[] {
  const falls = fallsIn(curve)
    .slice(0, 2)
    .map(
      ([from, to]) =>
        `It fell from ${percent(from.chance)} to ${percent(to.chance)} between turns ${from.turn} and ${to.turn}.`,
    );
  if (!died || stage === "curve" || stage === "last-good-turn") return falls;
  const saving =
    lastGood === null
      ? "From no turn that was tried does the careful bot usually save this game."
      : `The last turn from which the game could be saved was ${lastGood.turn}.`;
  return [...falls, saving];
}

export function optionCells(option: Ranked, played: string | null): string[] {
  const { command, label, chance, low, high, supplies, advised, worse } = option;
  const notes = [command === played && "played", advised && "hint", worse && "worse"].filter(Boolean);
  return [
    label,
    percent(chance),
    `${Math.round(low * 100)}-${Math.round(high * 100)}`,
    chance === 0 ? "-" : String(supplies),
    notes.join(", "),
  ];
}

export function wasWrong({ played, options }: RankedDecision): boolean {
  return options.some(({ command, worse }) => command === played && worse);
}

export function judgementOf(decision: RankedDecision): string {
  if (wasWrong(decision)) return "A wrong choice";
  if (decision.played === null) return "The options";
  return decision.options[0]?.command === decision.played ? "The best choice" : "No clear fault";
}

/** Other people's scripts read these names, so none may change. */
export function analysisObject({ curve, lastGood, decisions, effort }: Analysis): object {
  return {
    curve: curve.map(({ turn, chance, low, high }) => ({ turn, chance, low, high })),
    lastGoodTurn: lastGood?.turn ?? null,
    decisions: decisions.map((decision) => ({
      turn: decision.turn,
      played: decision.played,
      wrong: wasWrong(decision),
      options: decision.options.map(({ command, chance, low, high, supplies, worse, advised, label }) => ({
        command,
        chance,
        low,
        high,
        supplies,
        worse,
        hint: advised,
        label,
      })),
    })),
    horizon: HORIZON,
    effort,
  };
}

export interface ChanceChart {
  readonly width: number;
  readonly height: number;
  readonly ascii: boolean;
  /** The game's first and last turn. */
  readonly turns: readonly [number, number];
  readonly cursor?: number;
}

const MARGIN = "100% ".length;
const AXIS_ROWS = 2;

/** The curve in characters, as far as it has been worked out. */
export function chanceLines({ curve, lastGood }: Analysis, chart: ChanceChart): Stroke[][] {
  const {
    ascii,
    turns: [first, last],
  } = chart;
  const levels = ascii ? "_=#" : "▁▂▃▄▅▆▇█";
  const columns = Math.max(2, chart.width - MARGIN);
  const rows = Math.max(2, chart.height - AXIS_ROWS);
  const columnOf = (turn: number): number =>
    Math.round(((turn - first) / Math.max(1, last - first)) * (columns - 1));
  const chances = Array.from({ length: columns }, (_, column) =>
    chanceAt(curve, first + ((last - first) * column) / (columns - 1)),
  );
  const pointed = chart.cursor === undefined ? -1 : columnOf(chart.cursor);
  const dim = (text: string): Stroke => ({ text, colour: "darkgrey" });

  const plot = Array.from({ length: rows }, (_, row): Stroke[] => {
    const squares = chances.map((chance = -1, column): Stroke => {
      const share = chance * rows - row;
      const edge = levels[chance === 0 && row === 0 ? 0 : Math.ceil(share * levels.length) - 1];
      const under = ascii ? "." : "░";
      if (column === pointed) return { text: edge ?? (ascii ? "|" : "│"), colour: "white" };
      return { text: edge ?? (share > 1 ? under : " "), colour: chance >= 0.5 ? "green" : "lightred" };
    });
    const label = { 0: "0%", [rows - 1]: "100%" }[row] ?? "";
    return [dim(`${label} `.padStart(MARGIN)), ...squares];
  });

  const axis = new Array<Stroke>(columns).fill(dim(ascii ? "-" : "─"));
  for (const [, to] of fallsIn(curve)) axis[columnOf(to.turn)] = { text: "v", colour: "lightred" };
  if (lastGood !== null) axis[columnOf(lastGood.turn)] = { text: "S", colour: "yellow" };
  const key = `turn ${first}   v a fall   S the last turn to save it`;
  const indent = dim(" ".repeat(MARGIN));
  return [
    ...plot.reverse(),
    [indent, ...axis],
    [indent, dim(key + String(last).padStart(columns - key.length))],
  ];
}

/** On the line between the points on either side. Undefined past the last point. */
function chanceAt(curve: readonly CurvePoint[], turn: number): number | undefined {
  const index = curve.findIndex((point) => point.turn >= turn);
  const [before, after] = [curve[index - 1], curve[index]];
  if (before === undefined || after === undefined) return after?.chance;
  return before.chance + ((after.chance - before.chance) * (turn - before.turn)) / (after.turn - before.turn);
}

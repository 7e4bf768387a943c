/**
 * The chart in characters. Every hunger state gets at least a row to itself, since to scale the four that matter
 * most would share two.
 */
import type { Colour } from "../../content/basics.js";
import type { Band } from "../../picture/frame.js";
import { type Milestone, type Reading, type Review, bandsReached } from "./review.js";

export interface Stroke {
  readonly text: string;
  readonly colour: Colour;
}

export interface ChartOptions {
  readonly width: number;
  /** The most lines that it may take. It needs one for each state and two more, whatever this says. */
  readonly height: number;
  readonly ascii: boolean;
  /** A turn to point at. */
  readonly cursor?: number;
}

/** `levels` draw the curve itself, from the foot of a square to its top. */
const GLYPHS = {
  unicode: { levels: "▁▂▃▄▅▆▇█", under: "░", cursor: "│", axis: "─", bracket: "└│┌" },
  ascii: { levels: "_=#", under: ".", cursor: "|", axis: "-", bracket: "'|," },
} as const;

const MEAL: Stroke = { text: "%", colour: "yellow" };
const FAINT: Stroke = { text: "!", colour: "lightred" };
const LEVEL: Stroke = { text: ">", colour: "white" };
const MISTAKE: Stroke = { text: "?", colour: "lightmagenta" };
/** Where several share a column, the last of these shows. */
const MARKS: readonly (readonly [Milestone["kind"], Stroke])[] = [
  ["meal", MEAL],
  ["level", LEVEL],
  ["faint", FAINT],
];

const AXIS_ROWS = 2;
const MOST_ROWS_PER_BAND = 4;

const dim = (text: string): Stroke => ({ text, colour: "darkgrey" });

export function chartLines(review: Review, { width, height, ascii, cursor }: ChartOptions): Stroke[][] {
  const glyphs = ascii ? GLYPHS.ascii : GLYPHS.unicode;
  const bands = bandsReached(review);
  const margin = Math.max(0, ...bands.map(({ name }) => name.length)) + 1;
  const columns = Math.max(2, width - margin);
  const [from, to] = [review.first[0], review.last[0]];
  const columnOf = (turn: number): number =>
    Math.ceil(((turn - from) / Math.max(1, to - from)) * (columns - 1));
  const levels = sample(review.curve, columns, columnOf);
  const pointed = cursor === undefined ? undefined : columnOf(cursor);

  const rowOf = ({ band, floor, rows }: Tier, row: number): Stroke[] => {
    const rowHeight = (band.upTo - floor) / rows;
    const squares = levels.map((satiation, column): Stroke => {
      const share = (satiation - floor) / rowHeight - row;
      const onCurve = glyphs.levels[Math.ceil(share * glyphs.levels.length) - 1];
      if (column === pointed) return { text: onCurve ?? glyphs.cursor, colour: "white" };
      return { text: onCurve ?? (share > 1 ? glyphs.under : " "), colour: band.colour };
    });
    const [foot, side, head] = rows === 1 ? "   " : glyphs.bracket;
    const label = row === 0 ? `${band.name}${foot}` : `${row === rows - 1 ? head : side}`;
    return [{ text: label.padStart(margin), colour: band.colour }, ...squares];
  };
  const plot = tiersOf(bands, height - AXIS_ROWS).flatMap((tier) =>
    Array.from({ length: tier.rows }, (_, row) => rowOf(tier, row)),
  );

  const indent = dim(" ".repeat(margin));
  return [
    ...plot.reverse(),
    [indent, ...marksRow(review, new Array<Stroke>(columns).fill(dim(glyphs.axis)), columnOf)],
    [indent, ...axisRow(from, to, columns)],
  ];
}

interface Tier {
  readonly band: Band;
  readonly floor: number;
  rows: number;
}

/** Each spare row goes to the band that is most squeezed. */
function tiersOf(bands: readonly Band[], rows: number): Tier[] {
  const tiers = bands.map((band, index) => ({ band, floor: bands[index - 1]?.upTo ?? 0, rows: 1 }));
  const squeeze = (tier: Tier): number => (tier.band.upTo - tier.floor) / tier.rows;
  for (let spare = rows - tiers.length; spare > 0; spare--) {
    const growing = tiers.filter((tier) => tier.rows < MOST_ROWS_PER_BAND);
    const [neediest] = growing.sort((one, other) => squeeze(other) - squeeze(one));
    if (neediest !== undefined) neediest.rows++;
  }
  return tiers;
}

/** The lowest satiation in each column, so that no brush with starvation is averaged away. */
function sample(curve: readonly Reading[], columns: number, columnOf: (turn: number) => number): number[] {
  const levels: number[] = [];
  for (const [turn, satiation] of curve) {
    const column = Math.max(0, Math.min(columns - 1, columnOf(turn)));
    // A meal counts from its first turn, so a long step fills the columns that it crosses.
    while (levels.length <= column) levels.push(satiation);
    levels[column] = Math.min(satiation, levels[column] ?? satiation);
  }
  return Array.from({ length: columns }, (_, column) => levels[column] ?? levels.at(-1) ?? 0);
}

function marksRow(review: Review, axis: readonly Stroke[], columnOf: (turn: number) => number): Stroke[] {
  const row = [...axis];
  const mark = (turn: number, stroke: Stroke): void => {
    row[Math.max(0, Math.min(row.length - 1, columnOf(turn)))] = stroke;
  };
  for (const [kind, stroke] of MARKS) {
    for (const milestone of review.milestones) if (milestone.kind === kind) mark(milestone.turn, stroke);
  }
  for (const { turn } of review.mistakes) mark(turn, MISTAKE);
  return row;
}

function axisRow(from: number, to: number, columns: number): Stroke[] {
  const key = [
    MEAL,
    dim(" meal  "),
    FAINT,
    dim(" faint  "),
    LEVEL,
    dim(" level  "),
    MISTAKE,
    dim(" mistake"),
  ];
  const [left, right] = [`turn ${from}`, String(to)];
  const spare = Math.max(
    2,
    columns - left.length - right.length - key.map(({ text }) => text).join("").length,
  );
  return [dim(left + " ".repeat(spare >> 1)), ...key, dim(" ".repeat(spare - (spare >> 1)) + right)];
}

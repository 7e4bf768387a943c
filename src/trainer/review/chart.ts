/** The two charts in characters: the chance of winning, and satiation. */
import type { Colour } from "../../content/basics.js";
import { type Span, faint } from "../../drawing/text.js";
import type { Band } from "../../picture/frame.js";
import type { CurvePoint } from "../chance/curve.js";
import type { Milestone, Reading, Review } from "./review.js";

export interface ChartOptions {
  readonly width: number;
  /** The most lines that it may take. Satiation needs one for each state and two more, whatever this says. */
  readonly height: number;
  readonly ascii: boolean;
  /** A turn to point at. */
  readonly cursor?: number;
  /** Marked along the axis. Where several share a column, the last shows. */
  readonly marks?: readonly Mark[];
}

interface Mark {
  readonly kind: Milestone["kind"] | "mistake";
  readonly turn: number;
}

/** One line of a chart, which shows the values from `floor` to `top`. */
interface Row {
  readonly label: string;
  readonly colour: Colour;
  readonly floor: number;
  readonly top: number;
}

/** `levels` draw the curve itself, from the foot of a square to its top. */
const GLYPHS = {
  unicode: { levels: "▁▂▃▄▅▆▇█", under: "░", cursor: "│", axis: "─" },
  ascii: { levels: "_=#", under: ".", cursor: "|", axis: "-" },
} as const;

const MARKS: Readonly<Record<Mark["kind"], Span>> = {
  meal: { text: "%", colour: "yellow" },
  level: { text: ">", colour: "white" },
  faint: { text: "!", colour: "lightred" },
  mistake: { text: "?", colour: "lightmagenta" },
};

const AXIS_ROWS = 2;
const MOST_ROWS = { chance: 20, band: 4 } as const;

export function marksOf({ milestones, mistakes }: Review, kinds: readonly Milestone["kind"][]): Mark[] {
  return [
    ...kinds.flatMap((kind) => milestones.filter((milestone) => milestone.kind === kind)),
    ...mistakes.map(({ turn }): Mark => ({ kind: "mistake", turn })),
  ];
}

export function chanceLines(curve: readonly CurvePoint[], options: ChartOptions): Span[][] {
  const count = Math.max(2, Math.min(MOST_ROWS.chance, options.height - AXIS_ROWS));
  const rows = Array.from({ length: count }, (_, row): Row => {
    const label = { [count >> 1]: "to win", 0: "0%", [count - 1]: "100%" }[row] ?? "";
    const colour = row < count >> 1 ? "yellow" : "green";
    return { label, colour, floor: row / count, top: (row + 1) / count };
  });
  // A chance of 0 is drawn as the least that can be, and not as a gap.
  const readings = curve.map(({ turn, chance }): Reading => [turn, Math.max(Number.EPSILON, chance)]);
  return chartLines(readings, rows, options);
}

/** Every hunger state gets at least a row to itself, since to scale the four that matter most would share two. */
export function satiationLines(review: Review, options: Omit<ChartOptions, "marks">): Span[][] {
  const tiers = bandsReached(review.chart).map((band) => ({ ...band, rows: 1 }));
  const squeeze = ({ upTo, floor, rows }: (typeof tiers)[number]): number => (upTo - floor) / rows;
  for (let spare = options.height - AXIS_ROWS - tiers.length; spare > 0; spare--) {
    const growing = tiers.filter(({ rows }) => rows < MOST_ROWS.band);
    const [neediest] = growing.sort((one, other) => squeeze(other) - squeeze(one));
    if (neediest !== undefined) neediest.rows++;
  }
  const rows = tiers.flatMap((tier) =>
    Array.from({ length: tier.rows }, (_, row): Row => {
      const floor = tier.floor + row * squeeze(tier);
      return { label: row === 0 ? tier.name : "", colour: tier.colour, floor, top: floor + squeeze(tier) };
    }),
  );
  const marks = marksOf(review, ["meal", "level", "faint"]);
  return chartLines(review.chart.satiations, rows, { ...options, marks });
}

/** The bands that a chart needs: up to the highest that the game reached, and to Satiated at least. */
export function bandsReached({ bands, satiations }: Review["chart"]): (Band & { floor: number })[] {
  const peak = satiations.reduce((most, [, satiation]) => Math.max(most, satiation), 0);
  return bands
    .map((band, index) => ({ ...band, floor: bands[index - 1]?.upTo ?? 0 }))
    .filter(({ floor }, index) => floor < peak || index <= bands.length / 2);
}

function chartLines(readings: readonly Reading[], rows: readonly Row[], options: ChartOptions): Span[][] {
  const { width, ascii, cursor, marks = [] } = options;
  const glyphs = ascii ? GLYPHS.ascii : GLYPHS.unicode;
  const margin = Math.max(0, ...rows.map(({ label }) => label.length)) + 1;
  const columns = Math.max(2, width - margin);
  const [from = 0, to = 0] = [readings[0]?.[0], readings.at(-1)?.[0]];
  const columnOf = (turn: number): number =>
    Math.max(0, Math.min(columns - 1, Math.ceil(((turn - from) / Math.max(1, to - from)) * (columns - 1))));
  const values = sample(readings, columns, columnOf);
  const pointed = cursor === undefined ? undefined : columnOf(cursor);

  const plot = rows.map(({ label, colour, floor, top }): Span[] => {
    const squares = values.map((value, column): Span => {
      const share = (value - floor) / (top - floor);
      const onCurve = glyphs.levels[Math.ceil(share * glyphs.levels.length) - 1];
      if (column === pointed) return { text: onCurve ?? glyphs.cursor, colour: "white" };
      return { text: onCurve ?? (share > 1 ? glyphs.under : " "), colour };
    });
    return [{ text: `${label} `.padStart(margin), colour }, ...squares];
  });
  const axis = new Array<Span>(columns).fill(faint(glyphs.axis));
  for (const { kind, turn } of marks) axis[columnOf(turn)] = MARKS[kind];

  const indent = faint(" ".repeat(margin));
  return [...plot.reverse(), [indent, ...axis], [indent, ...keyRow(marks, `turn ${from}`, `${to}`, columns)]];
}

/** The lowest value in each column, so that no brush with death is averaged away. */
function sample(readings: readonly Reading[], columns: number, columnOf: (turn: number) => number): number[] {
  const values: number[] = [];
  for (const [turn, value] of readings) {
    const column = columnOf(turn);
    // A meal counts from its first turn, so a long step fills the columns that it crosses.
    while (values.length <= column) values.push(value);
    values[column] = Math.min(value, values[column] ?? value);
  }
  return Array.from({ length: columns }, (_, column) => values[column] ?? values.at(-1) ?? 0);
}

function keyRow(marks: readonly Mark[], left: string, right: string, columns: number): Span[] {
  const key = [...new Set(marks.map(({ kind }) => kind))].flatMap((kind) => [
    MARKS[kind],
    faint(` ${kind}  `),
  ]);
  const spare = Math.max(2, columns - (left + right + key.map(({ text }) => text).join("")).length);
  return [faint(left + " ".repeat(spare >> 1)), ...key, faint(" ".repeat(spare - (spare >> 1)) + right)];
}

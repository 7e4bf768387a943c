/** The web page's charts. Places in them are given in per cent, so that they fit any width and their text keeps its size. */
import { bandsReached } from "./chart.js";
import { KINDS } from "./findings.js";
import { type Markup, markup } from "./markup.js";
import type { Milestone, Reading, Review } from "./review.js";

/** More flags than this would hide the curve on a phone. */
const MOST_FLAGS = 5;
const MOST_POINTS = 1000;
/** A band that is thinner than this, in per cent, has no room for its name. */
const LEAST_NAMED_BAND = 7;

interface Scale {
  readonly readings: readonly Reading[];
  x(turn: number): number;
  y(value: number): number;
  /** The height of the curve at a turn. */
  yAt(turn: number): number;
}

export function chanceChart(review: Review): Markup {
  const readings = review.curve.map(({ turn, chance }): Reading => [turn, chance]);
  const scale = scaleOf(readings, 1);
  const grid = [1, 0.5].map(
    (chance) => markup`<line class="grid" x2="100%" y1="${scale.y(chance)}%" y2="${scale.y(chance)}%"/>
<text x="3" y="${scale.y(chance)}%" dy="13">${chance * 100}%</text>`,
  );
  // Each flag is numbered as in the list below, and links to it. The worst is drawn last, on top.
  const flags = review.mistakes.slice(0, MOST_FLAGS).map(({ kind, turn }, index) => {
    const [x, y] = [scale.x(turn), scale.yAt(turn)];
    return markup`<a class="flag" href="#remark-${index + 1}"><title>Turn ${turn}: ${KINDS[kind].title}</title>
<circle cx="${x}%" cy="${y}%" r="10"/><text x="${x}%" y="${y}%" dy="4">${index + 1}</text></a>`;
  });
  return figure("Your chance of winning", review, scale, grid, flags.reverse());
}

export function satiationChart(review: Review): Markup {
  const bands = bandsReached(review.chart);
  const scale = scaleOf(review.chart.satiations, bands.at(-1)?.upTo ?? 1);
  const stripes = bands.map(({ name, floor, upTo }, index) => {
    const [top, height] = [scale.y(upTo), scale.y(floor) - scale.y(upTo)];
    return markup`<rect class="band${index}" y="${top}%" width="100%" height="${height.toFixed(2)}%"/>
<text x="3" y="${top}%" dy="12">${height < LEAST_NAMED_BAND ? "" : name}</text>`;
  });
  const dot = ({ kind, turn, label }: Milestone): Markup =>
    markup`<circle class="${kind}" cx="${scale.x(turn)}%" cy="${scale.yAt(turn)}%" r="3"><title>Turn ${turn}: ${label}</title></circle>`;
  const dots = review.milestones.filter(({ kind }) => kind !== "level").map(dot);
  return figure("Satiation, with meals in green and faints in purple", review, scale, stripes, dots);
}

function figure(
  caption: string,
  { milestones, turn }: Review,
  { readings, x, y }: Scale,
  behind: readonly Markup[],
  inFront: readonly Markup[],
): Markup {
  const levels = milestones
    .filter(({ kind }) => kind === "level")
    .map(
      ({ turn, label }) =>
        markup`<line class="grid" x1="${x(turn)}%" x2="${x(turn)}%" y2="100%"><title>Turn ${turn}: ${label}</title></line>`,
    );
  const stride = Math.ceil(readings.length / MOST_POINTS);
  const shown = readings.filter((_, index) => index % stride === 0 || index === readings.length - 1);
  const line = shown.map(([turn, value]) => `${x(turn)},${y(value)}`).join(" ");
  return markup`<figure><svg role="img" aria-label="${caption}">${behind}${levels}
<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline class="curve" points="${line}"/></svg>${inFront}</svg>
<figcaption>${caption}, from turn ${readings[0]?.[0] ?? turn} to turn ${turn}. Each upright line is a new level.</figcaption></figure>`;
}

function scaleOf(readings: readonly Reading[], most: number): Scale {
  const [from = 0, to = 0] = [readings[0]?.[0], readings.at(-1)?.[0]];
  const perCent = (share: number): number => Math.round(share * 10_000) / 100;
  const y = (value: number): number => perCent(1 - Math.min(1, value / most));
  return {
    readings,
    x: (turn) => perCent((turn - from) / Math.max(1, to - from)),
    y,
    yAt: (turn) => y(readings.find(([reached]) => reached >= turn)?.[1] ?? 0),
  };
}

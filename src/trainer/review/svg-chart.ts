/** Satiation over time, to scale, as a picture for the web page. */
import { MISTAKE_TITLES } from "./findings.js";
import { type Markup, markup } from "./markup.js";
import { type Milestone, type Reading, type Review, peakOf } from "./review.js";

const SIZE = { width: 960, height: 420 } as const;
const PLOT = { left: 48, right: 856, top: 26, bottom: 384 } as const;
const MOST_TICKS = 8;
/** Level names closer than this would overlap. */
const LABEL_ROOM = 44;
const FLAG_HEIGHT = 36;
const FLAG_ROOM = 20;
const HEADROOM = 1.08;
const LEAST_TOP = 3200;

interface Scale {
  x(turn: number): number;
  y(satiation: number): number;
  /** The satiation at the top of the plot. */
  readonly most: number;
}

export function svgChart(review: Review): Markup {
  const scale = scaleOf(review);
  const line = corners(review.curve).map(([turn, satiation]) => `${scale.x(turn)},${scale.y(satiation)}`);
  return markup`<svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="Satiation over time">
${bandStripes(review, scale)}
${turnTicks(review, scale)}
${levelLines(review, scale)}
<polyline class="curve" points="${line.join(" ")}"/>
${review.milestones.map((milestone) => dot(review, milestone, scale))}
${mistakeFlags(review, scale)}
</svg>`;
}

function scaleOf({ first, last, curve, bands }: Review): Scale {
  const most = Math.min(bands.at(-1)?.upTo ?? Infinity, Math.max(LEAST_TOP, peakOf(curve) * HEADROOM));
  const between = (from: number, to: number, share: number): number =>
    Math.round((from + (to - from) * share) * 10) / 10;
  return {
    x: (turn) => between(PLOT.left, PLOT.right, (turn - first[0]) / Math.max(1, last[0] - first[0])),
    y: (satiation) => between(PLOT.bottom, PLOT.top, Math.min(1, satiation / most)),
    most,
  };
}

/** Leaves out the points that lie on a straight line, which are nearly all of them. */
function corners(curve: readonly Reading[]): Reading[] {
  return curve.filter(([turn, satiation], index) => {
    const [before, after] = [curve[index - 1], curve[index + 1]];
    if (before === undefined || after === undefined) return true;
    return (satiation - before[1]) * (after[0] - turn) !== (after[1] - satiation) * (turn - before[0]);
  });
}

function bandStripes(review: Review, { y, most }: Scale): Markup[] {
  const shown = review.bands.filter((_, index) => (review.bands[index - 1]?.upTo ?? 0) < most);
  return shown.map(({ name, upTo }, index) => {
    const [top, bottom] = [y(upTo), y(shown[index - 1]?.upTo ?? 0)];
    const limit =
      upTo <= most ? markup`<text x="${PLOT.left - 6}" y="${top + 4}" text-anchor="end">${upTo}</text>` : "";
    return markup`<rect class="band${index}" x="${PLOT.left}" y="${top}" width="${PLOT.right - PLOT.left}" height="${(bottom - top).toFixed(1)}"/>
<text x="${PLOT.right + 8}" y="${Math.round((top + bottom) / 2 + 4)}">${name}</text>${limit}`;
  });
}

function turnTicks({ first: [from], last: [to] }: Review, { x }: Scale): Markup[] {
  const rough = Math.max(1, (to - from) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const stride = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const ticks: Markup[] = [];
  for (let turn = Math.ceil(from / stride) * stride; turn <= to; turn += stride) {
    ticks.push(markup`<text x="${x(turn)}" y="${PLOT.bottom + 20}" text-anchor="middle">${turn}</text>`);
  }
  return [...ticks, markup`<text x="${PLOT.right + 28}" y="${PLOT.bottom + 20}">turn</text>`];
}

function levelLines({ milestones }: Review, { x }: Scale): Markup[] {
  let labelled = -Infinity;
  return milestones
    .filter(({ kind }) => kind === "level")
    .map(({ turn, label }) => {
      const line = markup`<path class="level" d="M${x(turn)} ${PLOT.top}V${PLOT.bottom}"><title>Turn ${turn}: ${label}</title></path>`;
      if (x(turn) - labelled < LABEL_ROOM) return line;
      labelled = x(turn);
      return markup`${line}<text x="${x(turn)}" y="${PLOT.top - 8}" text-anchor="middle">${label}</text>`;
    });
}

function satiationAt({ curve, last }: Review, turn: number): number {
  return (curve.find(([reached]) => reached >= turn) ?? last)[1];
}

function dot(review: Review, { kind, turn, label }: Milestone, { x, y }: Scale): Markup | string {
  if (kind === "level") return "";
  const [left, top] = [x(turn), y(satiationAt(review, turn))];
  const title = markup`<title>Turn ${turn}: ${label}</title>`;
  return kind === "meal"
    ? markup`<circle class="meal" cx="${left}" cy="${top}" r="4">${title}</circle>`
    : markup`<path class="faint" d="M${left} ${top}m-5 -4h10l-5 10z">${title}</path>`;
}

/** Each is numbered as in the list under the chart, and links to it. The worst is drawn last, on top. */
function mistakeFlags(review: Review, { x, y }: Scale): Markup[] {
  const flags = review.mistakes.map(({ kind, turn }, index) => {
    const foot = y(satiationAt(review, turn));
    const crowd = review.mistakes
      .slice(0, index)
      .filter((worse) => Math.abs(x(worse.turn) - x(turn)) < FLAG_ROOM);
    const height = FLAG_HEIGHT + FLAG_ROOM * crowd.length;
    // With no room above the curve, it hangs below.
    const head = Math.round(foot - height > PLOT.top ? foot - height : Math.min(PLOT.bottom, foot + height));
    return markup`<a class="flag" href="#remark-${index + 1}"><title>Turn ${turn}: ${MISTAKE_TITLES[kind]}</title>
<path d="M${x(turn)} ${foot}V${head}"/><circle cx="${x(turn)}" cy="${head}" r="9"/>
<text x="${x(turn)}" y="${head + 4}" text-anchor="middle">${index + 1}</text></a>`;
  });
  return flags.reverse();
}

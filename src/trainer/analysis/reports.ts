/** An analysis as plain text, and as a part of the review's web page. */
import { printable } from "../../base/text.js";
import { percent } from "../../narration/numbers.js";
import { type Block, heading, layOut, prose, table } from "../../reference/page.js";
import { type Markup, markup } from "../review/markup.js";
import type { Analysis, CurvePoint, RankedDecision } from "./analysis.js";
import { type Lifespan, fallsIn } from "./positions.js";
import { OPTION_HEADS, chanceLines, courseOf, judgementOf, methodOf, optionCells } from "./telling.js";

const WIDTH = 80;
const CHART_HEIGHT = 10;

function linesOf(blocks: Block[]): string[] {
  return layOut(blocks, WIDTH).map(({ text }) => printable(text));
}

export function curveText(analysis: Analysis, { turns, died }: Lifespan): string[] {
  const chart = chanceLines(analysis, { width: WIDTH, height: CHART_HEIGHT, ascii: true, turns });
  const course = courseOf(analysis, died);
  return [
    ...chart.map((line) =>
      line
        .map(({ text }) => text)
        .join("")
        .trimEnd(),
    ),
    ...(course.length === 0 ? [] : ["", ...linesOf([prose(...course)])]),
  ];
}

export function decisionText(decision: RankedDecision): string[] {
  const rows = decision.options.map((option) => optionCells(option, decision.played));
  return linesOf([
    heading(`Turn ${decision.turn}: ${judgementOf(decision)}`),
    table([...OPTION_HEADS], rows),
  ]);
}

const SIZE = { width: 960, height: 240 } as const;
const PLOT = { left: 48, right: 856, top: 16, bottom: 210 } as const;

export function analysisMarkup(analysis: Analysis, lifespan: Lifespan): Markup {
  return markup`<h2>Analysis</h2>
<p>${methodOf(analysis)} ${courseOf(analysis, lifespan.died).join(" ")}</p>
<figure>${curvePicture(analysis, lifespan)}</figure>
${analysis.decisions.map(decisionMarkup)}`;
}

function curvePicture({ curve, lastGood }: Analysis, { turns: [first, last] }: Lifespan): Markup {
  const x = (turn: number): number =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * (turn - first)) / Math.max(1, last - first));
  const y = (chance: number): number => Math.round(PLOT.bottom + (PLOT.top - PLOT.bottom) * chance);
  const line = (points: readonly CurvePoint[], figure: "chance" | "low" | "high"): string =>
    points.map((point) => `${x(point.turn)},${y(point[figure])}`).join(" ");
  const scale = [0, 0.5, 1].map(
    (chance) => markup`<path class="level" d="M${PLOT.left} ${y(chance)}H${PLOT.right}"/>
<text x="${PLOT.left - 6}" y="${y(chance) + 4}" text-anchor="end">${percent(chance)}</text>`,
  );
  const falls = fallsIn(curve).map(
    ([, to]) =>
      markup`<path class="faint" d="M${x(to.turn)} ${y(to.chance)}m-5 -4h10l-5 10z"><title>A fall, by turn ${to.turn}</title></path>`,
  );
  const saving =
    lastGood === null
      ? ""
      : markup`<path class="level" d="M${x(lastGood.turn)} ${PLOT.top}V${PLOT.bottom}"/>
<text x="${x(lastGood.turn) - 6}" y="${PLOT.bottom - 8}" text-anchor="end">last good turn, ${lastGood.turn}</text>`;
  return markup`<svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="The chance of survival over time">
<polygon class="interval" points="${line(curve, "high")} ${line(curve.toReversed(), "low")}"/>
${scale}
<polyline class="curve" points="${line(curve, "chance")}"/>
${falls}
${saving}
<text x="${PLOT.left}" y="${PLOT.bottom + 20}">turn ${first}</text>
<text x="${PLOT.right}" y="${PLOT.bottom + 20}" text-anchor="end">${last}</text>
</svg>`;
}

function decisionMarkup(decision: RankedDecision): Markup {
  const rows = decision.options.map(
    (option) =>
      markup`<tr>${optionCells(option, decision.played).map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<h3>${judgementOf(decision)} <small>turn ${decision.turn}</small></h3>
<table class="options"><thead><tr>${OPTION_HEADS.map((head) => markup`<th>${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

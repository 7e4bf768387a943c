/** The review as one page, with no scripts and nothing to fetch. */
import { readFileSync } from "node:fs";
import { capitalise } from "../../narration/grammar.js";
import { type Frame, bandOf } from "../../picture/frame.js";
import type { Recording } from "../../recording/recording.js";
import { frameAt } from "../../recording/seek.js";
import { assetPath } from "../../storage/assets.js";
import { type Account, accountsOf } from "./accounts.js";
import { type Remark, points, remarksOf } from "./findings.js";
import { Markup, markup } from "./markup.js";
import { type Review, headlineOf, reviewOf } from "./review.js";
import { chanceChart, satiationChart } from "./svg-chart.js";

/** The squares around the player that a mistake's map shows. It fits a phone. */
const REACH = { x: 14, y: 5 } as const;

/** `appendix` goes at the foot of the page. */
export function webPage(recording: Recording, appendix: Markup | "" = ""): string {
  const review = reviewOf(recording);
  const { name, character, fate, seed } = review;
  const remarks = remarksOf(review).map((remark, index) => remarkEntry(remark, index + 1, recording));
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Starveling">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${headlineOf(review)}</title>
<style>
${new Markup(readFileSync(assetPath("review.css"), "utf8"))}</style>
<main>
<h1>${review.verdict}</h1>
<p class="aside">${name}, ${character}. ${capitalise(fate)}. Seed <code>${seed}</code>.</p>
${chanceChart(review)}
${postMortemPart(review)}
${remarks.length === 0 ? "" : markup`<h2>What happened, worst first</h2><ol class="findings">${remarks}</ol>`}
<h2>Where the food went</h2>
${satiationChart(review)}
<div class="accounts">${accountsOf(review).map(accountTable)}</div>
${appendix}
</main>
</html>
`.source;
}

function postMortemPart({ postMortem }: Review): Markup | string {
  if (postMortem === null) return "";
  return markup`<h2>Post-mortem</h2>
<p>${postMortem.summary}</p>
<ul>${postMortem.causes.map(({ text }) => markup`<li>${text}</li>`)}</ul>`;
}

function accountTable({ title, total, entries }: Account): Markup {
  const rows = entries.map(
    ([name, amount]) =>
      markup`<tr style="--share: ${Math.ceil((100 * amount) / total)}%"><td>${name}</td><td>${amount}</td></tr>`,
  );
  return markup`<table><thead><tr><th>${title}</th><th>${total}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** The mistakes come first, so each one's number is that of its flag on the chart. */
function remarkEntry(remark: Remark, number: number, recording: Recording): Markup {
  const { kind, title, turn, step, drop, deed, advice } = remark;
  const badge = kind === undefined ? "" : markup`<span class="badge">${number}</span> `;
  return markup`<li id="remark-${number}"><div>
<h3>${badge}${title} <small>turn ${turn}${drop === undefined ? "" : `, lost ${points(drop)}`}</small></h3>
<p>${deed}</p>${advice === undefined ? "" : markup`<p><b>Better:</b> ${advice}</p>`}</div>
${kind === undefined ? "" : mapAround(frameAt(recording, step))}</li>`;
}

function mapAround(frame: Frame): Markup {
  const { width, rows, legend, items, monsters, at } = frame;
  const marks = new Map([...items, ...monsters].map(([cell, glyph, colour]) => [cell, { glyph, colour }]));
  marks.set(at, { glyph: "@", colour: "white" });
  const square = (x: number, y: number): Markup => {
    const mark = x >= 0 && x < width ? marks.get(y * width + x) : undefined;
    if (mark !== undefined) return markup`<b class="${mark.colour}">${mark.glyph}</b>`;
    return markup`${legend[rows[y]?.[x] ?? " "]?.[1] ?? " "}`;
  };
  const around = (centre: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, index) => centre - reach + index);
  const lines = around(Math.floor(at / width), REACH.y).map((y) => {
    const squares = around(at % width, REACH.x).map((x) => square(x, y).source);
    return new Markup(squares.join(""));
  });
  return markup`<figure><pre>\n${lines}</pre>
<figcaption>${frame.place}, ${frame.hp} of ${frame.maxHp} HP, ${bandOf(frame).name} at ${frame.satiation}</figcaption></figure>`;
}

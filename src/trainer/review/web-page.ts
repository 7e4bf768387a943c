/** The review as one page, with no scripts and nothing to fetch. */
import { readFileSync } from "node:fs";
import { capitalise } from "../../narration/grammar.js";
import { assetPath } from "../../storage/assets.js";
import { type Account, accountsOf } from "./accounts.js";
import { type Finding, type FoundMistake, MISTAKE_TITLES } from "./findings.js";
import { Markup, markup } from "./markup.js";
import { type Review, headlineOf, verdictOf } from "./review.js";
import { svgChart } from "./svg-chart.js";

export function webPage(review: Review): string {
  const { name, character, fate, seed, mistakes, badLuck } = review;
  const accounts = accountsOf(review);
  const largest = Math.max(1, ...accounts.flatMap(({ entries }) => entries.map(([, amount]) => amount)));
  const style = new Markup(readFileSync(assetPath("review.css"), "utf8"));
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${headlineOf(review)}</title>
<style>
${style}</style>
<main>
<p class="aside">Starveling: the review of seed <code>${seed}</code></p>
<h1>${name}, ${character}</h1>
<p>${capitalise(fate)}. Satiation went from ${review.first[1]} to ${review.last[1]}.</p>
<figure>${svgChart(review)}</figure>
<p class="key aside"><b class="meal">●</b> meal <b class="faint">▼</b> faint <b>┊</b> new level <b class="wrong">●</b> mistake</p>
<div class="accounts">${accounts.map((account) => accountTable(account, largest))}</div>
<h2>${verdictOf(review)}</h2>
<ol class="findings">${[...mistakes.map(mistakeEntry), ...badLuck.map(badLuckEntry)]}</ol>
</main>
</html>
`.source;
}

function accountTable({ title, total, entries }: Account, largest: number): Markup {
  const rows = entries.map(
    ([name, amount]) =>
      markup`<tr style="--share: ${Math.ceil((100 * amount) / largest)}%"><td>${name}</td><td>${amount}</td></tr>`,
  );
  return markup`<table><thead><tr><th>${title}</th><th>${total}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function mistakeEntry({ kind, turn, cost, deed, advice }: FoundMistake, index: number): Markup {
  return markup`<li id="mistake-${index + 1}"><span class="badge">${index + 1}</span>
<h3>${MISTAKE_TITLES[kind]} <small>turn ${turn}, cost ${cost}</small></h3>
<p>${deed}</p><p><b>Better:</b> ${advice}</p></li>`;
}

function badLuckEntry({ turn, deed }: Finding): Markup {
  return markup`<li><h3>Bad luck <small>turn ${turn}, no mistake</small></h3><p>${deed}</p></li>`;
}

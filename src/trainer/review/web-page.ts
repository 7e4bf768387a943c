/** The review as one page, with no scripts and nothing to fetch. */
import { readFileSync } from "node:fs";
import { capitalise } from "../../narration/grammar.js";
import { assetPath } from "../../storage/assets.js";
import { type Account, accountsOf } from "./accounts.js";
import { Markup, markup } from "./markup.js";
import { type Remark, remarksOf } from "./remarks.js";
import { type Review, headlineOf, verdictOf } from "./review.js";
import { svgChart } from "./svg-chart.js";

/** `appendix` goes at the foot of the page. */
export function webPage(review: Review, appendix: Markup | "" = ""): string {
  const { name, character, fate, seed } = review;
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
${postMortemPart(review)}
<figure>${svgChart(review)}</figure>
<p class="key aside"><b class="meal">&#x25cf;</b> meal <b class="faint">&#x25bc;</b> faint <b>&#x250a;</b> new level <b class="wrong">&#x25cf;</b> mistake</p>
<div class="accounts">${accounts.map((account) => accountTable(account, largest))}</div>
<h2>${verdictOf(review)}</h2>
<ol class="findings">${remarksOf(review).map(remarkEntry)}</ol>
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

function accountTable({ title, total, entries }: Account, largest: number): Markup {
  const rows = entries.map(
    ([name, amount]) =>
      markup`<tr style="--share: ${Math.ceil((100 * amount) / largest)}%"><td>${name}</td><td>${amount}</td></tr>`,
  );
  return markup`<table><thead><tr><th>${title}</th><th>${total}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

/** The mistakes come first, so each one's number is that of its flag on the chart. */
function remarkEntry({ title, turn, cost, deed, advice }: Remark, index: number): Markup {
  const badge = cost === undefined ? "" : markup`<span class="badge">${index + 1}</span>`;
  return markup`<li id="remark-${index + 1}">${badge}
<h3>${title} <small>turn ${turn}${cost === undefined ? "" : `, cost ${cost}`}</small></h3>
<p>${deed}</p>${advice === undefined ? "" : markup`<p><b>Better:</b> ${advice}</p>`}</li>`;
}

/** The review for a pipe or a file: as text to read, and as one object. */
import { printable } from "../../base/text.js";
import { type Block, heading, layOut, prose, table } from "../../reference/page.js";
import { accountsOf } from "./accounts.js";
import { type Stroke, chanceLines, marksOf, satiationLines } from "./chart.js";
import { points, remarksOf } from "./findings.js";
import { type Review, headlineOf, unjudgedNote, verdictOf } from "./review.js";

export const TEXT_CHART = { width: 80, height: 12, ascii: true } as const;

export function blockLines(blocks: readonly Block[]): string[] {
  return layOut(blocks, TEXT_CHART.width).map(({ text }) => printable(text));
}

export function chartText(chart: readonly (readonly Stroke[])[]): string[] {
  return chart.map((line) => printable(line.map(({ text }) => text).join("")).trimEnd());
}

export function reportLines(review: Review): string[] {
  const { seed, curve, postMortem, first, last } = review;
  const death = postMortem
    ? [heading("Post-mortem"), prose(postMortem.summary), ...postMortem.causes.map(({ text }) => prose(text))]
    : [];
  const remarks = remarksOf(review).flatMap(({ title, turn, cost, drop, deed, advice }) => [
    heading(`Turn ${turn}: ${title}${drop === undefined ? "" : `, cost ${cost}, lost ${points(drop)}`}`),
    advice === undefined ? prose(deed) : prose(deed, "Better:", advice),
  ]);
  const accounts = accountsOf(review).map(({ title, total, entries }) =>
    table([title.padEnd(20), String(total)], entries),
  );
  return [
    printable(`${headlineOf(review)}, on seed ${seed}`),
    ...blockLines([prose(`${verdictOf(review)} ${unjudgedNote(review)}`.trim())]),
    "",
    ...chartText(chanceLines(curve, { ...TEXT_CHART, marks: marksOf(review, ["level"]) })),
    "",
    ...blockLines([...death, ...remarks, prose(`Satiation went from ${first[1]} to ${last[1]}.`)]),
    "",
    ...chartText(satiationLines(review, TEXT_CHART)),
    "",
    ...blockLines(accounts),
  ];
}

/** Other people's scripts read these names, so none may change. */
export function reportObject(review: Review): object {
  const { seed, name, character, outcome, cause, first, last, ledger, waste, postMortem } = review;
  const { curve, mistakes, badLuck, habits, unjudged, milestones } = review;
  return {
    seed,
    name,
    character,
    outcome,
    cause,
    turn: last[0],
    startSatiation: first[1],
    satiation: last[1],
    ledger,
    waste,
    curve,
    mistakes,
    badLuck,
    habits,
    unjudged,
    milestones,
    postMortem: postMortem && { summary: postMortem.summary, causes: postMortem.causes },
  };
}

/** The review for a pipe or a file: as text to read, and as one object. */
import { printable } from "../../base/text.js";
import { type Text, unstyled } from "../../drawing/text.js";
import { type Block, heading, plainText, prose, table } from "../../reference/page.js";
import { accountsOf } from "./accounts.js";
import { chanceLines, marksOf, satiationLines } from "./chart.js";
import { points, remarksOf } from "./findings.js";
import { type Review, headlineOf } from "./review.js";

export const TEXT_CHART = { width: 80, height: 12, ascii: true } as const;

/** With a blank line under it. */
export function chartText(chart: readonly Text[]): string[] {
  return [...chart.map((line) => printable(unstyled(line)).trimEnd()), ""];
}

export function postMortemBlocks({ summary, causes }: NonNullable<Review["postMortem"]>): Block[] {
  return [prose(summary), ...causes.map(({ text }) => prose(text))];
}

export function ledgerBlocks(review: Review): Block[] {
  return [
    prose(`Satiation went from ${review.startSatiation} to ${review.satiation}.`),
    ...accountsOf(review).map(({ title, total, entries }) => table([title.padEnd(20), `${total}`], entries)),
  ];
}

export function reportLines(review: Review): string[] {
  const { seed, verdict, curve, postMortem } = review;
  const death = postMortem === null ? [] : [heading("Post-mortem"), ...postMortemBlocks(postMortem)];
  const remarks = remarksOf(review).flatMap(({ title, turn, cost, drop, deed, advice }) => [
    heading(`Turn ${turn}: ${title}${drop === undefined ? "" : `, cost ${cost}, lost ${points(drop)}`}`),
    advice === undefined ? prose(deed) : prose(deed, "Better:", advice),
  ]);
  return [
    printable(`${headlineOf(review)}, on seed ${seed}`),
    plainText([prose(verdict)]),
    "",
    ...chartText(chanceLines(curve, { ...TEXT_CHART, marks: marksOf(review, ["level"]) })),
    plainText([...death, ...remarks, heading("Satiation")]),
    ...chartText(satiationLines(review, TEXT_CHART)),
    plainText(ledgerBlocks(review)),
  ];
}

/** The chart is left out, since it has a reading for every step. */
export function reportObject(review: Review): object {
  return { ...review, chart: undefined };
}

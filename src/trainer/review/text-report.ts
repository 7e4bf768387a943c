/** The review for a pipe or a file: as text to read, and as one object. */
import { printable } from "../../base/text.js";
import { type Block, heading, layOut, prose, table } from "../../reference/page.js";
import { accountsOf } from "./accounts.js";
import { type Stroke, chanceLines, marksOf, satiationLines } from "./chart.js";
import { points, remarksOf } from "./findings.js";
import { type Review, headlineOf, unjudgedNote, verdictOf } from "./review.js";

export const TEXT_CHART = { width: 80, height: 12, ascii: true } as const;

export function blockLines(blocks: readonly Block[], width: number = TEXT_CHART.width): string[] {
  return layOut(blocks, width).map(({ text }) => printable(text));
}

export function chartText(chart: readonly (readonly Stroke[])[]): string[] {
  return chart.map((line) => printable(line.map(({ text }) => text).join("")).trimEnd());
}

export function postMortemBlocks({ postMortem }: Review): Block[] {
  return postMortem
    ? [postMortem.summary, ...postMortem.causes.map(({ text }) => text)].map((text) => prose(text))
    : [];
}

export function ledgerBlocks(review: Review): Block[] {
  return [
    prose(`Satiation went from ${review.first[1]} to ${review.last[1]}.`),
    ...accountsOf(review).map(({ title, total, entries }) => table([title.padEnd(20), `${total}`], entries)),
  ];
}

export function reportLines(review: Review): string[] {
  const { seed, curve } = review;
  const remarks = remarksOf(review).flatMap(({ title, turn, cost, drop, deed, advice }) => [
    heading(`Turn ${turn}: ${title}${drop === undefined ? "" : `, cost ${cost}, lost ${points(drop)}`}`),
    advice === undefined ? prose(deed) : prose(deed, "Better:", advice),
  ]);
  return [
    printable(`${headlineOf(review)}, on seed ${seed}`),
    ...blockLines([prose(`${verdictOf(review)} ${unjudgedNote(review)}`.trim())]),
    "",
    ...chartText(chanceLines(curve, { ...TEXT_CHART, marks: marksOf(review, ["level"]) })),
    "",
    ...blockLines([
      ...(review.postMortem ? [heading("Post-mortem")] : []),
      ...postMortemBlocks(review),
      ...remarks,
      heading("Satiation"),
    ]),
    ...chartText(satiationLines(review, TEXT_CHART)),
    "",
    ...blockLines(ledgerBlocks(review)),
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

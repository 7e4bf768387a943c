/** The review for a pipe or a file: as text to read, and as one object. */
import { printable } from "../../base/text.js";
import { type Block, heading, layOut, prose, table } from "../../reference/page.js";
import { accountsOf } from "./accounts.js";
import { chartLines } from "./chart.js";
import { remarksOf } from "./remarks.js";
import { type Review, headlineOf, verdictOf } from "./review.js";

const WIDTH = 80;
const CHART_HEIGHT = 14;

export function reportLines(review: Review): string[] {
  const chart = chartLines(review, { width: WIDTH, height: CHART_HEIGHT, ascii: true });
  const drawn = chart.map((line) => line.map((stroke) => stroke.text).join(""));
  const blocks = [...accountBlocks(review), ...findingBlocks(review)];
  return [
    headlineOf(review),
    `Seed ${review.seed}. Satiation went from ${review.first[1]} to ${review.last[1]}.`,
    "",
    ...postMortemLines(review),
    ...drawn.map((line) => line.trimEnd()),
    "",
    ...layOut(blocks, WIDTH).map((line) => line.text),
  ].map(printable);
}

function postMortemLines({ postMortem }: Review): string[] {
  if (postMortem === null) return [];
  const causes = postMortem.causes.map(({ text }) => prose(text));
  return [
    ...layOut([heading("Post-mortem"), prose(postMortem.summary), ...causes], WIDTH).map(({ text }) => text),
    "",
  ];
}

function accountBlocks(review: Review): Block[] {
  return accountsOf(review).map(({ title, total, entries }) =>
    table([title.padEnd(20), String(total)], entries),
  );
}

function findingBlocks(review: Review): Block[] {
  return [
    prose(verdictOf(review)),
    ...remarksOf(review).flatMap(({ title, turn, cost, deed, advice }) => [
      heading(`Turn ${turn}: ${title}${cost === undefined ? "" : `, cost ${cost}`}`),
      advice === undefined ? prose(deed) : prose(deed, "Better:", advice),
    ]),
  ];
}

/** Other people's scripts read these names, so none may change. */
export function reportObject(review: Review): object {
  const { seed, name, character, outcome, cause, first, last, ledger, waste, mistakes, badLuck, milestones } =
    review;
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
    mistakes,
    badLuck,
    habits: review.habits,
    unjudged: review.unjudged,
    milestones,
    postMortem: review.postMortem && { summary: review.postMortem.summary, causes: review.postMortem.causes },
  };
}

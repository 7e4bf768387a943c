/** The review screen: the verdict, the chart, and the mistakes, each of which opens in the replay. */
import type { Canvas, Painter } from "../../drawing/canvas.js";
import {
  type Text,
  faint,
  ink,
  keyHints,
  strong,
  tabulate,
  widest,
  widthOf,
  wrap,
} from "../../drawing/text.js";
import type { Recording } from "../../recording/recording.js";
import { type Block, plainText } from "../../reference/page.js";
import { chanceLines, marksOf, satiationLines } from "../../trainer/review/chart.js";
import { KINDS, type Remark, remarksOf } from "../../trainer/review/findings.js";
import { type Review, headlineOf, reviewOf } from "../../trainer/review/review.js";
import { ledgerBlocks, postMortemBlocks } from "../../trainer/review/text-report.js";
import type { App } from "../app.js";
import type { Key } from "../kit/keys.js";
import { type Choice, KEY_COLUMNS, List } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import { rule } from "../kit/panel.js";
import { type ReplayOptions, showReplay } from "../replay/replay.js";
import { showAnalysis } from "./analysis.js";
import { PROSE_WIDTH } from "./briefing.js";

export interface ReviewOptions extends Pick<ReplayOptions, "play" | "marks"> {
  /** Opens the drill that has this id. */
  readonly practise?: (drill: string) => Promise<unknown>;
  /** More keys that close the review, with what they do. */
  readonly closers?: readonly (readonly [key: Key, does: string])[];
}

/** The least room for the list of findings, and for the words about one. */
const FINDING_ROWS = 8;
const WIDEST = 140;

/** Gives the key that closed it. */
export async function showReview(app: App, recording: Recording, options: ReviewOptions): Promise<Key> {
  const { terminal } = app;
  const { play, marks, practise, closers = [] } = options;
  const review = reviewOf(recording);
  const choices = choicesOf(review);
  const list = new List(choices);
  let ofSatiation = false;
  const paint: Painter = (grid) => drawReview(grid, review, choices, list, { ...options, ofSatiation });
  const footer = keyHints(["Enter", "the review"]);
  const page = (title: string, blocks: Block[], closer: Key): Promise<Key> => {
    const lines = plainText(blocks, PROSE_WIDTH).split("\n");
    return showPage(terminal, { title, lines, footer, behind: paint, closers: [closer] });
  };
  const postMortem = async (): Promise<unknown> =>
    review.postMortem && page("Post-mortem", postMortemBlocks(review.postMortem), "p");
  const watch = (position?: number, banner?: Text[]): Promise<void> =>
    showReplay(app, recording, { play, marks, position, banner });

  await postMortem();
  for (;;) {
    const key = await terminal.ask(paint);
    const remark = list.pointed?.value;
    if (key === "escape" || key === "q" || closers.some(([closer]) => closer === key)) return key;
    if (key === "enter" && remark === undefined) return key;
    if (key === "l") await page("Ledger", ledgerBlocks(review), "l");
    if (key === "c") ofSatiation = !ofSatiation;
    if (key === "p") await postMortem();
    if (key === "a") await showAnalysis(app, recording, { play, marks, watch });
    if (key === "w") await watch();
    if (key === "d" && remark?.kind !== undefined) await practise?.(KINDS[remark.kind].drill);
    if (list.handle(key) && remark !== undefined) await watch(remark.step, challengeOf(remark));
  }
}

function choicesOf(review: Review): Choice<Remark>[] {
  const remarks = remarksOf(review);
  const cells = ({ turn, title, kind, drop }: Remark): Text[] => [
    faint(`${turn}`),
    ink(kind === undefined ? "cyan" : "lightred", title),
    drop === undefined ? "" : `-${(drop * 100).toFixed(1)}%`,
  ];
  const lines = tabulate(remarks.map(cells), "rlr");
  return remarks.map((value, index) => ({ value, text: lines[index] ?? "", detail: detailOf(value) }));
}

function detailOf({ deed, advice }: Remark): Text[] {
  return advice === undefined ? [deed] : [deed, [strong("Better: ", "lightgreen"), advice]];
}

/** The replay keeps the answer back, so that the position can be tried as a puzzle. */
function challengeOf(remark: Remark): Text[] {
  const dare = remark.advice === undefined ? " to take over." : " to take over and do better.";
  return [
    [strong("What came next: ", "yellow"), remark.deed],
    ["Press ", ink("yellow", "t"), dare],
  ];
}

function drawReview(
  grid: Canvas,
  review: Review,
  choices: readonly Choice<Remark>[],
  list: List<Remark>,
  options: ReviewOptions & { readonly ofSatiation: boolean },
): void {
  const width = Math.min(WIDEST, grid.width - 2);
  const x = (grid.width - width) >> 1;
  const colour = review.mistakes.length === 0 ? "lightgreen" : "yellow";
  const head = [titleLine(review, width), ...wrap(strong(review.verdict, colour), width)];
  const height = grid.height - head.length - FINDING_ROWS - 2;
  const size = { width, height, ascii: grid.theme.ascii, cursor: list.pointed?.value.turn };
  const chart = options.ofSatiation
    ? satiationLines(review, size)
    : chanceLines(review.curve, { ...size, marks: marksOf(review, ["level", "faint"]) });
  const top = [...head, ...chart, rule(width)];
  const listWidth = widest(choices.map(({ text }) => text)) + KEY_COLUMNS;
  const below = { x, y: top.length, width: listWidth, height: grid.height - 1 - top.length };
  const beside = { ...below, x: x + listWidth + 2, width: width - listWidth - 2 };

  grid.writeLines({ x, y: 0, width, height: top.length }, top);
  list.draw(grid, below);
  grid.writeLines(
    beside,
    (list.pointed?.detail ?? []).flatMap((paragraph) => wrap(paragraph, beside.width)),
  );
  grid.write(x, grid.height - 1, footerOf(list.pointed?.value, options), width);
}

/** Part of a seed would name another dungeon, so it is shown whole or not at all. */
function titleLine(review: Review, width: number): Text {
  const headline = [strong("Review  ", "yellow"), strong(headlineOf(review))];
  const withSeed = [headline, faint(`  seed ${review.seed}`)];
  return widthOf(withSeed) <= width ? withSeed : headline;
}

function footerOf(remark: Remark | undefined, { practise, closers = [] }: ReviewOptions): Text {
  const keys: (readonly [Key, string])[] = remark === undefined ? [] : [["Enter", "go"]];
  if (practise !== undefined && remark?.kind !== undefined) keys.push(["d", "drill"]);
  keys.push(...closers, ["a", "analyse"], ["c", "chart"], ["l", "ledger"], ["w", "watch"]);
  return keyHints(...keys, ["Esc", "close"]);
}

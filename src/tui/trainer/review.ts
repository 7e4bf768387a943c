/** The review screen: the chart, the accounts, and the mistakes, each of which opens in the replay. */
import type { MistakeKind } from "../../advice/judgement.js";
import type { Recording } from "../../recording/recording.js";
import { type Account, accountsOf } from "../../trainer/review/accounts.js";
import { chartLines } from "../../trainer/review/chart.js";
import { type Finding, type FoundMistake, MISTAKE_TITLES } from "../../trainer/review/findings.js";
import { type Review, headlineOf, reviewOf, verdictOf } from "../../trainer/review/review.js";
import type { App } from "../app.js";
import type { Area, Grid, Painter } from "../kit/grid.js";
import type { Key } from "../kit/keys.js";
import { type Choice, List } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import { rule, widest } from "../kit/panel.js";
import { type Text, clip, faint, ink, keyHints, strong, tabulate, wrap } from "../kit/text.js";
import { type ReplayOptions, showReplay } from "../replay/replay.js";

export interface ReviewOptions extends Pick<ReplayOptions, "play" | "marks"> {
  /** Opens the drill for a kind of mistake. */
  readonly practise?: (kind: MistakeKind) => Promise<unknown>;
  /** More keys that close the review, with what they do. */
  readonly closers?: readonly (readonly [key: Key, does: string])[];
}

type Entry = FoundMistake | Finding;

/** The headline, the three accounts, the verdict and the keys. */
const FIXED_ROWS = 6;
const FINDING_ROWS = 6;
/** From this height up, the parts are set off by blank lines. */
const ROOMY = 30;
const WIDEST = 140;
const LIST_INDENT = 4;

/** Gives the key that closed it. */
export async function showReview(app: App, recording: Recording, options: ReviewOptions): Promise<Key> {
  const { terminal } = app;
  const { play, marks, practise, closers = [] } = options;
  const review = reviewOf(recording);
  const choices = choicesOf(review);
  const list = new List(choices);
  const paint: Painter = (grid) => drawReview(grid, review, choices, list, options);

  for (;;) {
    const key = await terminal.ask(paint);
    const entry = list.pointed?.value;
    if (key === "escape" || key === "q" || closers.some(([closer]) => closer === key)) return key;
    if (key === "enter" && entry === undefined) return key;
    if (key === "l") {
      await showPage(terminal, {
        title: "Ledger",
        lines: ledgerLines(review),
        behind: paint,
        closers: ["l"],
      });
    } else if (key === "w") {
      await showReplay(app, recording, { play, marks });
    } else if (key === "d" && entry !== undefined && "kind" in entry) {
      await practise?.(entry.kind);
    } else if (list.handle(key) && entry !== undefined) {
      await showReplay(app, recording, { play, marks, position: entry.step, banner: challengeOf(entry) });
    }
  }
}

function choicesOf({ mistakes, badLuck }: Review): Choice<Entry>[] {
  const entries: Entry[] = [...mistakes, ...badLuck];
  const cells = (entry: Entry): Text[] =>
    "kind" in entry
      ? [faint(`${entry.turn}`), ink("lightred", MISTAKE_TITLES[entry.kind]), `${-entry.cost}`]
      : [faint(`${entry.turn}`), ink("cyan", "Bad luck"), ""];
  const lines = tabulate(entries.map(cells), "rlr");
  return entries.map((value, index) => ({ value, text: lines[index] ?? "", detail: detailOf(value) }));
}

function detailOf(entry: Entry): Text[] {
  const deed = `Turn ${entry.turn}. ${entry.deed}`;
  if ("kind" in entry) return [deed, [strong("Better: ", "lightgreen"), entry.advice]];
  return [deed, ink("cyan", "It was a sound bet, and no mistake.")];
}

/** The replay keeps the answer back, so that the position can be tried as a puzzle. */
function challengeOf(entry: Entry): Text[] {
  const dare = "kind" in entry ? " to take over and do better." : " to take over.";
  return [
    [strong("What came next: ", "yellow"), entry.deed],
    ["Press ", ink("yellow", "t"), dare],
  ];
}

function drawReview(
  grid: Grid,
  review: Review,
  choices: readonly Choice<Entry>[],
  list: List<Entry>,
  options: ReviewOptions,
): void {
  const width = Math.min(WIDEST, grid.width - 2);
  const x = (grid.width - width) >> 1;
  const gap = grid.height >= ROOMY ? [""] : [];
  const height = grid.height - FIXED_ROWS - 3 * gap.length - (choices.length > 0 ? FINDING_ROWS : 0);
  const chart = chartLines(review, {
    width,
    height,
    ascii: grid.theme.ascii,
    cursor: list.pointed?.value.turn,
  });
  const verdict = strong(verdictOf(review), review.mistakes.length === 0 ? "lightgreen" : "yellow");
  const lines: Text[] = [
    [strong("Review  ", "yellow"), strong(headlineOf(review)), faint(`  seed ${review.seed}`)],
    ...gap,
    ...chart,
    ...gap,
    ...accountLines(accountsOf(review), width),
    ...gap,
    [rule(2), " ", verdict, " ", rule(width - verdict.text.length - 4)],
  ];
  grid.writeLines({ x, y: 0, width, height: grid.height - 1 }, lines);
  drawFindings(grid, { x, y: lines.length, width, height: grid.height - 1 - lines.length }, choices, list);
  grid.write(x, grid.height - 1, footerOf(list.pointed?.value, options), width);
}

function drawFindings(grid: Grid, area: Area, choices: readonly Choice<Entry>[], list: List<Entry>): void {
  const listWidth = widest(choices.map(({ text }) => text)) + LIST_INDENT;
  const beside = { ...area, x: area.x + listWidth + 3, width: area.width - listWidth - 3 };
  const detail = (list.pointed?.detail ?? []).flatMap((paragraph) => wrap(paragraph, beside.width));
  list.draw(grid, { ...area, width: listWidth });
  grid.writeLines(beside, detail);
}

function footerOf(entry: Entry | undefined, { practise, closers = [] }: ReviewOptions): Text {
  const drillable = practise !== undefined && entry !== undefined && "kind" in entry;
  return keyHints(
    ...(entry === undefined ? [] : [["Enter", "go there"] as const]),
    ...(drillable ? [["d", "drill it"] as const] : []),
    ...closers,
    ["l", "ledger"],
    ["w", "watch"],
    ["Esc", "close"],
  );
}

function accountLines(accounts: readonly Account[], width: number): Text[] {
  const heads = tabulate(
    accounts.map(({ title, total }) => [title, strong(`${total}`)]),
    "lr",
  );
  return accounts.map(({ entries }, index) => {
    const parts = entries.map(([name, amount]) => `${name.toLowerCase()} ${amount}`);
    return clip([heads[index] ?? "", faint(`  ${parts.join(", ")}`)], width);
  });
}

function ledgerLines(review: Review): Text[] {
  const rows = accountsOf(review).flatMap(({ title, total, entries }): Text[][] => [
    [strong(title), strong(`${total}`)],
    ...entries.map(([name, amount]) => [`  ${name}`, `${amount}`]),
  ]);
  const [first, last] = [review.first[1], review.last[1]];
  return [`Satiation went from ${first} to ${last}.`, "", ...tabulate(rows, "lr")];
}

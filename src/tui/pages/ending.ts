/** The last screen of a game. */
import { LEDGER_CAUSES } from "../../content/hunger.js";
import type { Canvas } from "../../drawing/canvas.js";
import {
  type Ink,
  type Text,
  clip,
  faint,
  ink,
  keyHints,
  strong,
  tabulate,
  wrap,
} from "../../drawing/text.js";
import type { Summary } from "../../engine/summary-shape.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { ledgerCauseName, outcomeName, placeName } from "../../narration/names.js";
import { signed } from "../../narration/numbers.js";
import { storyOf } from "../../narration/story.js";
import type { Results } from "../../saves/results.js";
import type { GameScreen, Playable } from "../game/game-screen.js";
import type { Key } from "../kit/keys.js";
import { widest } from "../kit/panel.js";

const EMPTY_BOWL = String.raw`
  .----------------.
 (      .     .     )
 |'----------------'|
  \                /
   '-.__________.-'
`;

const COMB = String.raw`
     __    __
  __/  \__/  \__
 /  \__/##\__/  \
 \__/##\__/##\__/
 /  \__/##\__/  \
 \__/  \__/  \__/
`;

const ONWARD: readonly Key[] = ["enter", "space", "escape"];
const LEDGER_LINES = 4;
const TEXT_WIDTH = 72;

/** First the map as it was left, so that the player can see what happened, and then the reckoning. */
export async function showEnding(screen: GameScreen, game: Playable): Promise<void> {
  const until = async (draw: (grid: Canvas) => void): Promise<void> => {
    while (!ONWARD.includes(await screen.terminal.ask(draw)));
  };
  if (screen.view.outcome !== "quit") {
    screen.log.add(screen.view.turn, keyHints(["Enter", "goes on"]));
    await until(screen.paint);
  }
  const summary = game.engine.summary();
  const story = storyOf(screen.view.story(), summary).join(" ");
  await until((grid) => drawEnding(grid, game, summary, story));
}

function drawEnding(grid: Canvas, { frame, results }: Playable, summary: Summary, story: string): void {
  const { outcome, cause, place, turn, kills, level, seed } = summary;
  const won = outcome === "won";
  const colour: Ink = won ? "yellow" : "lightred";
  const art = (won ? COMB : EMPTY_BOWL).split("\n").slice(1);
  const width = Math.min(TEXT_WIDTH, grid.width);
  const head: Text[][] = [
    [strong(won ? "The famine is over" : capitalise(outcomeName(outcome, cause)), colour)],
    [
      [
        strong(clip(frame.name, 30) === frame.name ? frame.name : "You"),
        `, ${frame.title} of level ${level}`,
      ],
    ],
    [
      `${won ? "took the Queen's Comb" : `on ${placeName(place)},`} after ${counted(turn, "turn")} and ${counted(kills, "kill")}`,
    ],
    [standing(results, seed), ""],
  ];
  const foot: Text[][] = [
    ledgerLines(summary),
    ["", ...wrap(keepsake(results), width)],
    [keyHints(["Enter", "goes on to the review"])],
  ];
  // Where the window is short, the picture goes first, and then the story's beginning.
  const room = grid.height - head.flat().length - foot.flat().length;
  const tale = story === "" ? [] : [...wrap(story, width), ""].slice(-room);
  const picture =
    tale.length + art.length <= room ? art.map((line) => ink(won ? "yellow" : "darkgrey", line)) : [];
  const blocks = [picture, ...head, tale, ...foot];
  let y = Math.max(0, (grid.height - blocks.flat().length) >> 1);
  for (const lines of blocks) {
    const x = Math.max(0, (grid.width - widest(lines)) >> 1);
    grid.writeLines({ x, y, width: grid.width - x, height: lines.length }, lines);
    y += lines.length;
  }
}

function standing(results: Results | null, seed: string): Text {
  const points = results ? `${counted(results.score.points, "point")}, ` : "";
  const rank = results?.rank ? `number ${results.rank} in your scores, ` : "";
  const retry = results?.score.retry ? ", not your first try" : "";
  return faint(capitalise(`${points}${rank}seed ${seed}${retry}`));
}

function keepsake(results: Results | null): Text {
  if (results?.problem) return ink("lightred", results.problem);
  return results?.morgue ? faint(results.morgue) : "";
}

/** The largest gains beside the largest costs. */
function ledgerLines({ ledger, wasted, faints }: Summary): Text[] {
  const entries = LEDGER_CAUSES.map((cause) => ({
    name: ledgerCauseName(cause, ledger[cause]),
    amount: ledger[cause] ?? 0,
  }));
  entries.sort((one, other) => Math.abs(other.amount) - Math.abs(one.amount));
  const gains = entries.filter(({ amount }) => amount > 0);
  const costs = entries.filter(({ amount }) => amount < 0);
  if (gains.length + costs.length === 0) return [];

  const cells = (entry: (typeof entries)[number] | undefined, colour: Ink): Text[] =>
    entry === undefined ? ["", ""] : [entry.name, ink(colour, signed(entry.amount))];
  const length = Math.min(LEDGER_LINES, Math.max(gains.length, costs.length));
  const rows = Array.from({ length }, (_, row) => [
    ...cells(gains[row], "green"),
    "  ",
    ...cells(costs[row], "brown"),
  ]);
  const headings = [strong(gains.length > 0 ? "Fed by" : "Never fed"), "", "", strong("Spent on"), ""];
  const totals = [faint("rot, overflow"), faint(`${wasted}`), "", faint("faints"), faint(`${faints.length}`)];
  return tabulate([headings, ...rows, totals], "lrllr");
}

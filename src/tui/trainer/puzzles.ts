/** One puzzle after another: a position, a choice, and the ranked answer. */
import { printable } from "../../base/text.js";
import type { Painter } from "../../drawing/canvas.js";
import { Camera } from "../../drawing/map.js";
import { drawPicture } from "../../drawing/picture.js";
import { type Text, faint, ink, keyHints, strong, wrap } from "../../drawing/text.js";
import { formatCommand } from "../../engine/commands/text.js";
import { startGame } from "../../engine/engine.js";
import type { View } from "../../engine/view/view.js";
import { percent } from "../../narration/numbers.js";
import { frameOf } from "../../picture/frame-of.js";
import { gainText } from "../../picture/worth.js";
import { layOut } from "../../reference/page.js";
import { utcDate } from "../../saves/daily.js";
import { startRecorded } from "../../saves/games.js";
import { ownPuzzles, shippedPuzzles } from "../../trainer/puzzles/collection.js";
import { type Puzzle, type PuzzleOption, asOffered } from "../../trainer/puzzles/puzzle.js";
import { nextPuzzle, puzzleRecordStore, withAnswer } from "../../trainer/puzzles/record.js";
import { recordBlocks } from "../../trainer/puzzles/record-page.js";
import type { App } from "../app.js";
import { playAndClose } from "../game/session.js";
import { type Choice, List, letterAt } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import { rule } from "../kit/panel.js";
import { optionTable } from "./analysis.js";
import { PROSE_WIDTH } from "./briefing.js";
import { allFacts, mainFacts } from "./puzzle-facts.js";

export async function showPuzzles(app: App, first?: Puzzle): Promise<void> {
  const puzzles = [...ownPuzzles().puzzles, ...shippedPuzzles()];
  const store = puzzleRecordStore();
  // Kept here too, so that puzzles go on in turn even where the record cannot be written.
  let record = store.read();
  const showRecord = (behind: Painter): Promise<unknown> => {
    const lines = layOut(recordBlocks(record, puzzles, utcDate()), PROSE_WIDTH).map(({ text }) => text);
    return showPage(app.terminal, { title: "Your record", lines, behind, closers: ["s"] });
  };

  for (let puzzle = first ?? nextPuzzle(record, puzzles, utcDate()); puzzle !== undefined;) {
    const posed = puzzle;
    const view = startGame(posed.scenario).view();
    const list = new List(choicesOf(posed, view, app.config.numbers));
    const paint = painterOf(app, posed, view, list, record.streak);
    const chosen = await askForAnswer(app, view, list, paint, showRecord);
    if (chosen === null) return;

    const right = chosen === posed.options[0];
    record = withAnswer(record, posed, right, utcDate());
    store.update((kept) => withAnswer(kept, posed, right, utcDate()));
    const notes =
      store.problem === null ? [] : [ink("lightred", `Your record was not kept. ${store.problem}`)];
    if (!(await showAnswer(app, posed, [...answerLines(posed, chosen), ...notes], paint, showRecord))) return;
    puzzle = nextPuzzle(record, puzzles, utcDate());
  }
}

type ShowRecord = (behind: Painter) => Promise<unknown>;

async function askForAnswer(
  { terminal, config }: App,
  view: View,
  list: List<PuzzleOption>,
  paint: Painter,
  showRecord: ShowRecord,
): Promise<PuzzleOption | null> {
  for (;;) {
    const key = await terminal.ask(paint);
    if (key === "escape" || key === "q") return null;
    if (key === "s") await showRecord(paint);
    if (key === "i") {
      const lines = allFacts(view, config.numbers).flatMap((paragraph) => wrap(paragraph, PROSE_WIDTH));
      await showPage(terminal, { title: "What you know", lines, behind: paint, closers: ["i"] });
    }
    const picked = list.handle(key);
    if (picked !== undefined) return picked.value;
  }
}

/** True if the player wants another. */
async function showAnswer(
  app: App,
  puzzle: Puzzle,
  lines: Text[],
  behind: Painter,
  showRecord: ShowRecord,
): Promise<boolean> {
  const footer = keyHints(["Enter", "next"], ["p", "play it out"], ["s", "your record"], ["Esc", "leave"]);
  for (;;) {
    const key = await showPage(app.terminal, {
      title: `Puzzle ${printable(puzzle.id)}`,
      lines,
      footer,
      behind,
      closers: ["p", "s"],
    });
    if (key === "s") await showRecord(behind);
    else if (key === "p")
      await playAndClose(app, startRecorded(puzzle.scenario, { drill: "puzzle" }), { tips: false });
    else return key === "enter";
  }
}

function answerLines({ options, reason, horizon }: Puzzle, chosen: PuzzleOption): Text[] {
  const ranked = options.filter((option) => "chance" in option);
  const verdict =
    chosen === options[0]
      ? strong("Right.", "lightgreen")
      : [strong("Not the best.", "lightred"), " This one will come back on another day."];
  const ranking =
    ranked.length > 0
      ? [
          ...optionTable(ranked, chosen.command),
          faint(`Each was played out for ${horizon} turns by the careful bot.`),
        ]
      : options.map(({ label }, index) => `${index + 1}. ${printable(label)}`);
  return ["", verdict, "", ...wrap(printable(reason), PROSE_WIDTH), "", ...ranking, ""];
}

/** A meal has the figures that the eat menu would show. */
function choicesOf(puzzle: Puzzle, view: View, numbers: boolean): Choice<PuzzleOption>[] {
  const situation = view.food();
  return asOffered(puzzle).map((value, index) => {
    const meal = situation.meals.find(({ command }) => formatCommand(command) === value.command);
    const figures = numbers && meal ? `  ${gainText(situation, meal)}, ${percent(meal.odds.safe)} safe` : "";
    return { value, key: letterAt(index), text: [printable(value.label), faint(figures)] };
  });
}

function painterOf(
  { config }: App,
  puzzle: Puzzle,
  view: View,
  list: List<PuzzleOption>,
  streak: number,
): Painter {
  const log = mainFacts(view, puzzle, config.numbers);
  const picture = {
    frame: frameOf(view, view.food()),
    camera: new Camera(),
    log,
    unread: log.length,
    numbers: config.numbers,
  };
  const rows = puzzle.options.length;
  const footer = keyHints(["Enter", "choose"], ["i", "look closer"], ["s", "your record"], ["Esc", "leave"]);
  return (grid) => {
    const top = grid.height - rows - 2;
    drawPicture(grid, picture, { x: 0, y: 0, width: grid.width, height: top });
    grid.write(0, top, rule(grid.width));
    grid.write(1, top, strong(" What now? ", "yellow"));
    grid.writeRight(grid.width - 1, top, faint(` Puzzle ${printable(puzzle.id)}, streak ${streak} `));
    list.draw(grid, { x: 0, y: top + 1, width: grid.width, height: rows });
    grid.write(0, grid.height - 1, footer);
  };
}

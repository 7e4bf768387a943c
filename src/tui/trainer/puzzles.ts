/** One puzzle after another: a position, a choice, and the ranked answer. */
import { printable } from "../../base/text.js";
import type { Painter } from "../../drawing/canvas.js";
import { Camera } from "../../drawing/map.js";
import { drawPicture } from "../../drawing/picture.js";
import { type Text, faint, ink, keyHints, strong } from "../../drawing/text.js";
import { formatCommand } from "../../engine/commands/text.js";
import { startGame } from "../../engine/engine.js";
import type { View } from "../../engine/view/view.js";
import { percent } from "../../narration/numbers.js";
import { frameOf } from "../../picture/frame-of.js";
import { gainText } from "../../picture/worth.js";
import { utcDate } from "../../base/daily.js";
import { startRecorded } from "../../saves/games.js";
import { allPuzzles } from "../../trainer/puzzles/collection.js";
import { type Puzzle, type PuzzleOption, asOffered } from "../../trainer/puzzles/puzzle.js";
import { nextPuzzle, puzzleRecordStore, withAnswer } from "../../trainer/puzzles/record.js";
import type { App } from "../app.js";
import { playAndClose } from "../game/session.js";
import { type Choice, List, letterAt } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import { rule } from "../kit/panel.js";
import { PROSE_WIDTH } from "./briefing.js";
import { showProgress } from "./progress.js";
import { factsAbout } from "./puzzle-facts.js";

const FACTS_UNDER_THE_MAP = 2;

export async function showPuzzles(app: App, first?: Puzzle): Promise<void> {
  const { puzzles } = allPuzzles();
  const store = puzzleRecordStore();
  // Kept here too, so that puzzles go on in turn even where the record cannot be written.
  let record = store.read();
  let puzzle = first ?? nextPuzzle(record, puzzles, utcDate());
  let isSecond = false;

  while (puzzle !== undefined) {
    const posed = puzzle;
    const answer = await pose(app, posed, isSecond, record.streak);
    if (answer === null) return;

    const { right, paint } = answer;
    record = withAnswer(record, posed, right, utcDate());
    store.update((kept) => withAnswer(kept, posed, right, utcDate()));
    const notes =
      store.problem === null ? [] : [ink("lightred", `Your record was not kept. ${store.problem}`)];
    if (!(await showAnswer(app, posed, [...answerLines(posed, right, isSecond), ...notes], paint))) return;
    const twin: Puzzle | undefined = isSecond ? undefined : puzzles.find(({ id }) => id === posed.twin);
    isSecond = twin !== undefined;
    puzzle = twin ?? nextPuzzle(record, puzzles, utcDate());
  }
}

/** Null if the player leaves without choosing. */
async function pose(
  app: App,
  puzzle: Puzzle,
  isSecond: boolean,
  streak: number,
): Promise<{ right: boolean; paint: Painter } | null> {
  const { numbers } = app.config;
  const view = startGame(puzzle.scenario).view();
  const list = new List(choicesOf(puzzle, view, numbers), null);
  const facts = factsAbout(view, numbers);
  const known = { title: "What you know", lines: facts, width: PROSE_WIDTH };
  const log = facts.slice(0, FACTS_UNDER_THE_MAP);
  const picture = {
    frame: frameOf(view, view.food()),
    camera: new Camera(),
    log,
    unread: log.length,
    numbers,
  };
  const question = isSecond ? "Its twin: one thing differs. What now?" : "What now?";
  const footer = keyHints(["Enter", "choose"], ["i", "look closer"], ["s", "progress"], ["Esc", "leave"]);
  const paint: Painter = (grid) => {
    const rows = puzzle.options.length;
    const top = grid.height - rows - 2;
    drawPicture(grid, picture, { x: 0, y: 0, width: grid.width, height: top });
    grid.write(0, top, rule(grid.width));
    grid.write(1, top, strong(` ${question} `, "yellow"));
    grid.writeRight(grid.width - 1, top, faint(` Puzzle ${printable(puzzle.id)}, streak ${streak} `));
    list.draw(grid, { x: 0, y: top + 1, width: grid.width, height: rows });
    grid.write(0, grid.height - 1, footer);
  };

  for (;;) {
    const key = await app.terminal.ask(paint);
    if (key === "escape" || key === "q") return null;
    if (key === "s") await showProgress(app, paint);
    if (key === "i") await showPage(app.terminal, { ...known, behind: paint, closers: ["i"] });
    const picked = list.handle(key);
    if (picked !== undefined) return { right: picked.value === puzzle.options[0], paint };
  }
}

/** True if the player wants another. */
async function showAnswer(
  app: App,
  { id, scenario }: Puzzle,
  lines: Text[],
  behind: Painter,
): Promise<boolean> {
  const footer = keyHints(["Enter", "next"], ["p", "play it out"], ["s", "progress"], ["Esc", "leave"]);
  const page = {
    title: `Puzzle ${printable(id)}`,
    lines,
    width: PROSE_WIDTH,
    footer,
    behind,
    closers: ["p", "s"],
  };
  for (;;) {
    const key = await showPage(app.terminal, page);
    if (key === "s") await showProgress(app, behind);
    else if (key === "p")
      await playAndClose(app, startRecorded(scenario, { drill: "puzzle" }), { tips: false });
    else return key === "enter";
  }
}

/** The lesson would give the twin's answer away, so it waits until both have been tried. */
function answerLines({ options, reason, lesson }: Puzzle, right: boolean, isSecond: boolean): Text[] {
  const paragraphs = [
    right
      ? strong("Right.", "lightgreen")
      : [strong("Not the best.", "lightred"), " This one will come back on another day."],
    [strong("The answer: "), printable(options[0]?.label ?? "")],
    printable(reason),
    ...(isSecond && lesson !== undefined ? [[strong("What decides: ", "yellow"), lesson]] : []),
  ];
  return ["", ...paragraphs.flatMap((paragraph) => [paragraph, ""])];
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

/** The lists of recorded games, from which one is picked to continue, to watch or to review. */
import { utcDate } from "../../base/daily.js";
import { type Text, clip, faint, ink } from "../../drawing/text.js";
import { capitalise } from "../../narration/grammar.js";
import { readRecording } from "../../recording/read.js";
import type { Recording } from "../../recording/recording.js";
import { type Overview, readOverview } from "../../saves/overview.js";
import { type Unfinished, savedGames, unfinishedGames } from "../../saves/saved-games.js";
import { type Choice, choose, letterAt } from "../kit/menu.js";
import { explainingErrors, showPage } from "../kit/pager.js";
import type { Terminal } from "../kit/terminal.js";

/** Each game on a page has to be read, so a page is kept short. */
const PAGE = 10;
const NAME_WIDTH = 12;

const OUTCOMES: Readonly<Record<Overview["outcome"], Text>> = {
  playing: "unfinished",
  won: ink("lightgreen", "won"),
  dead: ink("lightred", "died"),
  quit: "gave up",
};

/** Gives the file of the game that was picked, if any. */
export async function chooseSave(terminal: Terminal): Promise<string | null> {
  const { value } = await picks(terminal, "Continue", (first, end) =>
    unfinishedGames(end).slice(first),
  ).next();
  return value;
}

export async function showRecordings(
  terminal: Terminal,
  title: string,
  open: (recording: Recording) => Promise<void>,
): Promise<void> {
  const gamesOf = (first: number, end: number): Unfinished[] =>
    savedGames({ drills: true })
      .slice(first, end)
      .map((saved) => ({ ...readOverview(saved), lock: null }));
  for await (const file of picks(terminal, title, gamesOf)) {
    await explainingErrors(terminal, { title: "It cannot be shown" }, () => open(readRecording(file)));
  }
}

/** The files that are picked, until the player backs out. `gamesOf` gives a stretch of the list, newest first. */
async function* picks(
  terminal: Terminal,
  title: string,
  gamesOf: (first: number, end: number) => Unfinished[],
): AsyncGenerator<string, null> {
  let first = 0;
  let start: string | undefined;
  for (;;) {
    const games = gamesOf(first, first + PAGE + 1);
    if (games.length === 0) {
      await showPage(terminal, { title, lines: ["Every game is recorded. Play one, and it will be here."] });
      return null;
    }
    const rows: Choice<string | number>[] = games.slice(0, PAGE).map(rowOf);
    if (games.length > PAGE) rows.push({ value: first + PAGE, key: ">", text: "Older games" });
    if (first > 0) rows.push({ value: first - PAGE, key: "<", text: "Newer games" });
    const picked = await choose(terminal, { title, rows, align: "lllllr", start });
    if (picked === null) return null;
    if (typeof picked === "number") first = picked;
    else yield (start = picked);
  }
}

function rowOf(game: Unfinished, index: number): Choice<string> {
  const row = { value: game.file, key: letterAt(index), text: faint(utcDate(game.modified)) };
  if ("problem" in game) return { ...row, cells: ["unreadable"], disabled: true, detail: [game.problem] };
  const { frame, outcome, header, lock, file } = game;
  const ending = header.drill === undefined ? OUTCOMES[outcome] : "drill";
  const kind = `${header.practice ? "practice " : ""}${header.drill === undefined ? "game" : `drill ${header.drill}`}`;
  return {
    ...row,
    cells: [
      clip(frame.name, NAME_WIDTH),
      frame.title,
      lock ? "locked" : ending,
      frame.place,
      `${frame.turn}`,
    ],
    detail: [lock ?? `${capitalise(kind)}, seed ${frame.seed}, to turn ${frame.turn}.`, faint(file)],
  };
}

/** The list of games that can be continued. */
import { clip, faint } from "../../drawing/text.js";
import { type Unfinished, unfinishedGames } from "../../saves/saved-games.js";
import { type Choice, choose, letterAt } from "../kit/menu.js";
import type { Terminal } from "../kit/terminal.js";

/** Each game on a page has to be read, so a page is kept short. */
const PAGE = 10;
const NAME_WIDTH = 20;

export function describeSave(game: Unfinished): string {
  const standing =
    "problem" in game
      ? "a save that cannot be read"
      : `${game.frame.title}, ${game.frame.place}, turn ${game.frame.turn}`;
  return game.lock === null ? standing : `locked: ${standing}`;
}

/** Gives the file of the game that was picked, if any. */
export async function chooseSave(terminal: Terminal): Promise<string | null> {
  let first = 0;
  for (;;) {
    const games = unfinishedGames(first + PAGE + 1).slice(first);
    const rows: Choice<string | number>[] = games.slice(0, PAGE).map(rowOf);
    if (games.length > PAGE) rows.push({ value: first + PAGE, key: ">", text: "Older games" });
    if (first > 0) rows.push({ value: first - PAGE, key: "<", text: "Newer games" });
    const picked = await choose(terminal, { title: "Continue", rows });
    if (typeof picked !== "number") return picked;
    first = picked;
  }
}

function rowOf(game: Unfinished, index: number): Choice<string> {
  const row = { value: game.file, key: letterAt(index) };
  if ("problem" in game) return { ...row, text: describeSave(game), disabled: true, detail: [game.problem] };
  return {
    ...row,
    text: [clip(game.frame.name, NAME_WIDTH), `, ${describeSave(game)}`],
    detail: [game.lock ?? faint(`Seed ${game.frame.seed}`)],
  };
}

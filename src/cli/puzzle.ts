/** `starveling puzzle [ID]`. */
import { commandLine } from "../base/command-line.js";
import { utcDate } from "../base/daily.js";
import { InputError } from "../base/input-error.js";
import { printable, quoted } from "../base/text.js";
import { characterTitle } from "../narration/names.js";
import { plainText, prose, table } from "../reference/page.js";
import { readProgress } from "../trainer/progress.js";
import { allPuzzles } from "../trainer/puzzles/collection.js";
import type { Puzzle } from "../trainer/puzzles/puzzle.js";
import { puzzleRecordStore, stateOf } from "../trainer/puzzles/record.js";
import { type OutputOptions, print, printJson, warn } from "./output.js";

interface PuzzleOptions extends OutputOptions {
  readonly list?: boolean;
}

export default async function puzzleCommand(id: string | undefined, options: PuzzleOptions): Promise<void> {
  const { list = false, json = false } = options;
  const { puzzles, problems } = allPuzzles();
  problems.forEach(warn);
  const puzzle = id === undefined ? undefined : findPuzzle(puzzles, id);
  if (json && !list && puzzle !== undefined) return printJson(puzzle);
  if (list || json) return listPuzzles(puzzle === undefined ? puzzles : [puzzle], json);

  const { withScreens } = await import("./screens.js");
  const { showPuzzles } = await import("../tui/trainer/puzzles.js");
  return withScreens(options, (app) => showPuzzles(app, puzzle));
}

function findPuzzle(puzzles: readonly Puzzle[], id: string): Puzzle {
  const puzzle = puzzles.find((each) => each.id === id.trim().toLowerCase());
  if (puzzle !== undefined) return puzzle;
  throw new InputError(`There is no puzzle ${quoted(id)}. "${commandLine("puzzle --list")}" shows them.`);
}

function listPuzzles(shown: readonly Puzzle[], json: boolean): void {
  const store = puzzleRecordStore();
  const record = store.read();
  if (store.problem !== null) warn(store.problem);
  const entries = shown.map((puzzle) => {
    const { id, diet, theme, scenario } = puzzle;
    const { species = "human", background = null } = scenario.player ?? {};
    return { id, species, background, diet, theme, state: stateOf(record, puzzle, utcDate()) };
  });
  if (json) return entries.forEach(printJson);
  const rows = entries.map(({ id, species, background, state }) => [
    printable(id),
    characterTitle(species, background),
    state,
  ]);
  const blocks = [
    table(["Id", "Character", "State"], rows),
    ...readProgress().blocks,
    prose(`Play the next with: ${commandLine("puzzle")}`),
  ];
  print(plainText(blocks));
}

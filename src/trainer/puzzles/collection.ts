/** The puzzles that come with the game, and those made from the player's own mistakes. */
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { documentOf } from "../../base/document.js";
import { InputError, attempt } from "../../base/input-error.js";
import { check } from "../../base/shapes.js";
import { startChecked } from "../../scenario/run.js";
import { assetPath } from "../../storage/assets.js";
import { Store } from "../../storage/store.js";
import { PUZZLE, type Puzzle } from "./puzzle.js";

export const PUZZLES_FILE = "puzzles.jsonl";

/** `npm run puzzles` makes them. */
export function shippedPuzzles(): Puzzle[] {
  const lines = readFileSync(assetPath(PUZZLES_FILE), "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line) as Puzzle);
}

/** Each holds a whole level, so the oldest make way. */
const MOST_KEPT = 30;

/** Newest first. The entries are checked one by one, so that a damaged one spoils no other. */
function ownPuzzleStore(): Store<readonly unknown[]> {
  return new Store<readonly unknown[]>("own-puzzles", 1, v.array(v.unknown()), []);
}

/** The player's own puzzles and then the game's, and a sentence for each thing that could not be read. */
export function allPuzzles(): { puzzles: Puzzle[]; problems: string[] } {
  const store = ownPuzzleStore();
  const entries = store.read().map(readEntry);
  const own = entries.flatMap((entry) => (entry instanceof InputError ? [] : entry));
  const problems = entries.filter((entry) => entry instanceof InputError).map(({ message }) => message);
  return {
    puzzles: [...own, ...shippedPuzzles()],
    problems: store.problem === null ? problems : [store.problem],
  };
}

/** A damaged entry stays as it is, for the player to mend. */
export function keepOwnPuzzles(made: readonly Puzzle[]): void {
  ownPuzzleStore().update((entries) => {
    let room = MOST_KEPT - made.length;
    const kept = entries.filter((entry, index) => {
      const puzzle = readEntry(entry, index);
      return puzzle instanceof InputError || (!made.some(({ id }) => id === puzzle.id) && room-- > 0);
    });
    return [...made, ...kept];
  });
}

function readEntry(entry: unknown, index: number): Puzzle | InputError {
  const document = documentOf(entry, `Puzzle ${index + 1} in own-puzzles.json is left out`);
  return attempt(() => {
    const puzzle = check(document, PUZZLE);
    startChecked(puzzle.scenario, (path, cause) => document.errorAt(["scenario", ...path], cause));
    return puzzle;
  });
}

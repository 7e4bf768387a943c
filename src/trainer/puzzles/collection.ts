/** The puzzles that come with the game, and those made from the player's own mistakes. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";
import { idsOf } from "../../content/basics.js";
import { SETUP_FIELDS } from "../../scenario/setup-shape.js";
import { assetPath } from "../../storage/assets.js";
import { Store } from "../../storage/store.js";
import { PUZZLE_DIETS, type Puzzle, THEMES } from "./puzzle.js";

export const PUZZLES_FILE = "puzzles.jsonl.gz";

export function shippedPuzzles(): Puzzle[] {
  const text = gunzipSync(readFileSync(assetPath(PUZZLES_FILE))).toString();
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Puzzle);
}

const OWN_PUZZLE = v.object({
  id: v.string(),
  theme: v.picklist(idsOf(THEMES)),
  diet: v.picklist(PUZZLE_DIETS),
  scenario: v.object({ ...SETUP_FIELDS, seed: v.string() }),
  options: v.pipe(v.array(v.object({ command: v.string(), label: v.string() })), v.minLength(2)),
  reason: v.string(),
});

/** Newest first. */
export function ownPuzzleStore(): Store<readonly Puzzle[]> {
  return new Store<readonly Puzzle[]>("own-puzzles", 1, v.array(OWN_PUZZLE), []);
}

/** The streak, the accuracy by theme and the mistakes that recur, as one page. */
import { MISTAKE_KINDS } from "../../advice/judgement.js";
import { idsOf } from "../../content/basics.js";
import { counted } from "../../narration/grammar.js";
import { percent } from "../../narration/numbers.js";
import { type Block, prose, table } from "../../reference/page.js";
import { REMEDIES } from "../drills/progress.js";
import { MISTAKE_TITLES } from "../review/findings.js";
import { type Puzzle, THEMES } from "./puzzle.js";
import { type PuzzleRecord, type PuzzleState, stateOf } from "./record.js";

export function recordBlocks(record: PuzzleRecord, puzzles: readonly Puzzle[], today: string): Block[] {
  const count = (state: PuzzleState): number =>
    puzzles.filter((puzzle) => stateOf(record, puzzle, today) === state).length;
  const themes = idsOf(THEMES).flatMap((theme) => {
    const accuracy = record.themes[theme];
    if (accuracy === undefined || accuracy.tries === 0) return [];
    return [
      [THEMES[theme], `${accuracy.right} of ${accuracy.tries}`, percent(accuracy.right / accuracy.tries)],
    ];
  });
  const recurring = MISTAKE_KINDS.map((kind) => ({ kind, games: record.mistakes[kind] ?? 0 }))
    .filter(({ games }) => games > 1)
    .sort((one, other) => other.games - one.games)
    .map(({ kind, games }) => [MISTAKE_TITLES[kind], counted(games, "game"), REMEDIES[kind]]);
  return [
    prose(
      `Your streak is ${record.streak}, and your best ${record.bestStreak}.`,
      `You have solved ${count("solved")} of ${puzzles.length}, with ${count("due") + count("missed")} to come back.`,
    ),
    ...(themes.length === 0 ? [] : [table(["Where the answer was", "Right", "Accuracy"], themes)]),
    recurring.length === 0
      ? prose("No kind of mistake has come up in more than one of your games.")
      : table(["Mistakes that recur", "In", "Drill"], recurring),
  ];
}

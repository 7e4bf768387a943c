/** How the player has done at puzzles and in games, and which puzzle comes next. */
import * as v from "valibot";
import { whole } from "../../base/shapes.js";
import { Store } from "../../storage/store.js";
import type { Puzzle } from "./puzzle.js";

const RECENT_GAMES = 20;
const COUNT = whole(0, Number.MAX_SAFE_INTEGER);

const RECORD = v.object({
  streak: COUNT,
  bestStreak: COUNT,
  /** `missedOn` is the date of the last try, if that was wrong. */
  puzzles: v.record(v.string(), v.object({ tries: COUNT, missedOn: v.nullable(v.string()) })),
  themes: v.record(v.string(), v.object({ tries: COUNT, right: COUNT })),
  /** How many of the player's games have had each kind of mistake. */
  mistakes: v.record(v.string(), COUNT),
  /** For each recent game, oldest first, the chance of winning that each kind of mistake lost. */
  games: v.optional(v.array(v.record(v.string(), v.number())), []),
});
export type PuzzleRecord = v.InferOutput<typeof RECORD>;

export const NO_RECORD: PuzzleRecord = {
  streak: 0,
  bestStreak: 0,
  puzzles: {},
  themes: {},
  mistakes: {},
  games: [],
};

export function puzzleRecordStore(): Store<PuzzleRecord> {
  return new Store<PuzzleRecord>("puzzles", 1, RECORD, NO_RECORD);
}

/** Dates are as `2030-01-31`, so that they sort as text. */
export function withAnswer(
  record: PuzzleRecord,
  { id, theme }: Puzzle,
  right: boolean,
  today: string,
): PuzzleRecord {
  const streak = right ? record.streak + 1 : 0;
  const accuracy = record.themes[theme] ?? { tries: 0, right: 0 };
  return {
    ...record,
    streak,
    bestStreak: Math.max(streak, record.bestStreak),
    puzzles: {
      ...record.puzzles,
      [id]: { tries: (record.puzzles[id]?.tries ?? 0) + 1, missedOn: right ? null : today },
    },
    themes: {
      ...record.themes,
      [theme]: { tries: accuracy.tries + 1, right: accuracy.right + Number(right) },
    },
  };
}

export function withGame(record: PuzzleRecord, drops: Readonly<Record<string, number>>): PuzzleRecord {
  const counts = Object.keys(drops).map((kind) => [kind, (record.mistakes[kind] ?? 0) + 1] as const);
  const mistakes = { ...record.mistakes, ...Object.fromEntries(counts) };
  return { ...record, mistakes, games: [...record.games, drops].slice(-RECENT_GAMES) };
}

export type PuzzleState = "due" | "new" | "solved" | "missed";

/** One that was missed is `missed` for the rest of that day, and then `due`. */
export function stateOf(record: PuzzleRecord, { id }: Puzzle, today: string): PuzzleState {
  const tried = record.puzzles[id];
  if (tried === undefined) return "new";
  if (tried.missedOn === null) return "solved";
  return tried.missedOn < today ? "due" : "missed";
}

const URGENCY: readonly PuzzleState[] = ["due", "new", "solved", "missed"];

/** One that is due, or else the first that is new, or else the least practised. */
export function nextPuzzle(
  record: PuzzleRecord,
  puzzles: readonly Puzzle[],
  today: string,
): Puzzle | undefined {
  const urgency = (puzzle: Puzzle): number => URGENCY.indexOf(stateOf(record, puzzle, today));
  const tries = ({ id }: Puzzle): number => record.puzzles[id]?.tries ?? 0;
  return puzzles.toSorted((one, other) => urgency(one) - urgency(other) || tries(one) - tries(other))[0];
}

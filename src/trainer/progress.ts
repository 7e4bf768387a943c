/** How the player is getting on: the mistakes that cost most, whether they are getting rarer, and what to practise. */
import { sum } from "simple-statistics";
import { MISTAKE_KINDS, type MistakeKind } from "../advice/mistakes.js";
import { idsOf } from "../content/basics.js";
import { counted } from "../narration/grammar.js";
import { percent } from "../narration/numbers.js";
import { type Block, prose, table } from "../reference/page.js";
import { utcDate } from "../base/daily.js";
import { type DrillFile, coverOf, findDrill, shippedDrills } from "./drills/catalogue.js";
import { type DrillStandings, nextDrill, starsStore } from "./drills/stars.js";
import { allPuzzles } from "./puzzles/collection.js";
import { type Puzzle, THEMES } from "./puzzles/puzzle.js";
import { type PuzzleRecord, type PuzzleState, puzzleRecordStore, stateOf } from "./puzzles/record.js";
import { KINDS, points } from "./review/findings.js";

/** With fewer games than this, a change is as likely to be luck. */
const LEAST_FOR_A_TREND = 4;
const MOST_KINDS = 6;
const TRENDS = ["rarer", "no change", "commoner"] as const;

interface Weakness {
  readonly kind: MistakeKind;
  /** The chance of winning that it has lost in each recent game, on average. */
  readonly drop: number;
  /** How many games it has ever come up in. */
  readonly games: number;
  readonly trend: (typeof TRENDS)[number] | "too soon";
}

/** Costliest first. The trend sets the later half of the recent games against the earlier. */
export function weaknessesOf({ games, mistakes }: PuzzleRecord): Weakness[] {
  const half = games.length >> 1;
  return MISTAKE_KINDS.map((kind): Weakness => {
    const times = (some: typeof games): number => some.filter((game) => kind in game).length;
    const change = times(games.slice(-half)) - times(games.slice(0, half));
    const trend = TRENDS[Math.sign(change) + 1] ?? "no change";
    return {
      kind,
      drop: sum(games.map((game) => game[kind] ?? 0)) / Math.max(1, games.length),
      games: mistakes[kind] ?? 0,
      trend: games.length < LEAST_FOR_A_TREND ? "too soon" : trend,
    };
  })
    .filter((weakness) => weakness.games > 0)
    .sort((one, other) => other.drop - one.drop || other.games - one.games);
}

/** The drill for the costliest mistake that is not already getting rarer, or else the next in the course. */
export function drillToPractise(record: PuzzleRecord, standings: DrillStandings): DrillFile {
  const weakness = weaknessesOf(record).find(({ trend }) => trend !== "rarer");
  return findDrill(weakness ? KINDS[weakness.kind].drill : (nextDrill(standings, shippedDrills())?.id ?? ""));
}

/** The page, from the files in the data folder, with a sentence for each that cannot be read. */
export function readProgress(): { blocks: Block[]; next: DrillFile } {
  const [records, stars] = [puzzleRecordStore(), starsStore()];
  const { puzzles, problems } = allPuzzles();
  const record = records.read();
  const next = drillToPractise(record, stars.read());
  const notes = [records.problem, stars.problem, ...problems].filter((problem) => problem !== null);
  return {
    blocks: [...progressBlocks(record, next, puzzles, utcDate()), ...notes.map((note) => prose(note))],
    next,
  };
}

export function progressBlocks(
  record: PuzzleRecord,
  next: DrillFile,
  puzzles: readonly Puzzle[],
  today: string,
): Block[] {
  const weaknesses = weaknessesOf(record)
    .slice(0, MOST_KINDS)
    .map(({ kind, drop, games, trend }) => [
      KINDS[kind].title,
      drop === 0 ? "" : points(drop),
      counted(games, "game"),
      trend,
    ]);
  const count = (state: PuzzleState): number =>
    puzzles.filter((puzzle) => stateOf(record, puzzle, today) === state).length;
  const themes = idsOf(THEMES).flatMap((theme) => {
    const { right = 0, tries = 0 } = record.themes[theme] ?? {};
    return tries === 0 ? [] : [[THEMES[theme], `${right} of ${tries}`, percent(right / tries)]];
  });
  return [
    weaknesses.length === 0
      ? prose("The review has found no mistake in a game that you have finished.")
      : table(["Mistake", "Chance lost a game", "Seen in", "Lately"], weaknesses),
    prose(`Practise next: the drill "${coverOf(next).title}" (${next.id}).`),
    prose(
      `Your streak is ${record.streak}, and your best ${record.bestStreak}.`,
      `You have solved ${count("solved")} of ${puzzles.length} puzzles, with ${count("due") + count("missed")} to come back.`,
    ),
    ...(themes.length === 0 ? [] : [table(["Puzzles", "Right", "Accuracy"], themes)]),
  ];
}

/** What a finished game leaves behind: a line in the high scores, and a morgue file. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, attempt } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { printable } from "../base/text.js";
import type { Summary } from "../engine/summary-shape.js";
import { outcomeName } from "../narration/names.js";
import type { Marks } from "../recording/format.js";
import { readBytes } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { writeWhole } from "../storage/write.js";
import { type FinishedGame, isMorgueOf, morgueText } from "./morgue-text.js";
import { stemOf } from "./gzip.js";
import { type Score, addScore, readScores } from "./scores.js";

export interface Results {
  readonly score: Score;
  /** Its place in the high scores, from 1. Null for a game that does not count. */
  readonly rank: number | null;
  /** False if it counts, and its score could not be written. */
  readonly scored: boolean;
  /** The morgue file. A drill and a bot's game leave none. */
  readonly morgue: string | null;
  /** Why one of them could not be written. */
  readonly problem: string | null;
}

/** Enough to tell one finished game from another. */
type Identity = Pick<Score, "file" | "seed" | "turn">;

/** Any win beats any loss, and a quicker win beats a slower one. */
const POINTS = { perDepth: 500, perLevel: 200, perKill: 10, win: 20_000, perTurnUnder: 20_000 } as const;

export function earnsScore({ practice, drill, scenario, bot }: Marks): boolean {
  return !practice && [drill, scenario, bot].every((mark) => mark === undefined);
}

/** Writes what it can of the two. `again` is for a game that may have one of them already. */
export function writeResults(game: FinishedGame, { again }: { readonly again: boolean }): Results {
  const { drill, bot } = game.header;
  const earned = scoreOf(game);
  const entry = earnsScore(game.header) ? attempt(() => enter(earned, again)) : null;
  const { score, rank } =
    entry === null || entry instanceof InputError ? { score: earned, rank: null } : entry;
  const leaveMorgue = (): string => (again ? morgueOf(score) : null) ?? writeMorgue(game, score);
  const morgue = drill === undefined && bot === undefined ? attempt(leaveMorgue) : null;
  const error = [entry, morgue].find((each) => each instanceof InputError);
  return {
    score,
    rank,
    scored: !(entry instanceof InputError),
    morgue: morgue instanceof InputError ? null : morgue,
    problem: error === undefined ? null : `${error.message} It is tried again at the next start.`,
  };
}

function scoreOf({ engine, header, frame: { name, title, place }, file, date }: FinishedGame): Score {
  const summary = engine.summary();
  const { level, turn, outcome, seed } = summary;
  const fate = outcomeName(outcome, summary.cause);
  const kept = { date, file: resolve(file), ...(header.retry && { retry: true }) };
  return { points: pointsOf(summary), name, title, level, place, turn, outcome, fate, seed, ...kept };
}

function pointsOf({ depth, level, kills, outcome, turn }: Summary): number {
  const earned = (depth - 1) * POINTS.perDepth + (level - 1) * POINTS.perLevel + kills * POINTS.perKill;
  return outcome === "won" ? earned + POINTS.win + Math.max(0, POINTS.perTurnUnder - turn) : earned;
}

/** The score is read back, since the list decides whether a daily game was a first try. */
function enter(earned: Score, again: boolean): { readonly score: Score; readonly rank: number } {
  const isIt = (entered: Score): boolean => isSameResult(entered, earned);
  if (!again || !readScores().some(isIt)) addScore(earned);
  const scores = readScores();
  const index = scores.findLastIndex(isIt);
  return { score: { ...earned, ...scores[index], file: earned.file }, rank: index + 1 };
}

/** The files are not compared, so that a recording which was renamed or copied does not score twice. */
function isSameResult(entered: Score, earned: Score): boolean {
  const keys = ["seed", "name", "title", "turn", "points", "outcome"] as const;
  return keys.every((key) => String(entered[key]) === printable(String(earned[key])));
}

/** The morgue files of all the games whose recordings have had this name. */
export function morguesNamedAfter(recording: string): string[] {
  const files: string[] = [];
  while (existsSync(morguePath(recording, files.length))) files.push(morguePath(recording, files.length));
  return files;
}

export function morgueOf(game: Identity): string | null {
  const isIts = (file: string): boolean => isMorgueOf(readBytes(file, LIMITS.documentBytes).toString(), game);
  return morguesNamedAfter(game.file).find(isIts) ?? null;
}

function writeMorgue(game: FinishedGame, score: Score): string {
  const file = morguePath(game.file, morguesNamedAfter(game.file).length);
  writeWhole(file, morgueText(game, score));
  return file;
}

function morguePath(recording: string, earlier: number): string {
  return dataPath("morgue", `${stemOf(recording)}${earlier === 0 ? "" : `-${earlier + 1}`}.txt`);
}

/** The high scores: one line for each finished game, only ever appended, so that two games cannot clash. */
import { appendFileSync, existsSync } from "node:fs";
import * as v from "valibot";
import { LIMITS } from "../base/limits.js";
import { jsonLine, printable } from "../base/text.js";
import { decodeText } from "../storage/encoding.js";
import { cannotWrite, makeFolderFor, readBytes } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { dateOfDaily } from "../base/daily.js";

const SCORES_VERSION = 1;

const words = v.pipe(v.string(), v.transform(printable));

const SCORE = v.object({
  version: v.literal(SCORES_VERSION),
  points: v.number(),
  name: words,
  /** Such as "Hill Orc Fighter". */
  title: words,
  level: v.number(),
  place: words,
  turn: v.number(),
  outcome: words,
  /** Such as "starved to death". */
  fate: words,
  seed: words,
  /** In UTC, as YYYY-MM-DD. */
  date: words,
  /** The recording. */
  file: v.string(),
  /** It was not the first try at a daily seed. */
  retry: v.optional(v.boolean()),
});

export type Score = Omit<v.InferOutput<typeof SCORE>, "version">;

function scoresFile(): string {
  return dataPath("scores.jsonl");
}

function readText(): string {
  return existsSync(scoresFile()) ? decodeText(readBytes(scoresFile(), LIMITS.recordingBytes)) : "";
}

/** Throws an InputError if the file cannot be written. */
export function addScore(score: Score): void {
  const afterTornLine = /[^\n]$/.test(readText().slice(-1)) ? "\n" : "";
  try {
    makeFolderFor(scoresFile());
    appendFileSync(scoresFile(), `${afterTornLine}${jsonLine({ version: SCORES_VERSION, ...score })}\n`);
  } catch (error) {
    throw cannotWrite(scoresFile(), error);
  }
}

/** Best first. A torn line, or one from a newer release, is passed over. */
export function readScores(): Score[] {
  const scores = readText()
    .split("\n")
    .flatMap((line) => {
      try {
        return v.parse(SCORE, JSON.parse(line.trim()));
      } catch {
        return [];
      }
    });
  return withRetriesMarked(scores).sort((one, other) => other.points - one.points);
}

/** A daily seed has one first try, whatever the lines say: a save can be copied, and old lines have no mark. */
function withRetriesMarked(scores: readonly Score[]): Score[] {
  const tried = new Set<string>();
  return scores.map((score) => {
    if (score.retry || dateOfDaily(score.seed) === null) return score;
    if (tried.has(score.seed)) return { ...score, retry: true };
    tried.add(score.seed);
    return score;
  });
}

/**
 * A kill or a full disk can come between the last step of a game and its score, its morgue file or its gzipping.
 * The recording holds all that those need, so each start looks for such games and completes them.
 */
import { existsSync, statSync } from "node:fs";
import { utcDate } from "../base/daily.js";
import { attempt } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { frameOf } from "../picture/frame-of.js";
import { readRecording } from "../recording/read.js";
import { restoreAt } from "../recording/restore.js";
import { recentMessages } from "../recording/seek.js";
import { verify } from "../recording/verify.js";
import { readBytes } from "../storage/files.js";
import { gzipGame, gzipName, stemOf } from "./gzip.js";
import { whileLocked } from "./lock.js";
import { type GameFile, headerAt, readOverview } from "./overview.js";
import { putBackRescued } from "./rescue.js";
import { earnsScore, morgueOf, morguesNamedAfter, writeResults } from "./results.js";
import { gzipsWhenOver, savedGames } from "./saved-games.js";
import { readScores } from "./scores.js";

/** Of the plain files and of the gzipped ones, so that a start stays quick however many games there are. */
const MOST_LOOKED_AT = 5;

/** `named` is a file that the player asked for. It may be a rescued copy, which they have moved. */
export function repairGames(named?: string): void {
  putBackRescued(named);
  const games = savedGames();
  const plain = games.filter(({ file }) => !file.endsWith(".gz")).slice(0, MOST_LOOKED_AT);
  if (named !== undefined && existsSync(named) && games.some(({ file }) => stemOf(file) === stemOf(named))) {
    plain.push({ file: named, modified: statSync(named).mtime });
  }
  const gzipped = games.filter(({ file }) => file.endsWith(".gz") && lacksMorgue(file));

  for (const game of [...plain, ...gzipped.slice(0, MOST_LOOKED_AT)]) {
    // A damaged game is left as it is, and the lists of games say why.
    attempt(() => {
      if (gzipped.includes(game) || lacksResults(game)) whileLocked(game.file, () => complete(game));
    });
  }
}

/** A game is gzipped only once it has its score, so its morgue file is all that it can lack. */
function lacksMorgue(file: string): boolean {
  if (morguesNamedAfter(file).length > 0) return false;
  const header = headerAt(file);
  return header !== null && header.bot === undefined;
}

function lacksResults(saved: GameFile): boolean {
  const game = readOverview(saved);
  if ("problem" in game || game.outcome === "playing" || game.header.bot !== undefined) return false;
  const { file, header } = game;
  const { seed, turn } = game.frame;
  if (gzipsWhenOver(file, header) || morgueOf({ file, seed, turn }) === null) return true;
  return earnsScore(header) && !readScores().some((score) => score.seed === seed && score.turn === turn);
}

/** Gives a finished game whatever it lacks, if it plays again as recorded. */
function complete({ file, modified }: GameFile): void {
  const recording = readRecording(file);
  if (recording.outcome === "playing" || verify(recording).divergence !== null) return;
  const { header, steps } = recording;
  const { engine, snapshot } = restoreAt(recording, steps.length);
  // Steps taken under other rules cannot be taken again, so there the last snapshot must hold the end.
  if (engine.view().outcome === "playing") return;

  const gzips = !file.endsWith(".gz") && gzipsWhenOver(file, header);
  const game = {
    engine,
    header,
    frame: frameOf(engine.view()),
    messages: recentMessages(recording, steps.length),
    file: gzips ? gzipName(file) : file,
    date: utcDate(modified),
    rulesVersion: snapshot.rulesVersion,
  };
  const { scored } = writeResults(game, { again: true });
  if (scored && gzips) gzipGame(file, readBytes(file, LIMITS.recordingBytes));
}

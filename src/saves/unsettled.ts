/**
 * A kill or a full disk can come between the last step of a game and its score, its morgue file or its packing.
 * The recording is the truth, so each start looks for such games and makes them good.
 */
import { existsSync, statSync } from "node:fs";
import { InputError } from "../base/input-error.js";
import { type Shelved, glanceAt, headerAt } from "./glance.js";
import { earnsScore, morgueOf, morguesNamedAfter } from "./morgue.js";
import { stemOf } from "./packing.js";
import { readScores } from "./scores.js";
import { packsWhenOver, shelvedGames } from "./shelf.js";

/** Of the plain files and of the packed ones, so that a start stays quick however many games there are. */
const MOST_LOOKED_AT = 5;

/** `named` is a file that the player asked for. It may be a rescued copy, which they have moved. */
export async function settleGames(named?: string): Promise<void> {
  const games = shelvedGames();
  const plain = games.filter(({ file }) => !file.endsWith(".gz")).slice(0, MOST_LOOKED_AT);
  if (named !== undefined && existsSync(named) && games.some(({ file }) => stemOf(file) === stemOf(named))) {
    plain.push({ file: named, modified: statSync(named).mtime });
  }
  const packed = games.filter(({ file }) => file.endsWith(".gz") && lacksMorgue(file));

  for (const game of [...plain, ...packed.slice(0, MOST_LOOKED_AT)]) {
    try {
      // Settling plays the game again, so its code is loaded only when there is a game to settle.
      if (packed.includes(game) || isUnsettled(game)) (await import("./settle.js")).settle(game);
    } catch (error) {
      // A damaged or locked game is left as it is, and the lists of games say why.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

/** A game is packed only once it has its score, so its morgue file is all that it can lack. */
function lacksMorgue(file: string): boolean {
  if (morguesNamedAfter(file).length > 0) return false;
  const header = headerAt(file);
  return header !== null && header.bot === undefined;
}

function isUnsettled(shelved: Shelved): boolean {
  const game = glanceAt(shelved);
  if ("problem" in game || game.outcome === "playing" || game.header.bot !== undefined) return false;
  const { file, header } = game;
  const { seed, turn } = game.frame;
  if (packsWhenOver(file, header) || morgueOf({ file, seed, turn }) === null) return true;
  return earnsScore(header) && !readScores().some((score) => score.seed === seed && score.turn === turn);
}

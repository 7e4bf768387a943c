/** The games that this player has recorded. */
import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as v from "valibot";
import type { Header, Marks } from "../recording/format.js";
import { namesIn } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { Store } from "../storage/store.js";
import { type Overview, type GameFile, type Unreadable, readOverview } from "./overview.js";
import { lockOn } from "./lock.js";
import { whereIs } from "./gzip.js";
import { rescuedGames } from "./rescue.js";

export const GAMES_FOLDER = "games";
export const DRILLS_FOLDER = "drills";

const RECENT_ELSEWHERE = 200;

/** Games that `--record` put outside the data folder, so that `resume` finds them too. */
const elsewhere = new Store<string[]>("elsewhere", 1, v.array(v.string()), []);

export type Unfinished = (Overview | Unreadable) & {
  /** Who has locked it and how to free it, or null. */
  readonly lock: string | null;
};

function isInGamesFolder(file: string): boolean {
  return dirname(resolve(file)) === dataPath(GAMES_FOLDER);
}

export function gzipsWhenOver(file: string, { gzip = false }: Header): boolean {
  return gzip || isInGamesFolder(file);
}

/** Drills and bots' games are left out, so that `resume` finds the player's own. */
export function noteElsewhere(file: string, { drill, bot }: Marks = {}): void {
  if (isInGamesFolder(file) || drill !== undefined || bot !== undefined) return;
  const path = resolve(file);
  elsewhere.update((files) => {
    const all = [...files.filter((other) => other !== path), path];
    // A recent one may be on a disk that is not plugged in. An old one is forgotten only once it has gone.
    return all.filter((other, index) => index >= all.length - RECENT_ELSEWHERE || existsSync(whereIs(other)));
  });
}

function filesIn(folder: string): string[] {
  const names = namesIn(dataPath(folder)).filter((name) => /\.jsonl(\.gz)?$/.test(name));
  return names.map((name) => dataPath(folder, name));
}

/** Newest first. It opens no recording, so it is quick however many there are. */
export function savedGames({ drills = false } = {}): GameFile[] {
  const outside = [...elsewhere.read().map(whereIs), ...rescuedGames().map(({ copy }) => copy)];
  return [...new Set([...filesIn(GAMES_FOLDER), ...(drills ? filesIn(DRILLS_FOLDER) : []), ...outside])]
    .filter((file) => existsSync(file))
    .map((file) => ({ file, modified: statSync(file).mtime }))
    .sort((one, other) => other.modified.getTime() - one.modified.getTime());
}

/** Newest first, and no more files are read than it takes. One that is locked or cannot be read is listed too. */
export function unfinishedGames(most = Infinity): Unfinished[] {
  const games: Unfinished[] = [];
  for (const saved of savedGames().filter(({ file }) => !file.endsWith(".gz"))) {
    if (games.length >= most) break;
    const game = readOverview(saved);
    if ("problem" in game || game.outcome === "playing") games.push({ ...game, lock: lockOn(game.file) });
  }
  return games;
}

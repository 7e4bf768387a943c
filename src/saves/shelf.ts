/** The games that this player has recorded. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { InputError } from "../base/input-error.js";
import type { Frame } from "../picture/frame.js";
import type { Header, SnapshotLine } from "../recording/format.js";
import { applyDiff } from "../recording/frame-diff.js";
import { damaged, isTorn, numberedLines, parseHeader, parseLine } from "../recording/lines.js";
import { readRecordingText } from "../recording/read.js";
import { shownPath } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { Store } from "../storage/store.js";
import { isLocked } from "./lock.js";

export const GAMES_FOLDER = "games";
export const DRILLS_FOLDER = "drills";

const MOST_ELSEWHERE = 200;

/** Games that `--record` put outside the data folder, so that `resume` finds them too. */
const elsewhere = new Store<string[]>("elsewhere", 1, v.array(v.string()), []);

export interface Shelved {
  readonly file: string;
  readonly modified: Date;
}

/** How a game stands. */
export interface Glance extends Shelved {
  readonly header: Header;
  /** The latest: it has the name, title, place and turn. */
  readonly frame: Frame;
  readonly outcome: SnapshotLine["outcome"];
}

export interface Unreadable extends Shelved {
  /** A sentence that names the file and the cause. */
  readonly problem: string;
}

export function isOnShelf(file: string): boolean {
  return dirname(resolve(file)) === dataPath(GAMES_FOLDER);
}

export function noteElsewhere(file: string): void {
  if (isOnShelf(file)) return;
  const path = resolve(file);
  elsewhere.update((files) => [...files.filter((other) => other !== path), path].slice(-MOST_ELSEWHERE));
}

function filesIn(folder: string): string[] {
  try {
    const names = readdirSync(dataPath(folder)).filter((name) => /\.jsonl(\.gz)?$/.test(name));
    return names.map((name) => join(dataPath(folder), name));
  } catch {
    return [];
  }
}

/** Newest first. It opens no recording, so it is quick however many there are. */
export function shelvedGames({ drills = false } = {}): Shelved[] {
  const outside = elsewhere.read().map((file) => (existsSync(file) ? file : `${file}.gz`));
  return [...new Set([...filesIn(GAMES_FOLDER), ...(drills ? filesIn(DRILLS_FOLDER) : []), ...outside])]
    .filter((file) => existsSync(file))
    .map((file) => ({ file, modified: statSync(file).mtime }))
    .sort((one, other) => other.modified.getTime() - one.modified.getTime());
}

/** Reads only the header, the last snapshot and the steps after it. */
export function glanceAt(game: Shelved): Glance | Unreadable {
  try {
    const name = shownPath(game.file);
    const lines = [...numberedLines(readRecordingText(game.file), name)];
    if (lines.length > 1 && isTorn(lines.at(-1)?.[1] ?? "")) lines.pop();
    const header = parseHeader(lines[0]?.[1] ?? "", name);
    const tail = [];
    for (const [line, text] of lines.slice(1).reverse()) {
      const parsed = parseLine(text, `${name}:${line}`);
      if (parsed.type === "snapshot") {
        const ended = tail[0]?.food?.find((event) => event.type === "ended");
        const frame = tail.reduceRight((before, step) => applyDiff(before, step.frame), parsed.frame);
        return { ...game, header, frame, outcome: ended?.outcome ?? parsed.outcome };
      }
      tail.push(parsed);
    }
    throw damaged(`${name}:2`, "its first snapshot is missing");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...game, problem: error.message };
  }
}

/** Newest first. One that cannot be read is listed with its problem. One that is being played is left out. */
export function unfinishedGames(): (Glance | Unreadable)[] {
  return shelvedGames()
    .filter(({ file }) => !file.endsWith(".gz") && !isLocked(file))
    .map(glanceAt)
    .filter((game) => "problem" in game || game.outcome === "playing");
}

/** How a recorded game stands, found without reading all of it. */
import { constants, gunzipSync } from "node:zlib";
import { InputError, attempt } from "../base/input-error.js";
import type { Frame } from "../picture/frame.js";
import type { Header, SnapshotLine, StepLine } from "../recording/format.js";
import { applyDiff } from "../recording/frame-diff.js";
import {
  type NumberedLine,
  damaged,
  isTorn,
  numberedLines,
  parseHeader,
  parseLine,
} from "../recording/lines.js";
import { isGzip, readRecordingText } from "../recording/read.js";
import { readEnd, readStart, shownPath } from "../storage/files.js";

/** Enough for the header of any game but a very large scenario's. */
const START_BYTES = 16 * 1024;
/** Enough for the last snapshot of most games. */
const END_BYTES = 128 * 1024;

export interface GameFile {
  readonly file: string;
  readonly modified: Date;
}

interface Progress {
  readonly header: Header;
  /** The latest: it has the name, title, place and turn. */
  readonly frame: Frame;
  readonly outcome: SnapshotLine["outcome"];
}

export interface Overview extends GameFile, Progress {}

export interface Unreadable extends GameFile {
  /** A sentence that names the file and the cause. */
  readonly problem: string;
}

export function readOverview(game: GameFile): Overview | Unreadable {
  const progress = progressFromEnds(game.file) ?? attempt(() => progressFromWhole(game.file));
  return progress instanceof InputError ? { ...game, problem: progress.message } : { ...game, ...progress };
}

/** Null if the first bytes of the file hold no header. */
export function headerAt(file: string): Header | null {
  try {
    const start = readStart(file, START_BYTES);
    const plain = isGzip(start) ? gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }) : start;
    const [text = ""] = plain.toString().split("\n", 1);
    return parseHeader(text, file);
  } catch {
    return null;
  }
}

/** Null if the two ends of the file are not enough, as those of a gzip never are. */
function progressFromEnds(file: string): Progress | null {
  const header = file.endsWith(".gz") ? null : headerAt(file);
  if (header === null) return null;
  const progress = attempt(() => {
    const [, ...wholeLines] = numberedLines(readEnd(file, END_BYTES).toString(), file);
    return progressFrom(header, wholeLines, file);
  });
  // Only the whole file can give the number of a damaged line.
  return progress instanceof InputError ? null : progress;
}

function progressFromWhole(file: string): Progress {
  const name = shownPath(file);
  const [top, ...lines] = numberedLines(readRecordingText(file), name);
  return progressFrom(parseHeader(top?.[1] ?? "", name), lines, name);
}

/** Reads back only as far as the last snapshot. */
function progressFrom(header: Header, lines: readonly NumberedLine[], name: string): Progress {
  const tail: StepLine[] = [];
  for (const [index, [line, text]] of [...lines].reverse().entries()) {
    if (index === 0 && isTorn(text, `${name}:${line}`)) continue;
    const parsed = parseLine(text, `${name}:${line}`);
    if (parsed.type === "snapshot") {
      const ended = tail[0]?.food?.find((event) => event.type === "ended");
      const frame = tail.reduceRight((before, step) => applyDiff(before, step.frame), parsed.frame);
      return { header, frame, outcome: ended?.outcome ?? parsed.outcome };
    }
    tail.push(parsed);
  }
  throw damaged(`${name}:2`, "its first snapshot is missing");
}

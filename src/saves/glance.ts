/** How a recorded game stands, found without reading all of it. */
import { InputError } from "../base/input-error.js";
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
import { isGzip, readRecordingText, unpackStart } from "../recording/read.js";
import { readEnd, readStart, shownPath } from "../storage/files.js";

/** Enough for the header of any game but a very large scenario's. */
const START_BYTES = 16 * 1024;
/** Enough for the last snapshot of most games. */
const END_BYTES = 128 * 1024;

export interface Shelved {
  readonly file: string;
  readonly modified: Date;
}

interface Standing {
  readonly header: Header;
  /** The latest: it has the name, title, place and turn. */
  readonly frame: Frame;
  readonly outcome: SnapshotLine["outcome"];
}

export interface Glance extends Shelved, Standing {}

export interface Unreadable extends Shelved {
  /** A sentence that names the file and the cause. */
  readonly problem: string;
}

export function glanceAt(game: Shelved): Glance | Unreadable {
  try {
    return { ...game, ...(standingFromEnds(game.file) ?? standingFromWhole(game.file)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...game, problem: error.message };
  }
}

/** Null if the first bytes of the file hold no header. */
export function headerAt(file: string): Header | null {
  try {
    const start = readStart(file, START_BYTES);
    const [text = ""] = (isGzip(start) ? unpackStart(start) : start).toString().split("\n", 1);
    return parseHeader(text, file);
  } catch {
    return null;
  }
}

/** Null if the two ends of the file are not enough, as those of a gzip never are. */
function standingFromEnds(file: string): Standing | null {
  const header = file.endsWith(".gz") ? null : headerAt(file);
  if (header === null) return null;
  try {
    const [, ...wholeLines] = numberedLines(readEnd(file, END_BYTES).toString(), file);
    return standingFrom(header, wholeLines, file);
  } catch (error) {
    // Only the whole file can give the number of a damaged line.
    if (error instanceof InputError) return null;
    throw error;
  }
}

function standingFromWhole(file: string): Standing {
  const name = shownPath(file);
  const [top, ...lines] = numberedLines(readRecordingText(file), name);
  return standingFrom(parseHeader(top?.[1] ?? "", name), lines, name);
}

/** Reads back only as far as the last snapshot. */
function standingFrom(header: Header, lines: readonly NumberedLine[], name: string): Standing {
  const tail: StepLine[] = [];
  for (const [index, [line, text]] of [...lines].reverse().entries()) {
    if (index === 0 && isTorn(text)) continue;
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

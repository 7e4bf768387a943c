import { InputError } from "../base/input-error.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import { decodeText } from "../storage/encoding.js";
import { shownPath } from "../storage/files.js";
import type { SituationDiff } from "./format.js";
import { SITUATION } from "./line-shapes.js";
import { checked, damaged, parseHeader, parseJson, parseLine, readUnpacked } from "./lines.js";
import type { RecordedSnapshot, RecordedStep, Recording } from "./recording.js";
import { applySituation } from "./situations.js";

const NONE: readonly never[] = [];

/** Reads a `.jsonl` or `.jsonl.gz` file, or `-`. Throws an InputError that names the line and the cause. */
export function readRecording(file: string): Recording {
  return parseRecording(readUnpacked(file), shownPath(file));
}

/** Where the whole lines end. What follows is a line that a crash or a full disk tore, which is dropped. */
export function intactLength(bytes: Buffer): number {
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] === 0x0a || bytes[end - 1] === 0x0d)) end--;
  const start = bytes.subarray(0, end).lastIndexOf("\n") + 1;
  return start > 0 && parseJson(bytes.toString("utf8", start, end)) === undefined ? start : bytes.length;
}

/** The text of the whole lines. */
export function intactText(bytes: Buffer): string {
  // A torn line may end inside a character, so UTF-8 is not second-guessed here.
  const utf8 = bytes.subarray(0, 4).includes(0) ? Buffer.from(decodeText(bytes)) : bytes;
  return new TextDecoder().decode(utf8.subarray(0, intactLength(utf8)));
}

/** The lines that hold anything, each with its number. */
export function* numberedLines(text: string): Generator<readonly [line: number, text: string], void> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found === -1 ? text.length : found;
    const trimmed = text.slice(start, end).trim();
    if (trimmed !== "") yield [line, trimmed];
    start = end + 1;
  }
}

export function parseRecording(bytes: Buffer, name: string): Recording {
  const lines = numberedLines(intactText(bytes));
  const top = lines.next();
  if (top.done) throw new InputError(`${name}: it is empty.`);
  const header = parseHeader(top.value[1], name);

  const steps: RecordedStep[] = [];
  const snapshots: RecordedSnapshot[] = [];
  let start: FoodSituation | undefined;
  let latest: FoodSituation | undefined;
  const expand = (diff: SituationDiff | undefined, place: string): FoodSituation | undefined => {
    if (diff === undefined) return undefined;
    return (latest = checked<FoodSituation>(SITUATION, applySituation(latest, diff), place));
  };

  for (const [line, text] of lines) {
    const place = `${name}:${line}`;
    const parsed = parseLine(text, place);
    if (parsed.type === "snapshot") {
      if (parsed.rewound) steps.length = snapshots.at(-1)?.position ?? 0;
      snapshots.push({ ...parsed, line, position: steps.length });
      start ??= expand(parsed.situation, place);
    } else {
      const { command, check, frame, messages = NONE, food = NONE } = parsed;
      const before = expand(parsed.before, place);
      steps.push({ line, command, check, frame, messages, food, before, after: expand(parsed.after, place) });
    }
    if (start === undefined) break;
  }

  const [first, ...later] = snapshots;
  if (first === undefined || start === undefined) throw damaged(`${name}:2`, "its first snapshot is missing");
  const ended = steps.at(-1)?.food.find((event) => event.type === "ended");
  const outcome = ended?.outcome ?? (later.at(-1) ?? first).outcome;
  return { name, header, steps, snapshots: [first, ...later], start, outcome };
}

import { InputError } from "../base/input-error.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { SituationDiff } from "./format.js";
import { SITUATION } from "./line-shapes.js";
import { checked, damaged, isTorn, numberedLines, parseHeader, parseLine } from "./lines.js";
import type { RecordedSnapshot, RecordedStep, Recording } from "./recording.js";
import { type StoredSituation, applySituation, upgradeSituation } from "./situations.js";

const NONE: readonly never[] = [];

/** Throws an InputError that gives `name`, the line and the cause. */
export function recordingFromText(text: string, name: string): Recording {
  const lines = numberedLines(text, name);
  const top = lines.next();
  if (top.done) throw new InputError(`${name}: it is empty.`);
  const header = parseHeader(top.value[1], name);

  const steps: RecordedStep[] = [];
  const snapshots: RecordedSnapshot[] = [];
  let start: FoodSituation | undefined;
  let latest: StoredSituation | undefined;
  const expand = (diff: SituationDiff | undefined, place: string): FoodSituation | undefined => {
    if (diff === undefined) return undefined;
    latest = checked<StoredSituation>(SITUATION, applySituation(latest, diff), place);
    return upgradeSituation(latest);
  };

  let tornLine: number | null = null;
  for (let next = lines.next(); !next.done;) {
    const [line, lineText] = next.value;
    const place = `${name}:${line}`;
    next = lines.next();
    if (next.done && isTorn(lineText, place)) {
      tornLine = line;
      break;
    }
    const parsed = parseLine(lineText, place);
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
  return { name, header, steps, snapshots: [first, ...later], start, outcome, tornLine };
}

/** The steps of a recording that are worth jumping to. */
import type { RecordedEvent } from "./format.js";
import type { RecordedStep, Recording } from "./recording.js";

export type Moment = "meal" | "faint" | "level";

const SIP = 100;

const TELLS: Readonly<Record<Moment, (event: RecordedEvent) => boolean>> = {
  meal: (event) =>
    event.type === "ate" ||
    event.type === "drained" ||
    // Every potion gives a little, so a drink counts only when it is more than a sip.
    ((event.type === "quaffed" || event.type === "drank") && event.gain > SIP) ||
    (event.type === "satiation" && event.cause === "prayer"),
  faint: (event) => event.type === "fainted",
  level: (event) => event.type === "arrived",
};

export function holds({ food }: RecordedStep, moment: Moment): boolean {
  return food.some(TELLS[moment]);
}

/** The position just after the next or the previous such step, or null if there is none. */
export function nextMoment(
  { steps }: Recording,
  from: number,
  moment: Moment,
  direction: 1 | -1,
): number | null {
  for (let position = from + direction; ; position += direction) {
    const step = steps[position - 1];
    if (step === undefined) return null;
    if (holds(step, moment)) return position;
  }
}

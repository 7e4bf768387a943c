/** The review of one game, as plain data. The screen, the text report and the web page all show this. */
import { LEAST_MEAL } from "../../advice/provisions.js";
import { PLACES } from "../../content/places.js";
import type { Ledger } from "../../engine/core/state.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { itemNoun } from "../../narration/item-names.js";
import { nameOf, outcomeName } from "../../narration/names.js";
import type { Band } from "../../picture/frame.js";
import type { RecordedEvent } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { type CurvePoint, chanceCurve } from "../chance/curve.js";
import { type Waste, ledgerOf, wasteOf } from "./accounts.js";
import { type PastStep, historyOf } from "./history.js";
import { type Findings, KINDS, dropsByKind, points } from "./findings.js";
import { findMistakes } from "./mistakes/find.js";
import { type PostMortem, postMortemOf } from "./post-mortem.js";

export type Reading = readonly [turn: number, value: number];

/** Something to mark on the chart. */
export interface Milestone {
  readonly kind: "meal" | "faint" | "level";
  readonly turn: number;
  readonly label: string;
}

/** Its text comes from a file, so it must be escaped wherever it is shown. */
export interface Review extends Findings {
  readonly seed: string;
  readonly name: string;
  /** Such as "Hill Orc Fighter". */
  readonly character: string;
  readonly outcome: Recording["outcome"];
  readonly cause: string | null;
  /** How it went, such as "starved to death on turn 1967". */
  readonly fate: string;
  readonly first: Reading;
  readonly last: Reading;
  /** From `first` to `last`, with one for each step. */
  readonly satiations: readonly Reading[];
  readonly curve: readonly CurvePoint[];
  readonly bands: readonly Band[];
  readonly milestones: readonly Milestone[];
  readonly ledger: Readonly<Ledger>;
  readonly waste: Waste;
  /** Null unless the player died. */
  readonly postMortem: PostMortem | null;
}

export function reviewOf(recording: Recording): Review {
  const { frame, turn } = recording.snapshots[0];
  const history = historyOf(recording);
  const { steps } = history;
  const findings = findMistakes(history);
  const events = steps.flatMap((step) => step.events);
  const first: Reading = [turn, frame.satiation];
  const satiations = [first, ...steps.map(({ ended, satiation }): Reading => [ended, satiation])];
  const last = satiations.at(-1) ?? first;
  const { outcome, header } = recording;
  const cause = events.find((event) => event.type === "ended")?.cause ?? null;
  // A drill's game is given up when the drill is over, however well it went.
  const stopped = header.drill !== undefined && outcome !== "dead";
  return {
    seed: header.seed,
    name: frame.name,
    character: frame.title,
    outcome,
    cause,
    fate: stopped
      ? `a drill of ${counted(last[0], "turn")}`
      : `${outcomeName(outcome, cause)} on turn ${last[0]}`,
    first,
    last,
    satiations,
    curve: chanceCurve(recording, history.facts),
    bands: frame.bands,
    milestones: steps.flatMap((step) => step.events.flatMap((event) => milestoneOf(step, event) ?? [])),
    ledger: ledgerOf(events),
    waste: wasteOf(events, recording.start.species),
    ...findings,
    postMortem: postMortemOf(history, findings.mistakes),
  };
}

function milestoneOf({ began, ended }: PastStep, event: RecordedEvent): Milestone | undefined {
  const meal = (label: string): Milestone => ({ kind: "meal", turn: began, label });
  switch (event.type) {
    case "ate":
      return meal(itemNoun(event.item));
    case "quaffed":
      return event.gain >= LEAST_MEAL ? meal(itemNoun(event.item)) : undefined;
    case "drank":
      return event.gain >= LEAST_MEAL ? meal("fountain") : undefined;
    case "drained":
      return meal("fresh blood");
    case "satiation":
      return event.cause === "prayer" ? meal("Zin's meal") : undefined;
    case "fainted":
      return { kind: "faint", turn: event.turn, label: `fainted for ${counted(event.turns, "turn")}` };
    case "arrived": {
      const label = Object.hasOwn(PLACES, event.place) ? PLACES[event.place].label : nameOf(event.place);
      return event.first ? { kind: "level", turn: ended, label } : undefined;
    }
    default:
      return undefined;
  }
}

/** "Mara, Hill Orc Fighter: starved to death on turn 1967". */
export function headlineOf({ name, character, fate }: Review): string {
  return `${name}, ${character}: ${fate}`;
}

/** One sentence, on the kind of mistake that lost the most in all. */
export function verdictOf({ mistakes, postMortem }: Review): string {
  const [[costliest] = []] = dropsByKind(mistakes);
  const [worst, ...rest] = mistakes.filter(({ kind }) => kind === costliest);
  if (worst === undefined) return postMortem?.acquittal ?? "No mistakes.";
  const which = rest.length === 0 ? "it" : `it happened ${rest.length + 1} times, and the worst`;
  return `${capitalise(KINDS[worst.kind].doing)} cost you most: ${which} lost ${points(worst.drop)} of your chance of winning.`;
}

export function unjudgedNote({ unjudged }: Review): string {
  return unjudged === 0 ? "" : `${counted(unjudged, "position")} from other rules could not be judged.`;
}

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

/**
 * `report --json` prints it, so other people's scripts read these names. Its text comes from a file, so it must be
 * escaped wherever it is shown.
 */
export interface Review extends Findings {
  readonly seed: string;
  readonly name: string;
  /** Such as "Hill Orc Fighter". */
  readonly character: string;
  readonly outcome: Recording["outcome"];
  readonly cause: string | null;
  /** How it went, such as "starved to death on turn 1967". */
  readonly fate: string;
  /** What lost the most in all. */
  readonly verdict: string;
  readonly turn: number;
  readonly startSatiation: number;
  readonly satiation: number;
  readonly ledger: Readonly<Ledger>;
  readonly waste: Waste;
  readonly curve: readonly CurvePoint[];
  readonly milestones: readonly Milestone[];
  /** Null unless the player died. */
  readonly postMortem: Omit<PostMortem, "acquittal"> | null;
  /** Satiation at the start and after each step, and the hunger states to draw it against. */
  readonly chart: { readonly satiations: readonly Reading[]; readonly bands: readonly Band[] };
}

export function reviewOf(recording: Recording): Review {
  const {
    outcome,
    header,
    snapshots: [start],
  } = recording;
  const history = historyOf(recording);
  const { steps } = history;
  const findings = findMistakes(history);
  const death = postMortemOf(history, findings.mistakes);
  const events = steps.flatMap((step) => step.events);
  const first: Reading = [start.turn, start.frame.satiation];
  const satiations = [first, ...steps.map(({ ended, satiation }): Reading => [ended, satiation])];
  const [turn, satiation] = satiations.at(-1) ?? first;
  const cause = events.find((event) => event.type === "ended")?.cause ?? null;
  // A drill's game is given up when the drill is over, however well it went.
  const stopped = header.drill !== undefined && outcome !== "dead";
  return {
    seed: header.seed,
    name: start.frame.name,
    character: start.frame.title,
    outcome,
    cause,
    fate: stopped ? `a drill of ${counted(turn, "turn")}` : `${outcomeName(outcome, cause)} on turn ${turn}`,
    verdict: verdictOf(findings, death?.acquittal),
    turn,
    startSatiation: start.frame.satiation,
    satiation,
    ledger: ledgerOf(events),
    waste: wasteOf(events, recording.start.species),
    curve: chanceCurve(recording),
    ...findings,
    milestones: steps.flatMap((step) => step.events.flatMap((event) => milestoneOf(step, event) ?? [])),
    postMortem: death && { summary: death.summary, causes: death.causes },
    chart: { satiations, bands: start.frame.bands },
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

function verdictOf({ mistakes, unjudged }: Findings, acquittal = "No mistakes."): string {
  const note =
    unjudged === 0 ? "" : ` ${counted(unjudged, "position")} from other rules could not be judged.`;
  const [[costliest] = []] = dropsByKind(mistakes);
  const [worst, ...rest] = mistakes.filter(({ kind }) => kind === costliest);
  if (worst === undefined) return acquittal + note;
  const which = rest.length === 0 ? "it" : `it happened ${rest.length + 1} times, and the worst`;
  return `${capitalise(KINDS[worst.kind].doing)} cost you most: ${which} lost ${points(worst.drop)} of your chance of winning.${note}`;
}

/** A part of a recording, as a scenario that plays just as the game did. */
import { PLACES } from "../content/places.js";
import type { GameEvent } from "../engine/core/events.js";
import type { Checkpoint, Engine } from "../engine/game.js";
import { exactSetupOf } from "../engine/setup/create-world.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { characterTitle } from "../narration/names.js";
import type { Expectations } from "../scenario/expectations.js";
import type { Entry } from "../scenario/scenario.js";
import { scenarioText } from "../scenario/scenario-text.js";
import { isRecorded } from "./format.js";
import type { RecordedStep, Recording } from "./recording.js";
import { restoreAt, retake, takeOverAt } from "./restore.js";
import { turnAt } from "./seek.js";

/** A walk or a rest is checked this often, and any other command at once. */
const STEPS_BETWEEN_CHECKS = 10;

/** Events that come with no command. A cut expects their count even where it is 0. */
const UNPROMPTED = ["hunger-state", "fainted", "decayed", "burden"];

export interface Cut {
  readonly text: string;
  readonly turn: number;
  /** Why it is of an earlier moment than the one asked for, if it is. */
  readonly remark: string | null;
}

/** With an `end`, it has the steps up to that position, and expects what the recording says they led to. */
export function cutAt(recording: Recording, position: number, end?: number): Cut {
  const restored = takeOverAt(recording, position);
  const { engine, hindrance = "the game was over by then" } = restored;
  const { turn, place, player } = engine.view();
  const steps = recording.steps.slice(restored.position, end ?? 0);
  const { exact, ...setup } = exactSetupOf(engine.snapshot());
  const last = steps.at(-1);
  const text = scenarioText({
    name: `${characterTitle(player.species, player.background)} on ${PLACES[place].label}, turn ${turn}`,
    description: `${last ? `Turns ${turn} to ${last.check.turn}` : `Turn ${turn}`} of a recorded game.`,
    rulesVersion: end === undefined ? undefined : RULES_VERSION,
    ...setup,
    commands: commandsOf(steps),
    expect: end === undefined ? {} : endOf(engine, steps),
    exact,
  });
  const remark = restored.position === position ? null : `This is turn ${turn}, as ${hindrance}.`;
  return { text, turn, remark };
}

/**
 * The turns around the first step, from a position on, that a cut would show to go differently. A changed rule often
 * shows sooner in what the player is told, such as the worth of a meal that is still to be eaten.
 */
export function turnsToCut(recording: Recording, position: number): { at: number; to: number } | null {
  const { engine, snapshot, position: start } = restoreAt(recording, position);
  if (snapshot.rulesVersion !== RULES_VERSION) return null;
  const typesOf = (events: readonly GameEvent[]): string =>
    String(events.filter(isRecorded).map(({ type }) => type));
  let types = "";
  engine.onStep(({ events }) => (types = typesOf(events)));
  const offset = recording.steps
    .slice(start)
    .findIndex((step) => retake(engine, step) !== null || types !== typesOf(step.food));
  return offset === -1
    ? null
    : { at: turnAt(recording, start + offset), to: turnAt(recording, start + offset + 1) };
}

function figuresAfter({ turn, x, y, hp, satiation }: Checkpoint): Expectations {
  return { turn, x, y, hp, satiation };
}

/** The checks between them show where a run first goes astray, and let `shrink` start from just before that. */
function commandsOf(steps: readonly RecordedStep[]): Entry[] {
  const isRoutine = (step?: RecordedStep): boolean => /^(move|wait)/.test(step?.command ?? "");
  return steps.flatMap((step, index) => {
    const next = steps[index + 1];
    const isDue = !isRoutine(step) || !isRoutine(next) || (index + 1) % STEPS_BETWEEN_CHECKS === 0;
    return next !== undefined && isDue
      ? [step.command, { expect: figuresAfter(step.check) }]
      : [step.command];
  });
}

/** It is all read from the recording, so that a build whose rules have gone wrong cuts a scenario that it fails. */
function endOf(start: Engine, steps: readonly RecordedStep[]): Expectations {
  const { place, outcome } = start.view();
  const end: Record<string, unknown> = {
    outcome,
    place,
    ...figuresAfter(steps.at(-1)?.check ?? start.checkpoint()),
  };
  for (const type of UNPROMPTED) end[`events.${type}`] = 0;
  const add = (path: string, amount: number): number => (end[path] = Number(end[path] ?? 0) + amount);
  for (const event of steps.flatMap(({ food }) => food)) {
    if (event.type === "satiation") add(`ledger.${event.cause}`, event.amount);
    else add(`events.${event.type}`, 1);
    if (event.type === "arrived") end["place"] = event.place;
    if (event.type === "ended") Object.assign(end, { outcome: event.outcome, cause: event.cause });
  }
  return end;
}

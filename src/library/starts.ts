/** The ways in which a program can start a game. The library and the agent protocol share them. */
import * as v from "valibot";
import { type Document, documentOf, parseDocument } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { pick } from "../base/records.js";
import { check, fields, flag } from "../base/shapes.js";
import { loadGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import { PLAYER_FIELDS, SETUP_FIELDS } from "../engine/setup/setup-shape.js";
import type { Setup } from "../engine/setup/setup.js";
import { SnapshotError } from "../engine/snapshot/snapshot-shape.js";
import { explainSnapshotError } from "../narration/faults.js";
import type { Marks } from "../recording/format.js";
import { recordInMemory } from "../recording/headless.js";
import { failureName } from "../scenario/account.js";
import { isSkipped, playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, scenarioFrom } from "../scenario/scenario.js";

/** What the library promises of a game. */
export interface Game extends Pick<Engine, "act" | "view" | "snapshot"> {
  /** The text of a recording, as far as the game has gone. Throws unless it was started with `record: true`. */
  recording(): string;
}

export interface RecordOptions {
  /** Keeps what `game.recording()` needs. */
  readonly record?: boolean;
}

const FILE_NAME = /^[^{\n]*\.jsonc?$/;

const RECORD_FIELDS = { record: v.optional(flag, false) };

const GAME_OPTIONS = fields({
  seed: SETUP_FIELDS.seed,
  ...pick(PLAYER_FIELDS, ["species", "background", "name"]),
  ...RECORD_FIELDS,
});

/** `caller` is the function or the request that errors name, here and below. */
export function wantsRecording(options: unknown, caller: string): boolean {
  return check(documentOf(options, caller), fields(RECORD_FIELDS)).record;
}

export function readScenario(scenario: unknown, caller: string): CheckedScenario {
  if (typeof scenario === "string" && FILE_NAME.test(scenario)) {
    throw new InputError(`${caller}: it takes a scenario or the text of one, not the name of its file.`);
  }
  return scenarioFrom(
    typeof scenario === "string"
      ? parseDocument(scenario.replace(/^\ufeff/, ""), caller)
      : documentOf(scenario, caller),
  );
}

/** A game that has been checked, and has yet to be begun. */
export interface Start {
  readonly engine: Engine;
  readonly setup: Setup;
  /** What kind of game a recording should call it. */
  readonly marks: Marks;
  /** Its commands are to be given first, once a recording can see them. */
  readonly scenario?: CheckedScenario;
}

export function fromSeed(options: Document): Start & RecordOptions {
  const { seed, record, ...player } = check(options, GAME_OPTIONS);
  const setup = { seed, dungeon: true, player };
  return { engine: startChecked(setup, options.errorAt), setup, marks: {}, record };
}

export function fromScenario(scenario: CheckedScenario): Start {
  const { setup, name = "unnamed" } = scenario;
  return { engine: startChecked(setup, scenario.errorAt), setup, marks: { scenario: name }, scenario };
}

export function fromSnapshot(snapshot: Document): Start {
  try {
    return fromMidGame(loadGame(snapshot.value));
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw snapshot.errorAt([], `${explainSnapshotError(error)}.`);
  }
}

/** It is recorded as a practice game, which begins at its first snapshot, so its set-up only says who is playing. */
export function fromMidGame(engine: Engine): Start {
  const { seed, player } = engine.view();
  const setup = { seed, player: { species: player.species, background: player.background ?? undefined } };
  return { engine, setup, marks: { practice: true } };
}

/** Throws an InputError if a scenario's command is refused or unrun, and it does not expect that. */
export function begin({ engine, setup, marks, scenario }: Start, record = false): Game {
  const bytes = record ? recordInMemory(engine, setup, marks) : unrecorded;
  if (scenario !== undefined) {
    const { failures } = playScenario(scenario, engine, { strict: true });
    const skipped = failures.find((failure) => isSkipped(failure, scenario));
    if (skipped !== undefined) throw scenario.errorAt([], `${failureName(skipped, scenario)}.`);
  }
  return Object.assign(engine, { recording: () => bytes().toString() });
}

function unrecorded(): never {
  throw new Error("recording: this game was not recorded. Start it with { record: true }.");
}

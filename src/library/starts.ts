/** The ways in which a program can start a game. The library and the agent protocol share them. */
import * as v from "valibot";
import { type Document, documentOf, parseDocument } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { check, fields, flag } from "../base/shapes.js";
import { loadGame } from "../engine/engine.js";
import type { Engine, Game } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { SnapshotError } from "../engine/snapshot/snapshot-shape.js";
import { explainSnapshotError } from "../narration/faults.js";
import type { Marks } from "../recording/format.js";
import { recordAsText } from "../recording/in-memory.js";
import { playScenario, startChecked } from "../scenario/run.js";
import { type CheckedScenario, scenarioFrom } from "../scenario/scenario.js";
import { PLAYER_FIELDS, SETUP_FIELDS } from "../scenario/setup-shape.js";

/** What the library calls a `Game`. */
export interface RecordableGame extends Game {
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
  species: PLAYER_FIELDS.species,
  background: PLAYER_FIELDS.background,
  name: PLAYER_FIELDS.name,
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

/** A game that is given the name of a `bot` is recorded under it. */
export function fromSeed(options: Document, bot?: string): RecordableGame {
  const { seed, record, ...player } = check(options, GAME_OPTIONS);
  const setup = { seed, dungeon: true, player };
  const marks = bot === undefined ? {} : { bot };
  return recordable(startChecked(setup, options.errorAt), setup, record || bot !== undefined ? marks : null);
}

export function fromScenario(scenario: CheckedScenario, record: boolean): RecordableGame {
  const { setup, name = "unnamed" } = scenario;
  const engine = startChecked(setup, scenario.errorAt);
  const game = recordable(engine, setup, record ? { scenario: name } : null);
  playScenario(scenario, engine);
  return game;
}

export function fromSnapshot(snapshot: Document, record: boolean): RecordableGame {
  try {
    return fromMidGame(loadGame(snapshot.value), record);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw snapshot.errorAt([], `${explainSnapshotError(error)}.`);
  }
}

/** It is recorded as a practice game, which begins at its first snapshot, so its set-up only says who is playing. */
export function fromMidGame(engine: Engine, record: boolean): RecordableGame {
  const { seed, player } = engine.view();
  const setup = { seed, player: { species: player.species, background: player.background ?? undefined } };
  return recordable(engine, setup, record ? { practice: true } : null);
}

function recordable(engine: Engine, setup: Setup, marks: Marks | null): RecordableGame {
  return Object.assign(engine, {
    recording: marks === null ? unrecorded : recordAsText(engine, setup, marks),
  });
}

function unrecorded(): never {
  throw new Error("recording: this game was not recorded. Start it with { record: true }.");
}

/** The library. Whatever is exported here must keep working in every release. */
import { documentOf, parseDocument } from "./base/document.js";
import { InputError } from "./base/input-error.js";
import { check, fields } from "./base/shapes.js";
import { loadGame } from "./engine/engine.js";
import type { Game } from "./engine/game.js";
import { SnapshotError } from "./engine/snapshot/snapshot-shape.js";
import { explainSnapshotError } from "./narration/faults.js";
import { type Result, playScenario, startChecked } from "./scenario/run.js";
import { scenarioFrom } from "./scenario/scenario.js";
import { PLAYER_FIELDS, SETUP_FIELDS } from "./scenario/setup-shape.js";

export type { Command } from "./engine/commands/command.js";
export type { RefusalReason } from "./engine/commands/refusal.js";
export type { GameEvent } from "./engine/core/events.js";
export type { Game, Outcome } from "./engine/game.js";
export type { Snapshot } from "./engine/snapshot/snapshot-shape.js";
export type { View } from "./engine/view/view.js";
export type { Result };

export interface GameOptions {
  /** Any text. Left out, it is "1". */
  readonly seed?: string | number;
  /** Left out, it is `human`. */
  readonly species?: string;
  /** Left out, it is the one recommended for the species. */
  readonly background?: string;
  readonly name?: string;
}

/** Starts the seed's real game. Throws an error that names the cause if an option is wrong. */
export function createGame(options: GameOptions = {}): Game {
  const { species, background, name } = PLAYER_FIELDS;
  const document = documentOf(options, "createGame");
  const { seed, ...player } = check(document, fields({ seed: SETUP_FIELDS.seed, species, background, name }));
  return startChecked({ seed, dungeon: true, player }, document.errorAt);
}

/** Continues from what `game.snapshot()` gave, which may have been through JSON since. */
export function restoreGame(snapshot: unknown): Game {
  try {
    return loadGame(snapshot);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw new InputError(`restoreGame: ${explainSnapshotError(error)}.`);
  }
}

/**
 * Runs a scenario, given as an object or as the text of its file. A failed expectation is reported in the
 * result. A malformed scenario throws an error that names the place and the cause.
 */
export function runScenario(scenario: object | string): Result {
  const document =
    typeof scenario === "string"
      ? parseDocument(scenario.replace(/^\ufeff/, ""), "runScenario")
      : documentOf(scenario, "runScenario");
  const checked = scenarioFrom(document);
  return playScenario(checked, startChecked(checked.setup, checked.errorAt));
}

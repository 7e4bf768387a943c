/** The library. Whatever is exported here must keep working in every release. */
import { type Hint, hint } from "./advice/hint.js";
import { documentOf } from "./base/document.js";
import { InputError } from "./base/input-error.js";
import { check, mustBe, whole } from "./base/shapes.js";
import type { Bot } from "./bots/bot.js";
import { BOTS, BOT_IDS, type BotId } from "./bots/roster.js";
import type { BackgroundId } from "./content/backgrounds.js";
import type { SpeciesId } from "./content/species.js";
import type { Game } from "./engine/game.js";
import type { View } from "./engine/view/view.js";
import { type Observation, observe } from "./library/observation.js";
import {
  type RecordOptions,
  type RecordableGame,
  fromMidGame,
  fromScenario,
  fromSeed,
  fromSnapshot,
  readScenario,
  wantsRecording,
} from "./library/starts.js";
import { recordingFromText } from "./recording/parse.js";
import type { Recording } from "./recording/recording.js";
import { takeOverAt } from "./recording/restore.js";
import { positionOfTurn } from "./recording/seek.js";
import { type VerifyReport, verifyReport } from "./recording/verify.js";
import { type Result, playScenario, startChecked } from "./scenario/run.js";
import type { Scenario } from "./scenario/scenario.js";

export type { Hint } from "./advice/hint.js";
export type { AsyncBot } from "./bots/bot.js";
export type { AbilityId } from "./content/abilities.js";
export type { SkillId } from "./content/basics.js";
export type { CardId } from "./content/cards.js";
export type { GodId } from "./content/gods.js";
export type { BurdenId, HungerStateId, LedgerCause } from "./content/hunger.js";
export type { ItemClass, ItemId } from "./content/items.js";
export type { ChunkKind } from "./content/meat.js";
export type { MonsterId } from "./content/monsters.js";
export type { MutationId } from "./content/mutations.js";
export type { PlaceId } from "./content/places.js";
export type { SpellId } from "./content/spells.js";
export type { StatusId } from "./content/statuses.js";
export type { TerrainId } from "./content/terrain.js";
export type { Command } from "./engine/commands/command.js";
export type { RefusalReason, Verdict } from "./engine/commands/refusal.js";
export type { GameEvent } from "./engine/core/events.js";
export type { ItemView } from "./engine/core/item-view.js";
export type { Forecast } from "./engine/food/metabolism.js";
export type { Outcome } from "./engine/game.js";
export type { Direction } from "./engine/map/grid.js";
export type { Snapshot } from "./engine/snapshot/snapshot-shape.js";
export type { FoodSituation, Meal } from "./engine/view/food-situation.js";
export type { KnownItem, Landmark, MonsterView, PlayerView, View, Wager } from "./engine/view/view.js";
export type { Observation } from "./library/observation.js";
export type {
  BackgroundId,
  Bot,
  BotId,
  RecordOptions,
  RecordableGame as Game,
  Result,
  Scenario,
  SpeciesId,
  VerifyReport,
};

/** Any text, though an editor offers the ids. */
type Suggested<Id extends string> = Id | (string & Record<never, never>);

export interface GameOptions extends RecordOptions {
  /** Any text. Left out, it is "1". */
  readonly seed?: string | number;
  /** Left out, it is `human`. */
  readonly species?: Suggested<SpeciesId>;
  /** Left out, it is the one recommended for the species. */
  readonly background?: Suggested<BackgroundId>;
  readonly name?: string;
}

/** Starts the seed's real game. Throws an error that names the cause if an option is wrong. */
export function createGame(options: GameOptions = {}): RecordableGame {
  return fromSeed(documentOf(options, "createGame"));
}

/** Continues from what `game.snapshot()` gave, which may have been through JSON since. */
export function restoreGame(snapshot: unknown): RecordableGame {
  return fromSnapshot(documentOf(snapshot, "restoreGame"), false);
}

/**
 * Runs a scenario, given as an object or as the text of its file. A failed expectation is reported in the
 * result. A malformed scenario throws an error that names the place and the cause.
 */
export function runScenario(scenario: Scenario | object | string): Result {
  const checked = readScenario(scenario, "runScenario");
  return playScenario(checked, startChecked(checked.setup, checked.errorAt));
}

/** A game in a scenario's set-up, after its commands. What it expects is left aside. */
export function startScenario(
  scenario: Scenario | object | string,
  options: RecordOptions = {},
): RecordableGame {
  return fromScenario(readScenario(scenario, "startScenario"), wantsRecording(options, "startScenario"));
}

/** Plays a recording again. A divergence is reported in the result, and text that is no recording throws. */
export function verifyRecording(text: string): VerifyReport {
  return verifyReport(recordingIn(text, "verifyRecording"));
}

/**
 * Takes a recorded game over, at the end of the step that reaches `turn`. Where the steps cannot be taken again,
 * as under other rules, it gives the nearest earlier snapshot.
 */
export function gameAt(text: string, turn: number, options: RecordOptions = {}): RecordableGame {
  const recording = recordingIn(text, "gameAt");
  const wanted = check(documentOf(turn, "gameAt: turn"), whole(0, Number.MAX_SAFE_INTEGER));
  const { engine } = takeOverAt(recording, positionOfTurn(recording, wanted));
  return fromMidGame(engine, wantsRecording(options, "gameAt"));
}

/** All that the player knows, as plain JSON. */
function observeGame(game: Game): Observation {
  if (typeof game?.view !== "function")
    throw new InputError("observe: it takes a game, such as createGame gives.");
  return observe(game);
}

/** The trainer's advice: the one thing to do now, and why. */
function hintFromView(view: View): Hint {
  return hint(viewIn(view, "hint"));
}

export { hintFromView as hint, observeGame as observe };

/** The built-in bots, by name. */
export const bots = Object.fromEntries(BOT_IDS.map((id) => [id, checkedBot(id)])) as typeof BOTS;

function checkedBot(id: BotId): Bot {
  return (seed) => {
    const player = BOTS[id](seed);
    return (view) => player(viewIn(view, `bots.${id}`));
  };
}

function viewIn(view: View, caller: string): View {
  if (typeof view?.check === "function") return view;
  throw new InputError(`${caller}: it takes a view, as game.view() gives.`);
}

function recordingIn(text: unknown, caller: string): Recording {
  if (typeof text === "string") return recordingFromText(text, caller);
  throw documentOf(text, caller).errorAt([], mustBe("the text of a recording")({ input: text }));
}

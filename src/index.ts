/** The library. Whatever is exported here must keep working in every release. */
import { type Hint, hint, hints } from "./advice/hint.js";
import { documentOf } from "./base/document.js";
import { InputError } from "./base/input-error.js";
import { recordOf } from "./base/records.js";
import { check, mustBe, whole } from "./base/shapes.js";
import type { Bot } from "./bots/bot.js";
import { BOTS, BOT_IDS, type BotId } from "./bots/roster.js";
import type { BackgroundId } from "./content/backgrounds.js";
import type { SpeciesId } from "./content/species.js";
import type { View } from "./engine/view/view.js";
import { type Observation, observe } from "./library/observation.js";
import {
  type RecordOptions,
  type Game,
  begin,
  fromMidGame,
  fromScenario,
  fromSeed,
  fromSnapshot,
  readScenario,
  wantsRecording,
} from "./library/starts.js";
import { recordingFromText } from "./recording/parse.js";
import { parseRecording } from "./recording/read.js";
import type { Recording } from "./recording/recording.js";
import { takeOverAt } from "./recording/restore.js";
import { positionOfTurn } from "./recording/seek.js";
import { type VerifyReport, verifyReport } from "./recording/verify.js";
import type { Result } from "./scenario/result.js";
import { playScenario } from "./scenario/run.js";
import type { Scenario } from "./scenario/scenario.js";

export type { Hint } from "./advice/hint.js";
export type { AsyncBot } from "./bots/bot.js";
export type { AbilityId } from "./content/abilities.js";
export type { SkillId } from "./content/basics.js";
export type { BoonId } from "./content/boons.js";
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
export type { RefusalReason } from "./content/refusals.js";
export type { Verdict } from "./engine/commands/refusal.js";
export type { GameEvent } from "./engine/core/events.js";
export type { ItemView } from "./engine/core/item-view.js";
export type { Forecast } from "./engine/food/metabolism.js";
export type { Outcome } from "./engine/game.js";
export type { Direction } from "./engine/map/grid.js";
export type { Snapshot } from "./engine/snapshot/snapshot-shape.js";
export type { FoodSituation, Meal } from "./engine/view/food-situation.js";
export type { BoonOffer } from "./engine/view/offers.js";
export type { KnownItem, Landmark, MonsterView, PlayerView, View, Wager } from "./engine/view/view.js";
export type { Way } from "./engine/view/ways.js";
export type { Observation } from "./library/observation.js";
export type { BackgroundId, Bot, BotId, RecordOptions, Game, Result, Scenario, SpeciesId, VerifyReport };

export interface GameOptions extends RecordOptions {
  /** Any text. Left out, it is "1". */
  readonly seed?: string | number;
  /** Left out, it is `human`. */
  readonly species?: SpeciesId;
  /** Left out, it is the one recommended for the species. */
  readonly background?: BackgroundId;
  readonly name?: string;
}

/** Starts the seed's real game. Throws an error that names the cause if an option is wrong. */
export function createGame(options: GameOptions = {}): Game {
  const start = fromSeed(documentOf(options, "createGame"));
  return begin(start, start.record);
}

/** Continues from what `game.snapshot()` gave, which may have been through JSON since. */
export function restoreGame(snapshot: unknown): Game {
  return begin(fromSnapshot(documentOf(snapshot, "restoreGame")));
}

/**
 * Runs a scenario, given as an object or as the text of its file. A failed expectation is reported in the
 * result. A malformed scenario throws an error that names the place and the cause.
 */
export function runScenario(scenario: Scenario | string): Result {
  return playScenario(readScenario(scenario, "runScenario"));
}

/** A game in a scenario's set-up, after its commands. It throws if one is refused or unrun, unless that is expected. */
export function startScenario(scenario: Scenario | string, options: RecordOptions = {}): Game {
  return begin(
    fromScenario(readScenario(scenario, "startScenario")),
    wantsRecording(options, "startScenario"),
  );
}

/** Plays a recording again. A divergence is reported in the result, and what is no recording throws. */
export function verifyRecording(contents: string | Uint8Array): VerifyReport {
  return verifyReport(recordingIn(contents, "verifyRecording"));
}

/** Takes a recorded game over, at the end of the step that reaches `turn`. It throws if it cannot get there. */
export function gameAt(contents: string | Uint8Array, turn: number, options: RecordOptions = {}): Game {
  const recording = recordingIn(contents, "gameAt");
  const wanted = check(documentOf(turn, "gameAt: turn"), whole(0, Number.MAX_SAFE_INTEGER));
  const { engine, hindrance } = takeOverAt(recording, positionOfTurn(recording, wanted));
  if (hindrance === undefined) return begin(fromMidGame(engine), wantsRecording(options, "gameAt"));
  const nearest = engine.checkpoint().turn;
  throw new InputError(
    `gameAt: turn ${wanted} cannot be reached, as ${hindrance}. The nearest that can is ${nearest}.`,
  );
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

/** All that is worth doing now, best first. */
function hintsFromView(view: View): Hint[] {
  return hints(viewIn(view, "hints"));
}

export { hintFromView as hint, hintsFromView as hints, observeGame as observe };

/** The built-in bots, by name. */
export const bots: typeof BOTS = recordOf(BOT_IDS, (id) => (seed) => {
  const player = BOTS[id](seed);
  return (view) => player(viewIn(view, `bots.${id}`));
});

function viewIn(view: View, caller: string): View {
  if (typeof view?.check === "function") return view;
  throw new InputError(`${caller}: it takes a view, as game.view() gives.`);
}

function recordingIn(contents: unknown, caller: string): Recording {
  if (typeof contents === "string") return recordingFromText(contents, caller);
  if (contents instanceof Uint8Array) return parseRecording(Buffer.from(contents), caller);
  throw documentOf(contents, caller).errorAt(
    [],
    mustBe("the text or the bytes of a recording")({ input: contents }),
  );
}

/** The one way in: players, bots, tests and replays all act through an Engine. */
import type { ItemClass } from "../content/items.js";
import type { Command, StepCommand } from "./commands/command.js";
import type { Refusal } from "./commands/refusal.js";
import type { GameEvent } from "./core/events.js";
import type { StreamId } from "./core/state.js";
import type { Setup } from "./setup/setup.js";
import type { Snapshot } from "./snapshot/snapshot-shape.js";
import type { Summary } from "./summary-shape.js";
import type { View } from "./view/view.js";

export type Outcome = Refusal | { readonly ok: true; readonly events: readonly GameEvent[] };

export interface Step {
  /** With its items resolved to handles and its target to a square, so that it means the same in a replay. */
  readonly command: StepCommand;
  readonly events: readonly GameEvent[];
}

/** A few figures that would soon differ if a replay drifted. */
export interface Checkpoint {
  readonly turn: number;
  readonly x: number;
  readonly y: number;
  readonly hp: number;
  readonly satiation: number;
  readonly draws: Readonly<Record<StreamId, number>>;
}

/** A command under way. Dropping it between steps is the same as stopping there. */
export interface Progress {
  readonly ok: true;
  /** Takes the next step and gives its events, then any `stopped` event, then null. */
  next(): readonly GameEvent[] | null;
}

export interface Engine {
  /** Runs a command to its end, or refuses it and changes nothing. */
  act(command: Command | string): Outcome;
  view(): View;
  snapshot(): Snapshot;
  /** What exploring picks up. Recordings hold the steps that it leads to, so it is no part of the state. */
  autopickup: readonly ItemClass[];
  /** `act`, one step at a time, so that a screen can draw and listen between steps. */
  begin(command: Command | string): Refusal | Progress;
  /** Calls the listener after every step, and returns a function that stops that. */
  onStep(listener: (step: Step) => void): () => void;
  checkpoint(): Checkpoint;
  /** The level and the character as they stand, as a set-up that needs no history. */
  position(): Setup;
  /** The whole truth, for results. It hashes the state, which takes some milliseconds. */
  summary(): Summary;
}

export const DEFAULT_AUTOPICKUP: readonly ItemClass[] = [
  "food",
  "potion",
  "scroll",
  "wand",
  "deck",
  "book",
  "ring",
  "amulet",
  "gold",
];

/** The lines of a recording. docs/recordings.md describes them, and every later release must read them. */
import type { GameEvent } from "../engine/core/events.js";
import type { Checkpoint } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import type { LevelSnapshot, Snapshot } from "../engine/snapshot/snapshot-shape.js";
import type { FoodSituation, Meal } from "../engine/view/food-situation.js";
import type { Message } from "../narration/message.js";
import type { Frame } from "../picture/frame.js";
import { STABLE_EVENT_TYPES } from "../scenario/events.js";
import type { FrameDiff } from "./frame-diff.js";

/** Rises only for a change that an older reader would get wrong. */
export const FORMAT_VERSION = 1;

/** What kind of game it is. Practice, a drill, a scenario and a bot's game earn no score. */
export interface Marks {
  /** The UTC date whose seed it has. */
  readonly daily?: string;
  /** It was taken over from a replay, so it begins at its first snapshot and not at its set-up. */
  readonly practice?: boolean;
  /** It goes on from a file that had reached the limit of size, so it too begins at its first snapshot. */
  readonly continued?: boolean;
  /** The player had begun a game with this daily seed before. */
  readonly retry?: boolean;
  /** The drill's id. */
  readonly drill?: string;
  /** The scenario's name. */
  readonly scenario?: string;
  /** The bot's name. */
  readonly bot?: string;
}

/** Its text is kept exactly as it was given, so it must go through `printable` to be shown. */
export interface Header extends Marks {
  readonly type: "header";
  readonly formatVersion: number;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly setup: Omit<Setup, "seed">;
  /** It was begun under a name that ends in `.gz`, which it gets back when the game is over. */
  readonly gzip?: boolean;
}

/** The events that a recording keeps, and whose shapes are therefore frozen. */
export type RecordedEvent = Extract<GameEvent, { type: (typeof STABLE_EVENT_TYPES)[number] }>;

export function isRecorded(event: GameEvent): event is RecordedEvent {
  return STABLE_EVENT_TYPES.some((type) => type === event.type);
}

/** The fields that differ from the last situation written. A number is the index of one of its meals. */
export interface SituationDiff extends Partial<Omit<FoodSituation, "meals">> {
  readonly meals?: readonly (Meal | number)[];
}

export interface StepLine {
  readonly type: "step";
  readonly command: string;
  /** How things stood after it. */
  readonly check: Checkpoint;
  readonly frame: FrameDiff;
  readonly messages?: readonly Message[];
  readonly food?: readonly RecordedEvent[];
  readonly before?: SituationDiff;
  readonly after?: SituationDiff;
}

export interface SnapshotLine {
  readonly type: "snapshot";
  readonly turn: number;
  readonly rulesVersion: number;
  readonly hash: string;
  readonly outcome: Snapshot["state"]["outcome"];
  /** Play went back to the snapshot before this one, so the steps between the two no longer count. */
  readonly rewound?: boolean;
  /** A level that is null is as it was in the snapshot before. */
  readonly state: Omit<Snapshot, "rulesVersion" | "hash" | "levels"> & {
    readonly levels: Readonly<Record<string, LevelSnapshot | null>>;
  };
  readonly frame: Frame;
  /** Only the first snapshot has it. */
  readonly situation?: SituationDiff;
}

export type Line = Header | StepLine | SnapshotLine;

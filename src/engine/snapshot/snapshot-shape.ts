import type { PlaceId } from "../../content/places.js";
import type { GameState, Level, Memory, StreamId } from "../core/state.js";
import type { DiceState } from "../dice.js";
import type { Cell } from "../map/grid.js";

/** Rises whenever the same seed and commands would end differently. */
export const RULES_VERSION = 3;

/** Rises whenever the shape below changes, with a migration from the shape before. A scenario's `exact` needs one too. */
export const SNAPSHOT_VERSION = 3;

export interface LevelSnapshot extends Omit<Level, "terrain" | "memory"> {
  /** One terrain symbol for each square, row after row. */
  readonly terrain: string;
  /** The lengths of alternating runs of unknown and known squares. */
  readonly seen: readonly number[];
  /** `stale` holds the symbols of the squares that have changed since the player saw them. */
  readonly memory: Omit<Memory, "terrain"> & { readonly stale: Readonly<Record<Cell, number>> };
}

/** A whole game as JSON. Its shape is no promise to programs: only `restoreGame` should read it. */
export interface Snapshot {
  readonly version: number;
  readonly rulesVersion: number;
  /** Covers everything below, so a damaged snapshot is noticed. */
  readonly hash: string;
  readonly state: GameState;
  readonly dice: Readonly<Record<StreamId, DiceState>>;
  readonly place: PlaceId;
  /** A level that the player is away from does not change. */
  readonly levels: Readonly<Partial<Record<PlaceId, LevelSnapshot>>>;
}

export type Contents = Omit<Snapshot, "version" | "rulesVersion" | "hash">;

export class SnapshotError extends Error {
  constructor(
    readonly fault: "not-a-snapshot" | "newer" | "damaged" | "malformed",
    /** The dotted path of what is malformed. */
    readonly part = "",
  ) {
    super(fault);
  }
}

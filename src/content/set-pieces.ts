/** What is drawn and not dug: the set pieces, and the side places. docs/generation.md has the format. */
import PIECES from "../../assets/set-pieces.json" with { type: "json" };
import SIDE_PLACES_DRAWN from "../../assets/side-places.json" with { type: "json" };
import { type Range, idsOf } from "./basics.js";
import type { ItemId } from "./items.js";
import type { MonsterId } from "./monsters.js";
import type { BranchId } from "./places.js";
import type { AuraId } from "./rooms.js";
import type { Diet } from "./supply/food.js";

/** A map in a scenario's symbols. The squares of each small letter are dealt what its list holds. */
export interface Drawing {
  readonly map: readonly string[];
  readonly items: Readonly<Record<string, readonly (ItemId | "nothing")[]>>;
  readonly monsters: Readonly<Record<string, readonly MonsterId[]>>;
}

export interface SetPiece extends Drawing {
  readonly name: string;
  readonly about: string;
  readonly depths: Range;
  /** The one branch that it stands in. Left out, it is the Dungeon. */
  readonly branch?: BranchId;
  /** Those whom it is meant for. */
  readonly diets?: readonly Diet[];
  /** It is this one's larder. */
  readonly unique?: MonsterId;
  /** Taking one of its items takes the others away. */
  readonly takeOne?: true;
  readonly room?: AuraId;
}

export type SetPieceId = string;

// JSON has no literal types, so a test checks every id in these files.
const TABLE = PIECES as unknown as Readonly<Record<SetPieceId, SetPiece>>;
export const DRAWN_PLACES = SIDE_PLACES_DRAWN as unknown as Readonly<Partial<Record<BranchId, Drawing>>>;

export const SET_PIECE_IDS = idsOf(TABLE);

export function setPiece(id: SetPieceId): SetPiece {
  const piece = TABLE[id];
  if (piece === undefined) throw new RangeError(`There is no set piece "${id}"`);
  return piece;
}

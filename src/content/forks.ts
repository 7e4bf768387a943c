/** The side places. Each is another way down, which stands in for the level of the Dungeon at its depth. */
import { type Range, idsOf } from "./basics.js";
import type { PlaceId } from "./places.js";
import type { SetPieceId } from "./set-pieces.js";

export interface SidePlace {
  /** What its sign says of it, beside the figures. */
  readonly about: string;
  readonly depths: Range;
  /** The set piece that it always holds. */
  readonly piece?: SetPieceId;
  /** The food that it takes to go in. */
  readonly toll?: number;
  /** Once its way in has been seen, it stays open for the walk there and this many turns more. */
  readonly closesAfter?: number;
}

export const SIDE_PLACES: Readonly<Partial<Record<PlaceId, SidePlace>>> = {
  temple: { about: "an altar to every god, and nothing to fight or to hunt", depths: [2, 4] },
  swamp: { about: "frogs and herbs, slow wading, and things under the water", depths: [2, 5] },
  "lair-1": { about: "clean meat, all of which fights back", depths: [4, 7] },
  laboratory: {
    about: "strong gear with a cost, among teleporters and meat that mutates",
    depths: [5, 7],
    piece: "workroom",
    closesAfter: 40,
  },
  "ziggurat-1": { about: "one arena, one hard fight and a rich prize", depths: [6, 8], toll: 1200 },
  vaults: { about: "the old granary, and its wardens", depths: [6, 8], piece: "granary" },
};

export const SIDE_PLACE_IDS = idsOf(SIDE_PLACES);

/** Which wagers a game holds, and at which depths. It comes from the seed alone. */
import type { ItemId } from "../../content/items.js";
import type { PlaceId } from "../../content/places.js";
import { type Drawing, SET_PIECE_IDS, type SetPieceId, setPiece } from "../../content/set-pieces.js";
import { BUNCHES, WAGER_BUDGET } from "../../content/supply/food.js";
import { PER_GAME, STANDS } from "../../content/supply/treasure.js";
import type { TerrainId } from "../../content/terrain.js";
import { SIDE_PLACE_IDS } from "../../content/wagers.js";
import { Dice } from "../dice.js";
import { worthTo } from "./provisions.js";

export interface Itinerary {
  readonly pieces: readonly { readonly piece: SetPieceId; readonly depth: number }[];
  readonly stands: readonly { readonly feature: TerrainId; readonly depth: number }[];
  readonly sidePlaces: readonly PlaceId[];
}

/** The Dungeon's levels. The Hive's one set piece is its honey, which is part of the ending and outside the budget. */
const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const HONEY = { piece: "honey-store", depth: 9 };

export function itineraryOf(seed: string): Itinerary {
  const dice = new Dice(`${seed}/itinerary`);
  return {
    sidePlaces: dice.shuffled(SIDE_PLACE_IDS).slice(0, PER_GAME.sidePlaces),
    stands: STANDS.map(({ feature, depths }) => ({ feature, depth: dice.roll(depths) })),
    pieces: choosePieces(dice),
  };
}

/** The uniques, each on a level of its own, and then one set piece for each level while the budget lasts. */
function choosePieces(dice: Dice): Itinerary["pieces"] {
  const chosen: { piece: SetPieceId; depth: number }[] = [];
  const shuffled = dice.shuffled(SET_PIECE_IDS);
  let left = WAGER_BUDGET;
  const choose = (piece: SetPieceId, depth: number): void => {
    chosen.push({ piece, depth });
    left -= mostFoodIn(setPiece(piece));
  };

  for (const piece of shuffled.filter((id) => setPiece(id).unique !== undefined)) {
    const depth = dice.roll(setPiece(piece).depths);
    if (chosen.length < PER_GAME.uniques && chosen.every((other) => other.depth !== depth))
      choose(piece, depth);
  }
  for (const depth of dice.shuffled(DEPTHS)) {
    const piece = shuffled.find((id) => {
      const { unique, depths } = setPiece(id);
      const fits = unique === undefined && depth >= depths[0] && depth <= depths[1];
      return fits && mostFoodIn(setPiece(id)) <= left && chosen.every((other) => other.piece !== id);
    });
    if (piece !== undefined) choose(piece, depth);
  }
  return [...chosen, HONEY];
}

/** The most lasting food that a drawing can hold, at its worth to a human. */
export function mostFoodIn({ map, items }: Drawing): number {
  const worthOf = (item: ItemId | "nothing"): number =>
    item === "nothing" ? 0 : worthTo("anyone", { item, count: BUNCHES[item]?.[1] });
  return [...map.join("")].reduce(
    (sum, symbol) => sum + Math.max(0, ...(items[symbol] ?? []).map(worthOf)),
    0,
  );
}

/** Where a game's forks and wagers stand. It comes from the seed alone. */
import { SIDE_PLACES, SIDE_PLACE_IDS } from "../../content/forks.js";
import type { PlaceId } from "../../content/places.js";
import { type Drawing, SET_PIECE_IDS, type SetPieceId, setPiece } from "../../content/set-pieces.js";
import { WAGER_BUDGET } from "../../content/supply/food.js";
import { PER_GAME, STANDS } from "../../content/supply/treasure.js";
import type { TerrainId } from "../../content/terrain.js";
import { Dice } from "../dice.js";
import { mostWorthOf } from "./provisions.js";

export interface Itinerary {
  readonly seed: string;
  /** Each side place, with the depth at which it stands in for the Dungeon. */
  readonly forks: readonly { readonly place: PlaceId; readonly depth: number }[];
  /** These two are on the plain way down. */
  readonly pieces: readonly { readonly piece: SetPieceId; readonly depth: number }[];
  readonly stands: readonly { readonly feature: TerrainId; readonly depth: number }[];
}

export function itineraryOf(seed: string): Itinerary {
  const dice = new Dice(`${seed}/itinerary`);
  const forks = chooseForks(dice);
  const stands = STANDS.filter(({ percent }) => dice.percent(percent));
  return {
    seed,
    forks,
    stands: stands.map(({ feature, depths }) => ({ feature, depth: dice.roll(depths) })),
    pieces: choosePieces(dice, forks),
  };
}

/** No two are at neighbouring depths, so that a side place always leads back to the plain way. */
function chooseForks(dice: Dice): Itinerary["forks"] {
  const forks: { place: PlaceId; depth: number }[] = [];
  for (const place of dice.shuffled(SIDE_PLACE_IDS)) {
    const depth = dice.roll(SIDE_PLACES[place]?.depths ?? [0, 0]);
    if (forks.every((other) => Math.abs(other.depth - depth) > 1)) forks.push({ place, depth });
  }
  return forks.length >= PER_GAME.forks ? forks.slice(0, PER_GAME.forks) : chooseForks(dice);
}

/** Each is on a level of its own. The uniques come first, and the rest keep within a budget of food. */
function choosePieces(dice: Dice, forks: Itinerary["forks"]): Itinerary["pieces"] {
  const chosen: { piece: SetPieceId; depth: number }[] = [];
  const wanted = { uniques: PER_GAME.uniques as number, setPieces: PER_GAME.setPieces as number };
  let food = WAGER_BUDGET;
  const isLarder = (piece: SetPieceId): number => Number(setPiece(piece).unique !== undefined);
  for (const piece of dice.shuffled(SET_PIECE_IDS).sort((one, other) => isLarder(other) - isLarder(one))) {
    const { unique, branch, depths } = setPiece(piece);
    // A unique waits down the plain way of a fork if it can, to set against the side place.
    const fork = unique && forks.find(({ depth }) => depth >= depths[0] && depth <= depths[1]);
    const depth = fork?.depth ?? dice.roll(depths);
    if (branch === "hive") chosen.push({ piece, depth });
    const sort = unique === undefined ? "setPieces" : "uniques";
    const isFree = branch === undefined && chosen.every((other) => other.depth !== depth);
    if (!isFree || wanted[sort] === 0) continue;
    const cost = unique === undefined ? mostFoodIn(setPiece(piece)) : 0;
    if (cost > food) continue;
    chosen.push({ piece, depth });
    wanted[sort]--;
    food -= cost;
  }
  return chosen;
}

/** The most lasting food that a drawing can hold, at its worth to a human. */
function mostFoodIn({ map, items }: Drawing): number {
  const worthsOf = (symbol: string): number[] =>
    (items[symbol] ?? []).map((item) => (item === "nothing" ? 0 : mostWorthOf(item)));
  return [...map.join("")].reduce((sum, symbol) => sum + Math.max(0, ...worthsOf(symbol)), 0);
}

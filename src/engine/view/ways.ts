/** The ways down that the player has found, and what the sign at a fork says of each. */
import type { BoonId } from "../../content/boons.js";
import { SIDE_PLACES } from "../../content/forks.js";
import type { MonsterId } from "../../content/monsters.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import { type SetPieceId, setPiece } from "../../content/set-pieces.js";
import { DRAWN_PLACE_TURNS, LEVELS } from "../../content/supply/levels.js";
import type { TerrainId } from "../../content/terrain.js";
import { stepsTo } from "../activities/routes.js";
import { meanToll } from "../combat/duels.js";
import type { Player, Sign } from "../core/state.js";
import type { World } from "../core/world.js";
import { type Cell, pointOf } from "../map/grid.js";
import { knownWaysDown } from "../places/stairs.js";
import { meatOfKind } from "./chase.js";
import { boonOf, foodValue } from "./terms.js";

/** A level's contents, at their worth to this player. */
export interface SignView {
  /** About how long the level takes. */
  readonly turns: number;
  /** The food that keeps and lies free, and the satiation to be expected of the creatures that roam. */
  readonly food: number;
  readonly meat: number;
  /** The worst of those creatures, and the HP that a fight with it is expected to cost. */
  readonly danger: MonsterId | null;
  readonly harm: number;
  readonly pieces: readonly SetPieceId[];
  readonly features: readonly TerrainId[];
  /** What its unique carries. */
  readonly boon: BoonId | null;
}

export interface Way {
  readonly place: PlaceId;
  readonly at: Cell;
  readonly x: number;
  readonly y: number;
  readonly leadsTo: PlaceId;
  readonly steps: number | null;
  /** The food that has to be handed over to take it. */
  readonly toll: number;
  readonly closesIn: number | null;
  /** Only the ways of a fork have one. */
  readonly sign: SignView | null;
}

export function waysOn(world: World): Way[] {
  const { level, levels, player, turn } = world;
  return knownWaysDown(world).map(({ at, to, closes, sign }) => ({
    place: level.place,
    at,
    ...pointOf(level, at),
    leadsTo: to,
    steps: stepsTo(world, level.place, at),
    toll: to in levels ? 0 : (SIDE_PLACES[to]?.toll ?? 0),
    closesIn: closes === undefined ? null : closes - turn,
    sign: sign === undefined || to in levels ? null : readSign(player, to, sign),
  }));
}

function readSign(player: Player, place: PlaceId, { creatures, items, pieces, features }: Sign): SignView {
  const sum = (amounts: readonly number[]): number =>
    Math.round(amounts.reduce((all, each) => all + each, 0));
  const meats = creatures.map((kind) => meatOfKind(player, kind));
  const [worst] = creatures
    .map((monster) => ({ monster, harm: meanToll(player, [{ monster }]) }))
    .sort((one, other) => other.harm - one.harm);
  return {
    turns: LEVELS[PLACES[place].branch]?.turns ?? DRAWN_PLACE_TURNS,
    food: sum(items.map(({ item, count = 1 }) => foodValue(player, { id: 0, kind: item, count }))),
    meat: sum(meats.map(({ serving, servings }) => serving * servings)),
    danger: worst?.monster ?? null,
    harm: Math.round(worst?.harm ?? 0),
    pieces: [...pieces],
    features: [...features],
    boon: boonOf(player, pieces.map((piece) => setPiece(piece).unique).find(Boolean)),
  };
}

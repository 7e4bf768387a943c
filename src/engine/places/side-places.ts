/** Telling of a side place, and shutting the way to one. */
import { SIDE_PLACES } from "../../content/forks.js";
import type { Stairs } from "../core/state.js";
import { type World, changeTerrain, emit, notify } from "../core/world.js";
import { isFirm, terrainAt } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { rememberSquare } from "../senses/memory.js";
import { isOpenAt, leadsUp, waysDown } from "./stairs.js";

/** On first coming to a level. The way to a portal is shown, so that the race to it has a known price. */
export function announceSidePlaces(world: World): void {
  const { level, player, turn } = world;
  for (const stairs of level.stairs) {
    const side = SIDE_PLACES[stairs.to];
    if (side === undefined || leadsUp(level, stairs)) continue;
    if (side.closesAfter !== undefined) {
      const way =
        findPath(
          level,
          player.at,
          (cell) => isFirm(level, cell),
          (cell) => cell === stairs.at,
        ) ?? [];
      for (const cell of way) rememberSquare(level, cell);
      stairs.closes = turn + way.length + side.closesAfter;
    }
    emit(world, {
      type: "side-place",
      place: stairs.to,
      closesIn: stairs.closes === undefined ? null : stairs.closes - turn,
    });
  }
}

export function portalClosesIn({ level, turn }: World): number | null {
  const portal = level.stairs.find((stairs) => stairs.closes !== undefined && isOpenAt(stairs, turn));
  return portal?.closes === undefined ? null : portal.closes - turn;
}

/** Taking one way of a fork closes the other. The one that was taken stays open, so that nobody is shut in. */
export function chooseWay(world: World, taken: Stairs): void {
  for (const stairs of waysDown(world)) stairs.closes = stairs === taken ? undefined : world.turn;
  closeWays(world);
}

/** The player was told when it would close, and so knows that it has. */
export function closeWays(world: World): void {
  const { level, turn } = world;
  for (const stairs of level.stairs) {
    if (isOpenAt(stairs, turn) || terrainAt(level, stairs.at) === "floor") continue;
    changeTerrain(world, stairs.at, "floor");
    rememberSquare(level, stairs.at);
    notify(world, "way-closed");
  }
}

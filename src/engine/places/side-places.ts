/** Telling of a side place, and shutting the way to one. */
import { SIDE_PLACES } from "../../content/forks.js";
import type { Stairs } from "../core/state.js";
import { type World, changeTerrain, emit, notify } from "../core/world.js";
import { distanceBetween, terrainAt } from "../map/grid.js";
import { isSeen, rememberSquare } from "../senses/memory.js";
import { isOpenAt, waysDown } from "./stairs.js";

/** On first coming to a level. */
export function announceSidePlaces(world: World): void {
  for (const { to } of waysDown(world)) {
    if (to in SIDE_PLACES) emit(world, { type: "side-place", place: to });
  }
}

/** A portal's time runs from when it is first seen, so that the player has to choose with the level half done. */
export function startPortals(world: World): void {
  const { level, levels, player, turn } = world;
  for (const stairs of level.stairs) {
    const lasts = SIDE_PLACES[stairs.to]?.closesAfter;
    if (
      lasts === undefined ||
      stairs.closes !== undefined ||
      stairs.to in levels ||
      !isSeen(level, stairs.at)
    )
      continue;
    stairs.closes = turn + distanceBetween(level, player.at, stairs.at) + lasts;
    emit(world, { type: "portal", closesIn: stairs.closes - turn });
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

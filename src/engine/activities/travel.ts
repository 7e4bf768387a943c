/** Travelling and running. */
import type { PlaceId } from "../../content/places.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Destination } from "../commands/command.js";
import type { World } from "../core/world.js";
import { itemsUnderfoot } from "../items/pack.js";
import {
  type Cell,
  type Direction,
  cellAt,
  isFirm,
  isInside,
  isSolid,
  stepFrom,
  terrainAt,
  terrainCode,
} from "../map/grid.js";
import { leadsUp } from "../places/stairs.js";
import { ARRIVED, type Activity, NO_ROUTE } from "./activity.js";
import { flightTo, follow, isKnownGround, isTaken, routeTo, stairsTowards } from "./routes.js";

export function* travel(world: World, destination: Destination): Activity {
  if (typeof destination === "string") return yield* walkTo(world, stairsLeading(world, destination));
  const { place = world.level.place, at } = destination;
  const reached = yield* goToPlace(world, place);
  if (reached !== ARRIVED || at === undefined) return reached;
  return yield* walkTo(
    world,
    isInside(world.level, at.x, at.y) ? cellAt(world.level, at.x, at.y) : undefined,
  );
}

function stairsLeading({ level }: World, way: "up" | "down"): Cell | undefined {
  return level.memory.terrain.indexOf(terrainCode(way === "up" ? "stairs-up" : "stairs-down"));
}

function* goToPlace(world: World, place: PlaceId): Activity {
  if (place === "abyss" && world.level.place !== place) return NO_ROUTE;
  while (world.level.place !== place) {
    const stairs = stairsTowards(world, world.level, place);
    const reached = yield* walkTo(world, stairs?.at);
    if (reached !== ARRIVED) return reached;
    yield { type: stairs && leadsUp(world.level, stairs) ? "ascend" : "descend" };
  }
  return ARRIVED;
}

function* walkTo(world: World, goal: Cell | undefined): Activity {
  if (goal === undefined || !isKnownGround(world.level, goal)) return NO_ROUTE;
  while (world.player.at !== goal) {
    const path = flightTo(world, goal) ?? routeTo(world, goal);
    if (path === undefined) return NO_ROUTE;
    yield* follow(world, path);
  }
  return ARRIVED;
}

/** Goes straight on, until there is something underfoot or a way opens to the side. */
export function* run(world: World, direction: Direction): Activity {
  const { level, player } = world;
  const canGoOn = (cell: Cell): boolean => isFirm(level, cell) && !isTaken(world, cell);
  while (canGoOn(stepFrom(level, player.at, direction))) {
    yield { type: "move", direction };
    const landmark = TERRAIN[terrainAt(level, player.at)].landmark;
    if (landmark || itemsUnderfoot(world).length > 0 || opensBeside(world, direction)) break;
  }
  return { refusal: "blocked" };
}

/** Whether a wall that ran alongside has just given way. */
function opensBeside({ level, player }: World, direction: Direction): boolean {
  const ahead = stepFrom(level, player.at, direction) - player.at;
  const sides = Math.abs(ahead) === 1 ? [level.width, -level.width] : [1, -1];
  const straight = Math.abs(ahead) === 1 || Math.abs(ahead) === level.width;
  return (
    straight &&
    sides.some((side) => !isSolid(level, player.at + side) && isSolid(level, player.at + side - ahead))
  );
}

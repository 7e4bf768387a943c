/** Ways over the ground that the player knows. */
import { PLACES, type PlaceId } from "../../content/places.js";
import type { Level, Stairs } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import {
  type Cell,
  directionOf,
  distanceBetween,
  isFirm,
  isPlain,
  isSolid,
  offsetBetween,
} from "../map/grid.js";
import { type CellTest, findPath } from "../map/paths.js";
import { isGrazer } from "../monsters/monster.js";
import { cloudAt } from "../places/clouds.js";
import { isOpenAt, leadsUp, stairsBackTo } from "../places/stairs.js";
import { believedMonsters, isSeen, knownFlow, knownGrid } from "../senses/memory.js";
import { flightLeft } from "../turn/harm.js";
import type { Activity } from "./activity.js";

/** Turns of flight kept in hand by a route over water or lava. */
const FLIGHT_MARGIN = 4;

export function isKnownGround(level: Level, cell: Cell): boolean {
  return isFirm(knownGrid(level), cell);
}

/** A route goes round these if it can: creatures, clouds, and set pieces that the player has not chosen to enter. */
function obstaclesOf(world: World): Cell[] {
  const { level, sight } = world;
  const monsters = believedMonsters(world).filter(
    (monster) => monster.side !== "ally" && (sight.has(monster.at) || !isGrazer(monster)),
  );
  const mouths = level.dens.filter(({ stage }) => stage === "found").map(({ mouth }) => mouth);
  return [...monsters, ...level.clouds.filter(({ at }) => sight.has(at))].map(({ at }) => at).concat(mouths);
}

/** The way on foot to the nearest goal. It goes round obstacles if it can, and otherwise up to them. */
export function routeTo(world: World, isGoal: CellTest): Cell[] | undefined {
  const { level, player } = world;
  const known = knownGrid(level);
  const obstacles = obstaclesOf(world);
  const isClear = (cell: Cell): boolean => isPlain(known, cell) && !obstacles.includes(cell);
  return (
    findPath(level, player.at, isClear, isGoal) ??
    findPath(level, player.at, (cell) => isFirm(known, cell), isGoal)
  );
}

/** The way to a square by air, if the player is flying and will be for all of it. */
export function flightTo({ level, player }: World, goal: Cell): Cell[] | undefined {
  const turns = flightLeft(player) - FLIGHT_MARGIN;
  if (turns <= 0) return undefined;
  const known = knownGrid(level);
  const isOpen = (cell: Cell): boolean => isSeen(level, cell) && !isSolid(known, cell);
  const path = findPath(level, player.at, isOpen, (cell) => cell === goal) ?? [];
  const lastLiquid = path.findLastIndex((cell) => !isFirm(known, cell));
  return lastLiquid !== -1 && lastLiquid < turns ? path : undefined;
}

/** Whether an automatic step may go there: it never attacks, swims or enters a cloud. */
export function isSafeStep(world: World, cell: Cell): boolean {
  const { level, player } = world;
  const isOpen = isFirm(level, cell) || (!isSolid(level, cell) && flightLeft(player) > 0);
  return isOpen && (monsterAt(world, cell)?.side ?? "ally") === "ally" && !cloudAt(level, cell);
}

/** Walks a path for as long as it is `worthwhile`. Returns false if something barred its very first step. */
export function* follow(world: World, path: readonly Cell[], worthwhile: () => boolean): Activity<boolean> {
  const { level, player } = world;
  for (const [index, cell] of path.entries()) {
    const direction = directionOf(offsetBetween(level, player.at, cell));
    const onPath = world.level === level && distanceBetween(level, player.at, cell) === 1;
    if (direction === undefined || !onPath || !isSafeStep(world, cell)) return index > 0;
    yield { type: "move", direction };
    if (!worthwhile()) break;
  }
  return true;
}

/** A place and all those above it, nearest first. */
function lineage(place: PlaceId): PlaceId[] {
  const { above } = PLACES[place];
  return above === undefined ? [place] : [place, ...lineage(above)];
}

/** The known stairs on a level that lead towards another place. */
export function stairsTowards(world: World, level: Level, goal: PlaceId): Stairs | undefined {
  const way = lineage(goal);
  const index = way.indexOf(level.place);
  const leadsOn = (stairs: Stairs): boolean =>
    index > 0 ? stairs.to === way[index - 1] && isOpenAt(stairs, world.turn) : leadsUp(level, stairs);
  return level.stairs.find((stairs) => leadsOn(stairs) && isSeen(level, stairs.at));
}

function stepsOnLevel(world: World, level: Level, from: Cell, to: Cell): number | undefined {
  const turns = knownFlow(level, from).turnsTo(to);
  const mayFly = level === world.level && isKnownGround(level, to);
  return (mayFly ? flightTo(world, to)?.length : undefined) ?? turns;
}

/** Turns of walking to a known square on any level, a turn for each flight of stairs included. */
export function stepsTo(world: World, place: PlaceId, cell: Cell): number | null {
  let level = world.level;
  let at = world.player.at;
  let total = 0;
  while (level.place !== place) {
    const from = level.place;
    const stairs = stairsTowards(world, level, place);
    const steps = stairs && stepsOnLevel(world, level, at, stairs.at);
    const next = stairs && world.levels[stairs.to];
    const back = next && stairsBackTo(next, from);
    if (steps === undefined || next === undefined || back === undefined) return null;
    total += steps + 1;
    level = next;
    at = back.at;
  }
  const steps = stepsOnLevel(world, level, at, cell);
  return steps === undefined ? null : total + steps;
}

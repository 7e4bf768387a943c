/** Ways over the ground that the player knows. */
import { PLACES, type PlaceId } from "../../content/places.js";
import type { Level, Monster, Stairs } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { type Cell, directionOf, distanceBetween, isFirm, offsetBetween } from "../map/grid.js";
import { type CellTest, findPath } from "../map/paths.js";
import { isAfflicted } from "../monsters/monster.js";
import { cloudAt } from "../places/clouds.js";
import type { Activity } from "./activity.js";

export function isKnownGround(level: Level, cell: Cell): boolean {
  return level.seen[cell] === 1 && isFirm(level, cell);
}

/** A monster that the player can see, or saw and knows to be where it was. */
function isKnownObstacle(world: World, monster: Monster): boolean {
  const stays = monster.mind === "asleep" || isAfflicted(world, monster, "paralysed");
  return monster.side !== "ally" && (monster.inSight === true || (monster.seen === true && stays));
}

/** The way to the nearest goal. It goes round monsters and clouds if it can, and otherwise up to them. */
export function routeTo(world: World, isGoal: CellTest): Cell[] | undefined {
  const { level, player } = world;
  const isGround = (cell: Cell): boolean => isKnownGround(level, cell);
  const obstacles = [...level.monsters.filter((monster) => isKnownObstacle(world, monster)), ...level.clouds];
  if (obstacles.length === 0) return findPath(level, player.at, isGround, isGoal);
  const avoided = new Set(obstacles.map(({ at }) => at));
  const isClear = (cell: Cell): boolean => isGround(cell) && !avoided.has(cell);
  return findPath(level, player.at, isClear, isGoal) ?? findPath(level, player.at, isGround, isGoal);
}

/** Whether an automatic step may go there: it never attacks, swims or enters a cloud. */
export function isSafeStep(world: World, cell: Cell): boolean {
  const { level } = world;
  return isFirm(level, cell) && (monsterAt(world, cell)?.side ?? "ally") === "ally" && !cloudAt(level, cell);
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
export function stairsTowards(level: Level, goal: PlaceId): Stairs | undefined {
  const way = lineage(goal);
  const index = way.indexOf(level.place);
  const next = index > 0 ? way[index - 1] : PLACES[level.place].above;
  return level.stairs.find(({ at, to }) => to === next && level.seen[at] === 1);
}

function stepsOnLevel(level: Level, from: Cell, to: Cell): number | undefined {
  if (from === to) return 0;
  if (!isKnownGround(level, to)) return undefined;
  const isGround = (cell: Cell): boolean => isKnownGround(level, cell);
  return findPath(level, from, isGround, (cell) => cell === to)?.length;
}

/** Turns of walking to a known square on any level, a turn for each flight of stairs included. */
export function stepsTo(world: World, place: PlaceId, cell: Cell): number | null {
  let level = world.level;
  let at = world.player.at;
  let total = 0;
  while (level.place !== place) {
    const from = level.place;
    const stairs = stairsTowards(level, place);
    const steps = stairs && stepsOnLevel(level, at, stairs.at);
    const next = stairs && world.levels[stairs.to];
    const back = next?.stairs.find(({ to }) => to === from);
    if (steps === undefined || next === undefined || back === undefined) return null;
    total += steps + 1;
    level = next;
    at = back.at;
  }
  const steps = stepsOnLevel(level, at, cell);
  return steps === undefined ? null : total + steps;
}

/** Ways over the ground that the player knows. */
import { PLACES, type PlaceId, plainPlaceAt } from "../../content/places.js";
import type { Level, Monster, Stairs } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { Flow, type StepCost } from "../map/flow.js";
import {
  type Cell,
  type Direction,
  directionOf,
  isFirm,
  isPlain,
  isSolid,
  neighboursOf,
  offsetBetween,
  turnsToEnter,
} from "../map/grid.js";
import type { CellTest } from "../map/paths.js";
import { isGrazer, monstersInSight } from "../monsters/monster.js";
import { cloudAt } from "../places/clouds.js";
import { isOpenAt, leadsUp, stairsBackTo } from "../places/stairs.js";
import { isSeen, knownFlow, knownGrid, staysPut } from "../senses/memory.js";
import { flightLeft } from "../turn/harm.js";
import type { Activity } from "./activity.js";
import { dangersOf } from "./dangers.js";

/** Turns of flight kept in hand by a route over water or lava. */
const FLIGHT_MARGIN = 4;

export function isKnownGround(level: Level, cell: Cell): boolean {
  return isFirm(knownGrid(level), cell);
}

/** The steps that a route will go out of its way to keep clear of each. */
const DETOURS = { besideSleeper: 3, danger: 200, creature: 600 };

/** Prey that is awake is taken to have moved on after this many turns out of sight. */
const GRAZER_LINGERS = 30;

/** A creature stands there that would not change places with the player. */
export function isTaken(world: World, cell: Cell): boolean {
  return (monsterAt(world, cell)?.side ?? "ally") !== "ally";
}

function creaturesInTheWay(world: World): Monster[] {
  const lingering = world.level.memory.sightings.filter(
    ({ monster, turn }) => world.turn - turn <= GRAZER_LINGERS || staysPut(world, monster),
  );
  return [...monstersInSight(world), ...lingering.map(({ monster }) => monster)].filter(
    ({ side }) => side !== "ally",
  );
}

/** What a step onto each square adds to a route, beyond its turns. */
function detoursOf(world: World): StepCost {
  const { level, sight } = world;
  const known = knownGrid(level);
  const dangerAt = dangersOf(world);
  const detours = new Map<Cell, number>();
  const shun = (cell: Cell, steps: number): void => void detours.set(cell, steps + (detours.get(cell) ?? 0));
  for (const monster of creaturesInTheWay(world)) {
    shun(monster.at, DETOURS.creature);
    if (monster.mind !== "asleep" || isGrazer(monster)) continue;
    for (const cell of neighboursOf(level, monster.at)) shun(cell, DETOURS.besideSleeper);
  }
  for (const { at } of level.clouds) if (sight.has(at)) shun(at, DETOURS.danger);
  for (const { mouth, stage } of level.dens) if (stage === "found") shun(mouth, DETOURS.danger);
  return (cell) => {
    const isTrap = isFirm(known, cell) && !isPlain(known, cell);
    return (detours.get(cell) ?? 0) + (isTrap || dangerAt(cell) ? DETOURS.danger : 0);
  };
}

/** One flood answers every question that is asked on a turn. */
const routes = new WeakMap<Level, { readonly turn: number; readonly flow: Flow }>();

function routesOf(world: World): Flow {
  const { level, player, turn } = world;
  const kept = routes.get(level);
  if (kept?.turn === turn && kept.flow.start === player.at) return kept.flow;
  const known = knownGrid(level);
  const detourAt = detoursOf(world);
  const flow = new Flow(known, player.at, (cell) =>
    isFirm(known, cell) ? turnsToEnter(known, cell) + detourAt(cell) : Infinity,
  );
  routes.set(level, { turn, flow });
  return flow;
}

/** The way on foot to the nearest goal. It goes round creatures and dangers if it can, and otherwise up to them. */
export function routeTo(world: World, goal: Cell | CellTest): Cell[] | undefined {
  const flow = routesOf(world);
  return typeof goal === "number" ? flow.pathTo(goal) : flow.pathToNearest(goal);
}

/** Whether a route keeps clear of every creature and danger. */
export function isOpenRoute(world: World, path: readonly Cell[]): boolean {
  const detourAt = detoursOf(world);
  return path.every((cell) => detourAt(cell) < DETOURS.danger);
}

/** The way to a square by air, if it crosses water or lava and the player's flight will last for that. */
export function flightTo(world: World, goal: Cell): Cell[] | undefined {
  const { level, player } = world;
  const turns = flightLeft(player) - FLIGHT_MARGIN;
  if (turns <= 0) return undefined;
  const known = knownGrid(level);
  const detourAt = detoursOf(world);
  const costOf: StepCost = (cell) =>
    isSeen(level, cell) && !isSolid(known, cell) ? 1 + detourAt(cell) : Infinity;
  const path = new Flow(known, player.at, costOf).pathTo(goal) ?? [];
  const lastLiquid = path.findLastIndex((cell) => !isFirm(known, cell));
  return lastLiquid !== -1 && lastLiquid < turns ? path : undefined;
}

/** For a square that is next to the player. */
export function directionTo({ level, player }: World, cell: Cell): Direction {
  return directionOf(offsetBetween(level, player.at, cell)) as Direction;
}

/** Walks a path while it is `worthwhile`. It leaves off where something has come in the way, to let a new one be found. */
export function* follow(
  world: World,
  path: readonly Cell[],
  worthwhile = (): boolean => true,
): Activity<void> {
  const { level, player } = world;
  for (const [index, cell] of path.entries()) {
    if (index > 0 && !isClear(world, cell)) return;
    yield { type: "move", direction: directionTo(world, cell) };
    if (world.level !== level || player.at !== cell || !worthwhile()) return;
  }
}

function isClear(world: World, cell: Cell): boolean {
  const { level, player } = world;
  const isOpen = isPlain(level, cell) || (!isSolid(level, cell) && flightLeft(player) > 0);
  return isOpen && !isTaken(world, cell) && !cloudAt(level, cell) && !dangersOf(world)(cell);
}

/** A place and all those above it, nearest first. */
function lineage(world: World, place: PlaceId): PlaceId[] {
  const leadsThere = (level: Level): boolean =>
    level.stairs.some(
      (stairs) => stairs.to === place && isOpenAt(stairs, world.turn) && !leadsUp(level, stairs),
    );
  const { depth } = world.levels[place] ?? PLACES[place];
  const above = Object.values(world.levels).find(leadsThere)?.place ?? plainPlaceAt(depth - 1);
  return above === undefined ? [place] : [place, ...lineage(world, above)];
}

/** The known stairs on a level that lead towards another place. */
export function stairsTowards(world: World, level: Level, goal: PlaceId): Stairs | undefined {
  const way = lineage(world, goal);
  const index = way.indexOf(level.place);
  const leadsOn = (stairs: Stairs): boolean =>
    index > 0 ? stairs.to === way[index - 1] && isOpenAt(stairs, world.turn) : leadsUp(level, stairs);
  return level.stairs.find((stairs) => leadsOn(stairs) && isSeen(level, stairs.at));
}

/** On the player's own level it is the way that travelling would take. */
function stepsOnLevel(world: World, level: Level, from: Cell, to: Cell): number | undefined {
  const known = knownGrid(level);
  if (from === to) return 0;
  if (!isFirm(known, to)) return undefined;
  const isHere = level === world.level;
  const path = isHere
    ? (flightTo(world, to) ?? routesOf(world).pathTo(to))
    : knownFlow(level, from).pathTo(to);
  const aloft = isHere ? flightLeft(world.player) : 0;
  return path?.reduce((turns, cell) => turns + (turns < aloft ? 1 : turnsToEnter(known, cell)), 0);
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

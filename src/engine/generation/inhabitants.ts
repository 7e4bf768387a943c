/** A level's monsters: those who are there from the start, and the tracker who comes later. */
import { idsOf } from "../../content/basics.js";
import type { HabitId } from "../../content/habits.js";
import { MONSTERS, type MonsterId, hasHabit } from "../../content/monsters.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import type { LevelSupply } from "../../content/supply/levels.js";
import {
  HABITATS,
  type Habitat,
  PACKS,
  PASTURES,
  POPULATION,
  SMOKEHOUSE_FLOCK,
  trackerAt,
} from "../../content/supply/monsters.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Wanderer } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellsAround, distanceBetween, setTerrain, terrainAt } from "../map/grid.js";
import type { Site } from "./site.js";

type Placed = Blueprint["monsters"][number];

const PACK_SPREAD = 2;

function isEdible(monster: MonsterId): boolean {
  const meat = MONSTERS[monster].body?.meat;
  return meat === "clean" || meat === "contaminated";
}

/** The squares round a herd that are grown with moss. */
const PASTURE_RADIUS = 2;

function pickMonster(
  dice: Dice,
  habitat: Habitat,
  depth: number,
  suits: (monster: MonsterId) => boolean,
): MonsterId {
  const weights: Partial<Record<MonsterId, number>> = {};
  for (const monster of idsOf(habitat)) {
    const [shallowest, deepest, weight] = habitat[monster] ?? [0, 0, 0];
    if (depth >= shallowest && depth <= deepest && suits(monster)) weights[monster] = weight;
  }
  return dice.weighted(weights);
}

export function isClearOf(grid: Grid, monster: Cell, start: Cell): boolean {
  return distanceBetween(grid, monster, start) >= POPULATION.clearance;
}

const RESTLESS: readonly HabitId[] = ["grazer", "scavenger", "predator", "thief"];

/** A monster and its followers, `most` in all. They sleep or wake together. */
function placePack(site: Site, leader: MonsterId, most: number, start: Cell, home?: Cell): Placed[] {
  const { dice, grid } = site;
  const isClear = (cell: Cell): boolean => isClearOf(grid, cell, start);
  const asleep = !RESTLESS.some((habit) => hasHabit(leader, habit)) && dice.percent(POPULATION.asleepPercent);
  const fed = hasHabit(leader, "predator") ? dice.roll(POPULATION.predatorFed) : 0;
  const nearHome = home === undefined ? undefined : site.claimNear(home, PACK_SPREAD, isClear);
  const den = nearHome ?? site.claim((cell) => isClear(cell) && site.isOpen(cell));
  const placed = [{ monster: leader, at: den, asleep, fed }];
  const pack = PACKS[leader];
  if (pack === undefined) return placed;

  for (let left = Math.min(most - 1, dice.roll(pack.size)); left > 0; left--) {
    const at = site.claimNear(den, PACK_SPREAD, isClear);
    if (at !== undefined) placed.push({ monster: pack.of, at, asleep, fed });
  }
  return placed;
}

/** The edible share is a quota and not a chance for each, so that no level is a feast or a desert by luck. */
export function placeMonsters(site: Site, place: PlaceId, supply: LevelSupply, start: Cell): Placed[] {
  const { dice } = site;
  const { branch, depth } = PLACES[place];
  const total = dice.roll(supply.monsters);
  const edible = Math.floor((total * supply.ediblePercent + dice.below(100)) / 100);
  const placed: Placed[] = [];
  while (placed.length < total) {
    const wantsEdible = placed.length < edible;
    const room = (wantsEdible ? edible : total) - placed.length;
    const leader = pickMonster(
      dice,
      HABITATS[branch] ?? {},
      depth,
      (monster) => isEdible(monster) === wantsEdible,
    );
    placed.push(...placePack(site, leader, room, start));
  }
  return placed;
}

/** This comes last, since moss takes the place of floor. */
export function placeHerds(site: Site, place: PlaceId, supply: LevelSupply, start: Cell): Placed[] {
  const { dice, grid } = site;
  const { branch, depth } = PLACES[place];
  const wildHerd = (): Placed[] => {
    const grazer = pickMonster(dice, PASTURES[branch] ?? {}, depth, () => true);
    return placePack(site, grazer, Infinity, start);
  };
  const smokehouse = site.find("smokehouse");
  const herds =
    smokehouse === undefined
      ? Array.from({ length: dice.roll(supply.herds) }, wildHerd).flat()
      : placePack(site, SMOKEHOUSE_FLOCK, Infinity, start, smokehouse);
  for (const cell of herds.flatMap(({ at }) => cellsAround(grid, at, PASTURE_RADIUS))) {
    if (terrainAt(grid, cell) === "floor" && dice.percent(50)) setTerrain(grid, cell, "moss");
  }
  return herds;
}

/** Nobody lingers in the Abyss by choice, and the Queen's level has its swarm. */
export function trackerFor(place: PlaceId): Wanderer[] {
  if (place === "abyss" || place === "hive-2") return [];
  return [{ monster: trackerAt(PLACES[place].depth), after: POPULATION.trackerAfter }];
}

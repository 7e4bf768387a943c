/** Giving a level's creatures their squares. */
import type { HabitId } from "../../content/habits.js";
import { hasHabit } from "../../content/monsters.js";
import { POPULATION } from "../../content/supply/monsters.js";
import type { Blueprint } from "../core/blueprint.js";
import { type Cell, type Grid, cellsAround, distanceBetween, setTerrain, terrainAt } from "../map/grid.js";
import type { Pack } from "./contents.js";
import type { Site } from "./site.js";

type Placed = Blueprint["monsters"][number];

const PACK_SPREAD = 2;
/** The squares round a herd that are grown with moss. */
const PASTURE_RADIUS = 2;
const RESTLESS: readonly HabitId[] = ["grazer", "scavenger", "predator", "thief"];

export function isClearOf(grid: Grid, monster: Cell, start: Cell): boolean {
  return distanceBetween(grid, monster, start) >= POPULATION.clearance;
}

/** They stand together, near `home` if there is one, and sleep or wake together. */
export function placePack(site: Site, pack: Pack, start: Cell, home?: Cell): Placed[] {
  const { dice, grid } = site;
  const [leader, ...followers] = pack;
  const isClear = (cell: Cell): boolean => isClearOf(grid, cell, start);
  const claimNear = (centre: Cell | undefined): Cell =>
    (centre === undefined ? undefined : site.claimNear(centre, PACK_SPREAD, isClear)) ??
    site.claim((cell) => isClear(cell) && site.isOpen(cell));
  const asleep = !RESTLESS.some((habit) => hasHabit(leader, habit)) && dice.percent(POPULATION.asleepPercent);
  const fed = hasHabit(leader, "predator") ? dice.roll(POPULATION.predatorFed) : 0;
  const den = claimNear(home);
  return [
    { monster: leader, at: den, asleep, fed },
    ...followers.map((monster) => ({ monster, at: claimNear(den), asleep, fed })),
  ];
}

/** This comes last, since moss takes the place of floor. */
export function placeHerds(site: Site, herds: readonly Pack[], start: Cell): Placed[] {
  const { dice, grid } = site;
  const grazers = herds.flatMap((herd) => placePack(site, herd, start, site.find("smokehouse")));
  for (const cell of grazers.flatMap(({ at }) => cellsAround(grid, at, PASTURE_RADIUS))) {
    if (terrainAt(grid, cell) === "floor" && dice.percent(50)) setTerrain(grid, cell, "moss");
  }
  return grazers;
}

/** A level's monsters: those who are there from the start, and the few who wander in. */
import { idsOf } from "../../content/basics.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { PLACES } from "../../content/places.js";
import { LEVELS, type WildPlaceId } from "../../content/supply/levels.js";
import { HABITATS, MONSTER_HABITS, PACKS } from "../../content/supply/monsters.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Wanderer } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, distanceBetween } from "../map/grid.js";
import type { Site } from "./site.js";

type Placed = Blueprint["monsters"][number];

const PACK_SPREAD = 2;

function isEdible(monster: MonsterId): boolean {
  const meat = MONSTERS[monster].body?.meat;
  return meat === "clean" || meat === "contaminated";
}

function pickMonster(dice: Dice, place: WildPlaceId, edible: boolean): MonsterId {
  const { branch, depth } = PLACES[place];
  const habitat = HABITATS[branch];
  const weights: Partial<Record<MonsterId, number>> = {};
  for (const monster of idsOf(habitat)) {
    const [shallowest, deepest, weight] = habitat[monster] ?? [0, 0, 0];
    if (depth >= shallowest && depth <= deepest && isEdible(monster) === edible) weights[monster] = weight;
  }
  return dice.weighted(weights);
}

export function isClearOf(grid: Grid, monster: Cell, start: Cell): boolean {
  return distanceBetween(grid, monster, start) >= MONSTER_HABITS.clearance;
}

/** A monster and its followers, `most` in all. They sleep or wake together. */
function placePack(site: Site, leader: MonsterId, most: number, start: Cell): Placed[] {
  const { dice, grid } = site;
  const isClear = (cell: Cell): boolean => isClearOf(grid, cell, start);
  const asleep = dice.percent(MONSTER_HABITS.asleepPercent);
  const den = site.claim(isClear);
  const placed = [{ monster: leader, at: den, asleep }];
  const pack = PACKS[leader];
  if (pack === undefined) return placed;

  for (let left = Math.min(most - 1, dice.roll(pack.size)); left > 0; left--) {
    const at = site.claimNear(den, PACK_SPREAD, isClear);
    if (at !== undefined) placed.push({ monster: pack.of, at, asleep });
  }
  return placed;
}

/** The edible share is a quota and not a chance for each, so that no level is a feast or a desert by luck. */
export function placeMonsters(site: Site, place: WildPlaceId, start: Cell): Placed[] {
  const { dice } = site;
  const total = dice.roll(LEVELS[place].monsters);
  const edible = Math.floor((total * LEVELS[place].ediblePercent + dice.below(100)) / 100);
  const placed: Placed[] = [];
  while (placed.length < total) {
    const wantsEdible = placed.length < edible;
    const room = (wantsEdible ? edible : total) - placed.length;
    placed.push(...placePack(site, pickMonster(dice, place, wantsEdible), room, start));
  }
  return placed;
}

export function scheduleWanderers(dice: Dice, place: WildPlaceId): Wanderer[] {
  const { wanderers, ediblePercent } = LEVELS[place];
  let after = 0;
  return Array.from({ length: dice.roll(wanderers) }, () => {
    after += dice.roll(MONSTER_HABITS.wandererGap);
    return { monster: pickMonster(dice, place, dice.percent(ediblePercent)), after };
  });
}

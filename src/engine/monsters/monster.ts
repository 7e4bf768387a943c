/** Making, moving and removing monsters, and the plain facts about one. */
import type { Prey } from "../../content/effects.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import type { MonsterStatusId } from "../../content/statuses.js";
import type { MonsterSpec } from "../core/blueprint.js";
import type { GameEvent } from "../core/events.js";
import type { Monster, Side } from "../core/state.js";
import { type World, changeTerrain, emit, monsterAt } from "../core/world.js";
import { type Cell, DIRECTION_IDS, distanceBetween, isFirm, isSolid, terrainAt } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { ACTION_TIME, TICKS_PER_UNIT } from "../player/speed.js";

export const TURNS_PER_MONSTER_HP = 10;

export const MONSTER_STATUS_IDS: readonly MonsterStatusId[] = [
  "paralysed",
  "slow",
  "haste",
  "poisoned",
  "burning",
  "afraid",
];

const FOR_GOOD = Number.MAX_SAFE_INTEGER;
export const ORDINARY_SPEED = 10;

/** A monster is awake unless its spec says otherwise. It is not on the agenda until `schedule` puts it there. */
export function createMonster(world: World, spec: MonsterSpec, at: Cell): Monster {
  const id = world.nextId++;
  const hp = spec.hp ?? MONSTERS[spec.monster].hp;
  return {
    id,
    kind: spec.monster,
    at,
    hp,
    maxHp: hp,
    mind: spec.asleep ? "asleep" : "wandering",
    side: "hostile",
    nextAction: 0,
    lastSighting: world.turn,
    heading: id % DIRECTION_IDS.length,
    statuses: spec.paralysed ? { paralysed: FOR_GOOD } : {},
    // Set from the start, like an item's fields, so that all monsters have one shape.
    summoned: spec.summoned || undefined,
    expires: undefined,
    soulBound: undefined,
    seen: undefined,
    inSight: undefined,
  };
}

export function isAfflicted(world: World, monster: Monster, status: MonsterStatusId): boolean {
  return (monster.statuses[status] ?? 0) > world.turn;
}

export function statusesOf(world: World, monster: Monster): MonsterStatusId[] {
  return MONSTER_STATUS_IDS.filter((status) => isAfflicted(world, monster, status));
}

/** Ticks until its next action. */
export function delayOf(world: World, monster: Monster): number {
  let ticks = (ACTION_TIME * TICKS_PER_UNIT * ORDINARY_SPEED) / MONSTERS[monster.kind].speed;
  if (isAfflicted(world, monster, "haste")) ticks /= 2;
  if (isAfflicted(world, monster, "slow")) ticks *= 2;
  return Math.round(ticks);
}

/** Sleepers are left off the agenda, so a level of them costs nothing. */
export function schedule(world: World, monster: Monster): void {
  monster.nextAction = world.tick + delayOf(world, monster);
  world.agenda.add(monster);
}

export function addMonster(world: World, monster: Monster): void {
  world.level.monsters.push(monster);
  if (monster.mind !== "asleep") schedule(world, monster);
}

export function removeMonster({ level }: World, monster: Monster): void {
  // The agenda skips whatever has no HP.
  monster.hp = 0;
  level.monsters = level.monsters.filter((other) => other !== monster);
}

/** Wakes it, and tells it where the player is. */
export function rouse(world: World, monster: Monster): void {
  if (monster.mind === "asleep") schedule(world, monster);
  monster.mind = "hunting";
  monster.lastSighting = world.turn;
}

type MonsterChange = Extract<GameEvent, { type: "monster" }>["change"];

/** Says what became of a monster, if the player can see it. */
export function report(world: World, monster: Monster, change: MonsterChange): void {
  if (world.sight.has(monster.at)) emit(world, { type: "monster", monster: monster.kind, change });
}

export function isVacant(world: World, cell: Cell): boolean {
  return cell !== world.player.at && monsterAt(world, cell) === undefined;
}

export function canStandOn(world: World, monster: Monster, cell: Cell): boolean {
  return MONSTERS[monster.kind].flies ? !isSolid(world.level, cell) : isFirm(world.level, cell);
}

export function moveMonster(world: World, monster: Monster, to: Cell): void {
  monster.at = to;
  if (terrainAt(world.level, to) === "door") changeTerrain(world, to, "open-door");
}

/** The nearest square to `centre` that nobody stands on. */
export function vacancyNear(world: World, centre: Cell): Cell | undefined {
  const { level } = world;
  const isFree = (cell: Cell): boolean => isFirm(level, cell) && isVacant(world, cell);
  return isFree(centre) ? centre : findPath(level, centre, (cell) => !isSolid(level, cell), isFree)?.at(-1);
}

/** Conjures a monster near a square, for good unless `turns` is given. */
export function summon(world: World, kind: MonsterId, side: Side, near: Cell, turns?: number): void {
  const at = vacancyNear(world, near);
  if (at === undefined) return;
  const monster = createMonster(world, { monster: kind, summoned: true }, at);
  monster.side = side;
  monster.mind = "hunting";
  if (turns !== undefined) monster.expires = world.turn + turns;
  addMonster(world, monster);
  report(world, monster, "summoned");
}

export function isPrey(kind: MonsterId, prey: Prey): boolean {
  const { holiness, intelligence } = MONSTERS[kind];
  const thinks = intelligence === "normal" || intelligence === "high";
  switch (prey) {
    case "any":
      return true;
    case "living":
      return holiness === "natural";
    case "undead":
      return holiness === "undead";
    case "demon":
      return holiness === "demonic";
    case "beast":
      return holiness === "natural" && intelligence === "animal";
    case "thinking":
      return thinks;
  }
}

/** Nearest first. */
export function monstersInSight(world: World): Monster[] {
  const { level, player, sight } = world;
  const distanceTo = (monster: Monster): number => distanceBetween(level, player.at, monster.at);
  return level.monsters
    .filter((monster) => sight.has(monster.at))
    .sort((a, b) => distanceTo(a) - distanceTo(b) || a.id - b.id);
}

export function enemiesInSight(world: World): Monster[] {
  return monstersInSight(world).filter((monster) => monster.side === "hostile");
}

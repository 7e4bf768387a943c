/** Making, moving and removing monsters, and the plain facts about one. */
import type { Prey } from "../../content/effects.js";
import { type Doing, FLIGHT } from "../../content/habits.js";
import { MONSTERS, type MonsterId, hasHabit } from "../../content/monsters.js";
import { MONSTER_STATUS_IDS, type MonsterStatusId } from "../../content/statuses.js";
import type { MonsterSpec } from "../core/blueprint.js";
import type { GameEvent } from "../core/events.js";
import type { GameState, Monster, Side } from "../core/state.js";
import { type World, emit, monsterAt } from "../core/world.js";
import { type Cell, DIRECTION_IDS, distanceBetween, isFirm, isSolid } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { ACTION_TIME, TICKS_PER_UNIT } from "../player/speed.js";
import { hasStatus } from "../player/traits.js";

export const TURNS_PER_MONSTER_HP = 10;

const FOR_GOOD = Number.MAX_SAFE_INTEGER;
export const ORDINARY_SPEED = 10;

/** A monster is awake unless its spec says otherwise. It is not on the agenda until `schedule` puts it there. */
export function createMonster(world: GameState, spec: MonsterSpec, at: Cell): Monster {
  const hp = spec.hp ?? spec.maxHp ?? MONSTERS[spec.monster].hp;
  return {
    id: 0,
    kind: spec.monster,
    at,
    hp,
    maxHp: Math.max(hp, spec.maxHp ?? 0),
    mind: spec.asleep ? "asleep" : "wandering",
    side: spec.side ?? "hostile",
    nextAction: 0,
    lastSighting: world.turn,
    heading: at % DIRECTION_IDS.length,
    statuses: spec.paralysed ? { paralysed: FOR_GOOD } : {},
    doing: firstDoing(spec),
    home: at,
    fedUntil: world.turn + (spec.fed ?? 0),
    angryUntil: 0,
    wind: spec.wind ?? fullWind(spec.monster),
    trust: spec.trust ?? 0,
    // Set from the start, like an item's fields, so that all monsters have one shape.
    meal: undefined,
    fright: undefined,
    loot: undefined,
    guard: spec.guard || undefined,
    claimed: undefined,
    summoned: spec.summoned || undefined,
    expires: undefined,
    soulBound: undefined,
    seen: undefined,
    inSight: undefined,
  };
}

function firstDoing({ monster, guard, side }: MonsterSpec): Doing {
  if (side === "ally") return "following";
  if (hasHabit(monster, "grazer")) return "grazing";
  return guard || hasHabit(monster, "guard") ? "guarding" : "wandering";
}

export function fullWind(kind: MonsterId): number {
  return MONSTERS[kind].wind ?? FLIGHT.usualWind;
}

export function isGrazer(monster: Monster): boolean {
  return hasHabit(monster.kind, "grazer");
}

/** Something to hunt: a grazer, or whatever is running away. */
export function isGame(monster: Monster): boolean {
  const { doing } = monster;
  return isGrazer(monster) || doing === "fleeing" || doing === "winded" || doing === "carrying-off";
}

export function keepsPost(monster: Monster): boolean {
  return monster.guard === true || hasHabit(monster.kind, "guard");
}

export function isAngry(world: World, monster: Monster): boolean {
  return monster.angryUntil > world.turn;
}

const HARMLESS: readonly Doing[] = [
  "grazing",
  "wary",
  "fleeing",
  "winded",
  "feeding",
  "carrying-off",
  "guarding",
];

/** It is awake, but busy with something other than the player. */
export function isHarmless(monster: Monster): boolean {
  return monster.mind !== "asleep" && HARMLESS.includes(monster.doing);
}

/** A blow would take it by surprise. */
export function isOffGuard({ mind, doing }: Monster): boolean {
  return mind === "asleep" || doing === "feeding" || (mind === "wandering" && doing === "grazing");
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
function schedule(world: World, monster: Monster): void {
  monster.nextAction = world.tick + delayOf(world, monster);
  world.agenda.add(monster);
}

export function addMonster(world: World, monster: Monster): void {
  world.level.monsters.push(monster);
  world.occupants[monster.at] = monster;
  if (monster.mind !== "asleep") schedule(world, monster);
}

export function removeMonster({ level, occupants }: World, monster: Monster): void {
  // The agenda skips whatever has no HP.
  monster.hp = 0;
  occupants[monster.at] = undefined;
  level.monsters = level.monsters.filter((other) => other !== monster);
}

/** Every change of a monster's square comes through here. */
export function placeMonster({ occupants }: World, monster: Monster, at: Cell): void {
  if (occupants[monster.at] === monster) occupants[monster.at] = undefined;
  occupants[at] = monster;
  monster.at = at;
}

/** Wakes it, and tells it where the player is. */
export function rouse(world: World, monster: Monster): void {
  if (monster.mind === "asleep") schedule(world, monster);
  if (monster.doing === "grazing") monster.doing = "wary";
  if (monster.doing === "wandering") monster.doing = "attacking";
  monster.mind = "hunting";
  monster.lastSighting = world.turn;
}

/** Only the undead and the demonic can make out an invisible player from afar. */
export function canSeePlayer({ level, player, sight }: World, monster: Monster): boolean {
  if (!sight.has(monster.at)) return false;
  const blind = hasStatus(player, "invisible") && isPrey(monster.kind, "living");
  return !blind || distanceBetween(level, monster.at, player.at) === 1;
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
  const monster = createMonster(world, { monster: kind, summoned: true, side }, at);
  rouse(world, monster);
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

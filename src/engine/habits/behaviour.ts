/** What a monster does with its action. */
import type { Odds } from "../../content/basics.js";
import { MONSTERS, type RangedAttack } from "../../content/monsters.js";
import { shootPlayer, strikeMonster, strikePlayer } from "../combat/monster-attacks.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import {
  type Cell,
  DIRECTION_IDS,
  distanceBetween,
  neighbourSteps,
  neighboursOf,
  offsetBetween,
} from "../map/grid.js";
import { cellsBetween } from "../map/paths.js";
import { canStandOn, isAfflicted, isPrey, isVacant, moveMonster } from "../monsters/monster.js";
import { hasClearRun, scentOf } from "../monsters/threat.js";
import { hasStatus, hasTrait } from "../player/traits.js";

const SHOOTING_ODDS: Odds = [1, 4];
const TURNING_ODDS: Odds = [1, 6];

/** Turns without a sighting after which a hunter gives up. */
const PATIENCE = 20;
const ALLY_LEASH = 2;

export function takeAction(world: World, monster: Monster): void {
  if (isAfflicted(world, monster, "paralysed")) return;
  if (monster.side === "ally") assist(world, monster);
  else if (isAfflicted(world, monster, "afraid")) flee(world, monster);
  else if (monster.side === "hostile" && monster.mind === "hunting") hunt(world, monster);
  else wander(world, monster);
}

/** Only the undead and the demonic can make out an invisible player from afar. */
export function canSeePlayer({ level, player, sight }: World, monster: Monster): boolean {
  if (!sight.has(monster.at)) return false;
  const blind = hasStatus(player, "invisible") && isPrey(monster.kind, "living");
  return !blind || distanceBetween(level, monster.at, player.at) === 1;
}

function hunt(world: World, monster: Monster): void {
  const { level, player } = world;
  if (hasStatus(player, "sanctuary")) return flee(world, monster);
  const sees = canSeePlayer(world, monster);
  if (sees) monster.lastSighting = world.turn;
  else if (world.turn - monster.lastSighting > PATIENCE) monster.mind = "wandering";

  const canStrike = MONSTERS[monster.kind].attacks.length > 0;
  const adjacent = distanceBetween(level, monster.at, player.at) === 1;
  if (adjacent && canStrike) return strikePlayer(world, monster);

  const shot = sees ? chooseShot(world, monster) : undefined;
  if (shot !== undefined) return shootPlayer(world, monster, shot);

  const ally = level.monsters.find((other) => other.side === "ally" && isBeside(world, monster, other));
  if (ally !== undefined) strikeMonster(world, monster, ally);
  else if (!sees && world.sight.has(monster.at)) wander(world, monster);
  else if (!adjacent) chasePlayer(world, monster);
}

function chooseShot(world: World, monster: Monster): RangedAttack | undefined {
  const { level, player } = world;
  const dice = world.dice.monsters;
  const { ranged } = MONSTERS[monster.kind];
  if (ranged === undefined || !dice.chance(SHOOTING_ODDS)) return undefined;
  if (!cellsBetween(level, monster.at, player.at).every((cell) => isVacant(world, cell))) return undefined;
  const useful = ranged.filter(({ element }) => element !== "dispel" || hasTrait(player, "undead"));
  return useful.length === 0 ? undefined : dice.pick(useful);
}

function assist(world: World, monster: Monster): void {
  const { level, player, sight } = world;
  const distanceTo = (other: Monster): number => distanceBetween(level, monster.at, other.at);
  const [foe] = level.monsters
    .filter((other) => other.side === "hostile" && other.mind !== "asleep" && sight.has(other.at))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (foe !== undefined && isBeside(world, monster, foe)) return strikeMonster(world, monster, foe);
  if (foe !== undefined && stepDown(world, monster, (cell) => squaredDistance(world, cell, foe.at))) return;
  if (distanceBetween(level, monster.at, player.at) > ALLY_LEASH || !sight.has(monster.at))
    chasePlayer(world, monster);
}

function chasePlayer(world: World, monster: Monster): void {
  const direct = (cell: Cell): number => squaredDistance(world, cell, world.player.at);
  const flies = MONSTERS[monster.kind].flies && world.sight.has(monster.at);
  if ((flies || hasClearRun(world, monster)) && stepDown(world, monster, direct)) return;
  const scent = scentOf(world);
  stepDown(world, monster, (cell) => scent[cell] ?? Infinity);
}

function flee(world: World, monster: Monster): void {
  stepDown(world, monster, (cell) => -squaredDistance(world, cell, world.player.at));
}

function wander(world: World, monster: Monster): void {
  const dice = world.dice.monsters;
  const ahead = monster.at + (neighbourSteps(world.level)[monster.heading] ?? 0);
  const open = canEnter(world, monster, ahead);
  if (open) moveMonster(world, monster, ahead);
  if (!open || dice.chance(TURNING_ODDS)) monster.heading = dice.below(DIRECTION_IDS.length);
}

/** Steps to the neighbouring square with the lowest score, if that beats standing still. */
function stepDown(world: World, monster: Monster, score: (cell: Cell) => number): boolean {
  let best = monster.at;
  let lowest = score(best);
  for (const cell of neighboursOf(world.level, monster.at)) {
    const value = score(cell);
    if (value >= lowest || !canEnter(world, monster, cell)) continue;
    best = cell;
    lowest = value;
  }
  if (best === monster.at) return false;
  moveMonster(world, monster, best);
  return true;
}

function canEnter(world: World, monster: Monster, cell: Cell): boolean {
  return canStandOn(world, monster, cell) && isVacant(world, cell);
}

function isBeside({ level }: World, a: Monster, b: Monster): boolean {
  return distanceBetween(level, a.at, b.at) === 1;
}

function squaredDistance({ level }: World, from: Cell, to: Cell): number {
  const { dx, dy } = offsetBetween(level, from, to);
  return dx * dx + dy * dy;
}

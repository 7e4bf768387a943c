/** The monsters' part of a turn. */
import type { Odds, Range } from "../../content/basics.js";
import { NOTICE } from "../../content/habits.js";
import { MONSTERS } from "../../content/monsters.js";
import { wound } from "../combat/wounds.js";
import type { Monster } from "../core/state.js";
import { type World, isOver } from "../core/world.js";
import { weighLoyalty } from "../habits/companion.js";
import { takeAction } from "../habits/habits.js";
import { distanceBetween } from "../map/grid.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import {
  TURNS_PER_MONSTER_HP,
  canSeePlayer,
  delayOf,
  fullWind,
  isAfflicted,
  isHarmless,
  isOffGuard,
  removeMonster,
  report,
  rouse,
} from "../monsters/monster.js";
import { stealth } from "../player/figures.js";
import { look } from "../senses/looking.js";
import { admitWanderers } from "./arrivals.js";

const BURN_DAMAGE: Range = [2, 5];

/** Lets every monster act that is due in the next `ticks`. */
export function runMonsters(world: World, ticks: number): void {
  const until = world.tick + ticks;
  world.agenda.addPlayer(until);
  for (let monster = world.agenda.next(); monster !== undefined; monster = world.agenda.next()) {
    world.tick = monster.nextAction;
    if (!isOver(world)) takeAction(world, monster);
    monster.nextAction += delayOf(world, monster);
    world.agenda.add(monster);
  }
  world.tick = until;
  if (isOver(world)) return;
  // Whatever has just walked into view is announced before it can notice the player.
  look(world);
  for (const monster of world.level.monsters) upkeep(world, monster);
  admitWanderers(world);
}

function upkeep(world: World, monster: Monster): void {
  const { turn } = world;
  if (monster.expires !== undefined && monster.expires <= turn) {
    report(world, monster, "vanished");
    return removeMonster(world, monster);
  }
  if (monster.side === "hostile") watchPlayer(world, monster);
  if (monster.mind === "asleep") return;
  if (monster.hp < monster.maxHp && turn % TURNS_PER_MONSTER_HP === 0) monster.hp++;
  catchBreath(monster);
  if (monster.trust > 0) weighLoyalty(world, monster);
  if (isAfflicted(world, monster, "poisoned")) wound(world, monster, 1);
  if (isAfflicted(world, monster, "burning")) wound(world, monster, world.dice.magic.roll(BURN_DAMAGE));
}

function catchBreath(monster: Monster): void {
  const isCalm = monster.mind !== "hunting" && monster.doing !== "fleeing" && monster.doing !== "winded";
  if (isCalm && monster.wind < fullWind(monster.kind)) monster.wind++;
}

function watchPlayer(world: World, monster: Monster): void {
  const sees = canSeePlayer(world, monster);
  if (monster.mind !== "hunting") {
    if (sees) tryToNotice(world, monster);
  } else if (sees) {
    monster.lastSighting = world.turn;
  } else if (world.turn - monster.lastSighting > NOTICE.patience) {
    monster.mind = "wandering";
  }
}

function tryToNotice(world: World, monster: Monster): void {
  const { level, player } = world;
  if (isAfflicted(world, monster, "paralysed")) return;
  const nearness = SIGHT_RADIUS + 1 - distanceBetween(level, monster.at, player.at);
  const odds: Odds = [alertness(monster) * nearness, stealth(player) + NOTICE.baseStealth];
  if (!world.dice.monsters.chance(odds)) return;

  if (!isHarmless(monster)) report(world, monster, "noticed");
  const { genus } = MONSTERS[monster.kind];
  for (const other of level.monsters) {
    const near = distanceBetween(level, monster.at, other.at) <= NOTICE.alarmRadius;
    if (near && other.side === "hostile" && MONSTERS[other.kind].genus === genus) rouse(world, other);
  }
}

function alertness(monster: Monster): number {
  if (monster.mind === "asleep") return NOTICE.weights.asleep;
  return isOffGuard(monster) ? NOTICE.weights.grazing : NOTICE.weights.awake;
}

/** The monsters' part of a turn. */
import type { Range } from "../../content/basics.js";
import { MONSTERS } from "../../content/monsters.js";
import { wound } from "../combat/wounds.js";
import type { Monster } from "../core/state.js";
import { type World, isOver } from "../core/world.js";
import { canSeePlayer, takeAction } from "../habits/behaviour.js";
import { distanceBetween } from "../map/grid.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import {
  TURNS_PER_MONSTER_HP,
  addMonster,
  createMonster,
  delayOf,
  isAfflicted,
  removeMonster,
  report,
  rouse,
} from "../monsters/monster.js";
import { distantCell } from "../places/scatter.js";
import { stealth } from "../player/figures.js";
import { look } from "../senses/looking.js";
const BURN_DAMAGE: Range = [2, 5];

/** The chance of being noticed is `weight` x nearness / (stealth + `baseStealth`), each turn. */
const NOTICE = { asleep: 2, wandering: 10, baseStealth: 30 };

/** A monster that notices the player wakes its own kind within this many steps. */
const ALARM_RADIUS = 4;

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
  admitWanderer(world);
}

function upkeep(world: World, monster: Monster): void {
  if (monster.expires !== undefined && monster.expires <= world.turn) {
    report(world, monster, "vanished");
    return removeMonster(world, monster);
  }
  if (monster.mind !== "hunting" && monster.side === "hostile") tryToNotice(world, monster);
  if (monster.mind === "asleep") return;
  if (monster.hp < monster.maxHp && world.turn % TURNS_PER_MONSTER_HP === 0) monster.hp++;
  if (isAfflicted(world, monster, "poisoned")) wound(world, monster, 1);
  if (isAfflicted(world, monster, "burning")) wound(world, monster, world.dice.magic.roll(BURN_DAMAGE));
}

function tryToNotice(world: World, monster: Monster): void {
  const { level, player } = world;
  if (!canSeePlayer(world, monster) || isAfflicted(world, monster, "paralysed")) return;
  const nearness = SIGHT_RADIUS + 1 - distanceBetween(level, monster.at, player.at);
  const weight = monster.mind === "asleep" ? NOTICE.asleep : NOTICE.wandering;
  if (!world.dice.monsters.chance([weight * nearness, stealth(player) + NOTICE.baseStealth])) return;

  report(world, monster, "noticed");
  const { genus } = MONSTERS[monster.kind];
  for (const other of level.monsters) {
    const near = distanceBetween(level, monster.at, other.at) <= ALARM_RADIUS;
    if (near && other.side === "hostile" && MONSTERS[other.kind].genus === genus) rouse(world, other);
  }
}

function admitWanderer(world: World): void {
  const { level } = world;
  const [next] = level.wanderers;
  level.turnsSpent++;
  if (next === undefined || level.turnsSpent < next.after) return;
  level.wanderers.shift();
  const at = distantCell(world, world.dice.monsters);
  if (at !== undefined) addMonster(world, createMonster(world, { monster: next.monster }, at));
}

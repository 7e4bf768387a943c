/** Effects that are turned on monsters. */
import type { BoltEffect, BurstEffect, Effect, Prey, Reach } from "../../content/effects.js";
import { MONSTERS } from "../../content/monsters.js";
import { damageToPlayer } from "../combat/odds.js";
import { afflict, blastMonster } from "../combat/wounds.js";
import type { Monster } from "../core/state.js";
import { type World, changeTerrain, notify } from "../core/world.js";
import { cellsAround, terrainAt } from "../map/grid.js";
import { enemiesInSight, isPrey, removeMonster, report, rouse } from "../monsters/monster.js";
import { distantCell } from "../places/scatter.js";
import { heal, hurt } from "../player/health.js";
import { type Aim, victimOf, victimsOn } from "./aim.js";
import { rollMagicDamage } from "./damage.js";

/** No monster above this level can be charmed, pacified or banished: the Queen has to be fought. */
const STRONGEST_SWAYED = 12;

export function fireBolt(world: World, bolt: BoltEffect, { path }: Aim): void {
  const victims = victimsOn(world, path);
  const water =
    bolt.element === "cold" ? path.filter((cell) => terrainAt(world.level, cell) === "deep-water") : [];
  for (const cell of water) changeTerrain(world, cell, "ice");
  if (water.length > 0) notify(world, "froze");
  else if (victims.length === 0) notify(world, "nothing-happens");

  for (const monster of bolt.pierces ? victims : victims.slice(0, 1)) {
    blastMonster(world, "player", monster, bolt.element, rollMagicDamage(world, bolt.damage));
    if (bolt.afflicts !== undefined) afflict(world, monster, bolt.afflicts);
  }
}

/** A burst spares the player and the player's allies. */
export function fireBurst(world: World, burst: BurstEffect, aim: Aim | undefined): void {
  const centre = burst.around === "target" && aim !== undefined ? aim.cell : world.player.at;
  const area = cellsAround(world.level, centre, burst.radius).filter((cell) => world.sight.has(cell));
  const victims = victimsOn(world, area);
  if (victims.length === 0) notify(world, "nothing-happens");
  let dealt = 0;
  for (const monster of victims) {
    dealt += blastMonster(world, "player", monster, burst.element, rollMagicDamage(world, burst.damage));
  }
  if (burst.leeches) heal(world, Math.floor(dealt / 2));
}

/** Halves the HP of everything living in sight, the player included. */
export function torment(world: World): void {
  for (const monster of enemiesInSight(world)) {
    blastMonster(world, "player", monster, "torment", Math.floor(monster.hp / 2));
  }
  hurt(world, damageToPlayer(world.player, "torment", 0), "magic");
}

type Influence = Extract<
  Effect,
  { kind: "afflict" | "charm" | "pacify" | "displace" | "banish" | "bind-soul" }
>;

/** The effects that change a monster without wounding it. */
export function influence(world: World, effect: Influence, aim: Aim | undefined): void {
  const reach: Reach = "reach" in effect ? effect.reach : "target";
  const monsters = reach === "sight" ? enemiesInSight(world) : [victimOf(world, aim) ?? []].flat();
  if (monsters.length === 0) notify(world, "nothing-happens");
  for (const monster of monsters) {
    if (yieldsTo(effect, monster)) sway(world, effect, monster);
    else report(world, monster, "unaffected");
  }
}

function yieldsTo(effect: Influence, monster: Monster): boolean {
  const needsLife = effect.kind === "pacify" || effect.kind === "bind-soul";
  const prey: Prey = "prey" in effect ? effect.prey : "any";
  if (!isPrey(monster.kind, needsLife ? "living" : prey)) return false;
  const removesIt = effect.kind === "charm" || effect.kind === "pacify" || effect.kind === "banish";
  return !removesIt || MONSTERS[monster.kind].level <= STRONGEST_SWAYED;
}

function sway(world: World, effect: Influence, monster: Monster): void {
  switch (effect.kind) {
    case "afflict":
      return afflict(world, monster, effect);
    case "charm":
      rouse(world, monster);
      monster.side = "ally";
      return report(world, monster, "charmed");
    case "pacify":
      return pacify(world, monster, rollMagicDamage(world, effect.amount));
    case "displace":
      report(world, monster, "displaced");
      monster.at = distantCell(world, world.dice.magic) ?? monster.at;
      monster.seen = undefined;
      return;
    case "banish":
      report(world, monster, "banished");
      return removeMonster(world, monster);
    case "bind-soul":
      monster.soulBound = true;
      return report(world, monster, "soul-bound");
  }
}

/** Healing wins over a creature whose whole health is no more than the gift. */
function pacify(world: World, monster: Monster, healing: number): void {
  const won = healing >= monster.maxHp;
  monster.hp = Math.min(monster.maxHp, monster.hp + healing);
  if (won) monster.side = "neutral";
  report(world, monster, won ? "pacified" : "healed");
}

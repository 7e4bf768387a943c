/** Effects that are turned on monsters. */
import type { BoltEffect, BurstEffect } from "../../content/effects.js";
import { damageToPlayer } from "../combat/odds.js";
import { afflict, blastMonster } from "../combat/wounds.js";
import { type World, changeTerrain, notify } from "../core/world.js";
import { terrainAt } from "../map/grid.js";
import { enemiesInSight } from "../monsters/monster.js";
import { heal, hurt } from "../player/health.js";
import { type Aim, areaOf, victimsOn } from "./aim.js";
import { rollMagicDamage } from "./damage.js";

export function fireBolt(world: World, bolt: BoltEffect, { path }: Aim): void {
  const victims = victimsOn(world, path);
  const water =
    bolt.element === "cold" ? path.filter((cell) => terrainAt(world.level, cell) === "deep-water") : [];
  for (const cell of water) changeTerrain(world, cell, "ice");
  if (water.length > 0) notify(world, "froze");
  else if (victims.length === 0) notify(world, "nothing-happens");

  for (const monster of bolt.pierces ? victims : victims.slice(0, 1)) {
    blastMonster(
      world,
      "player",
      monster,
      bolt.element,
      rollMagicDamage(world, bolt.damage),
      bolt.disintegrates,
    );
    if (bolt.afflicts !== undefined) afflict(world, monster, bolt.afflicts);
  }
}

/** A burst spares the player and the player's allies. */
export function fireBurst(world: World, burst: BurstEffect, aim: Aim | undefined): void {
  const victims = victimsOn(world, areaOf(world, burst, aim));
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

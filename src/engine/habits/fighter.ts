/** What any monster does once it has noticed the player: strike, shoot, or close in. */
import { SHOOTING } from "../../content/habits.js";
import { MONSTERS } from "../../content/monsters.js";
import { shootPlayer, strikeMonster, strikePlayer } from "../combat/monster-attacks.js";
import type { Monster } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { neighboursOf } from "../map/grid.js";
import { cellsBetween } from "../map/paths.js";
import { canSeePlayer, isVacant } from "../monsters/monster.js";
import { hasTrait } from "../player/traits.js";
import { chasePlayer, stepsToPlayer } from "./moving.js";
import { stagger } from "./wanderer.js";

export function attackPlayer(world: World, monster: Monster): void {
  monster.doing = "attacking";
  const adjacent = stepsToPlayer(world, monster) === 1;
  if (adjacent && MONSTERS[monster.kind].attacks.length > 0) return strikePlayer(world, monster);
  if (tryToShoot(world, monster)) return;

  const ally = neighboursOf(world.level, monster.at)
    .map((cell) => monsterAt(world, cell))
    .find((other) => other?.side === "ally");
  const isBaffled = world.sight.has(monster.at) && !canSeePlayer(world, monster);
  if (ally !== undefined) strikeMonster(world, monster, ally);
  else if (isBaffled) stagger(world, monster);
  else if (!adjacent) chasePlayer(world, monster);
}

export function hasClearShot(world: World, monster: Monster): boolean {
  const line = cellsBetween(world.level, monster.at, world.player.at);
  return canSeePlayer(world, monster) && line.every((cell) => isVacant(world, cell));
}

export function tryToShoot(world: World, monster: Monster): boolean {
  const dice = world.dice.monsters;
  const { ranged } = MONSTERS[monster.kind];
  if (ranged === undefined || !hasClearShot(world, monster) || !dice.chance(SHOOTING.odds)) return false;
  const useful = ranged.filter(({ element }) => element !== "dispel" || hasTrait(world.player, "undead"));
  if (useful.length > 0) shootPlayer(world, monster, dice.pick(useful));
  return useful.length > 0;
}

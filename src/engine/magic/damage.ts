/** What magic deals. The dice and the descriptions both ask here. */
import type { Range } from "../../content/basics.js";
import type { World } from "../core/world.js";
import { shareOf } from "../dice.js";

/** A table's range as it is for a character: a twentieth more for each XL. */
export function magicDamage([min, max]: Range, level: number): Range {
  const scaled = (damage: number): number => shareOf(damage, [20 + level, 20]);
  return [scaled(min), scaled(max)];
}

export function rollMagicDamage(world: World, damage: Range): number {
  return world.dice.magic.roll(magicDamage(damage, world.player.level));
}

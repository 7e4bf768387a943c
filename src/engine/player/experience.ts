import { LEVEL_EXPERIENCE } from "../../content/backgrounds.js";
import type { MonsterKind } from "../../content/monsters.js";
import type { Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { maxHp, maxMp } from "./figures.js";

export function experienceFor({ hp, level }: MonsterKind): number {
  return Math.ceil((hp * (level + 1)) / 4);
}

/** Null at the highest XL. */
export function nextLevelAt(player: Player): number | null {
  return LEVEL_EXPERIENCE[player.level] ?? null;
}

export function gainExperience(world: World, amount: number): void {
  const { player } = world;
  player.experience += amount;
  while (player.experience >= (nextLevelAt(player) ?? Infinity)) levelUp(world);
}

function levelUp(world: World): void {
  const { player } = world;
  const wounds = maxHp(player) - player.hp;
  const spent = maxMp(player) - player.mp;
  player.level++;
  if (player.hp > 0) player.hp = maxHp(player) - wounds;
  player.mp = maxMp(player) - spent;
  emit(world, { type: "level-up", level: player.level });
  for (const { ability, level } of player.gifts) {
    if (level === player.level) emit(world, { type: "new-ability", ability });
  }
}

/** Harm and healing. */
import { STAT_IDS, type StatId } from "../../content/basics.js";
import type { DeathCause, Ending } from "../core/state.js";
import { type World, emit, isOver } from "../core/world.js";
import { maxHp, maxMp, stat } from "./figures.js";

export function endGame(world: World, outcome: Ending, cause: DeathCause | null = null): void {
  if (isOver(world)) return;
  world.outcome = outcome;
  world.cause = cause;
  emit(world, { type: "ended", outcome, cause });
}

/** The caller says what happened. This only takes the HP. */
export function loseHp(world: World, damage: number, cause: DeathCause): void {
  world.player.hp = Math.max(0, world.player.hp - damage);
  if (world.player.hp === 0) endGame(world, "dead", cause);
}

export function hurt(world: World, damage: number, by: DeathCause): void {
  if (damage <= 0 || isOver(world)) return;
  emit(world, { type: "hurt", by, damage });
  loseHp(world, damage, by);
}

export function heal(world: World, hp: number): void {
  const { player } = world;
  const amount = Math.min(hp, maxHp(player) - player.hp);
  if (amount <= 0 || isOver(world)) return;
  player.hp += amount;
  emit(world, { type: "healed", amount });
}

export function restoreMagic(world: World, mp: number): void {
  const { player } = world;
  const amount = Math.min(mp, maxMp(player) - player.mp);
  if (amount <= 0) return;
  player.mp += amount;
  emit(world, { type: "magic-restored", amount });
}

/** Takes maximum HP. Whoever has none left to give has rotted away. */
export function rotAway(world: World, amount: number): void {
  const { player } = world;
  const fatal = maxHp(player) <= amount;
  player.rot += amount;
  player.hp = Math.min(player.hp, maxHp(player));
  emit(world, { type: "rotted", amount });
  if (fatal) loseHp(world, player.hp, "rot");
}

export function mendRot(world: World, most: number): void {
  const amount = Math.min(most, world.player.rot);
  if (amount === 0) return;
  world.player.rot -= amount;
  emit(world, { type: "mended", amount });
}

/** A stat never falls under 1. */
export function drainStat(world: World, which: StatId | "any", most: number): void {
  const id = which === "any" ? world.dice.magic.pick(STAT_IDS) : which;
  const amount = Math.min(most, stat(world.player, id) - 1);
  if (amount === 0) return;
  world.player.drained[id] += amount;
  emit(world, { type: "stat", stat: id, change: -amount });
}

export function restoreStat(world: World, id: StatId, most = Infinity): void {
  const amount = Math.min(most, world.player.drained[id]);
  if (amount === 0) return;
  world.player.drained[id] -= amount;
  emit(world, { type: "stat", stat: id, change: amount });
}

export function restoreStats(world: World): void {
  for (const id of STAT_IDS) restoreStat(world, id);
}

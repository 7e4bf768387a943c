/** Deep water and lava, for a player who is not flying over them. */
import type { Player } from "../core/state.js";
import { type World, notify } from "../core/world.js";
import { isFirm, terrainAt } from "../map/grid.js";
import { burdenOf } from "../player/burden.js";
import { maxHp, skill } from "../player/figures.js";
import { hurt } from "../player/health.js";
import { hasTrait } from "../player/traits.js";

export const UNTRAINED_STROKES = 2;

/** The turns that the player can swim before starting to drown. */
export function safeStrokes(player: Player): number {
  return burdenOf(player) === "unburdened"
    ? UNTRAINED_STROKES + Math.floor(skill(player, "swimming") / 2)
    : 0;
}

export function drowningDamage(player: Player): number {
  return Math.ceil(maxHp(player) / 4);
}

export function keepFooting(world: World): void {
  const { level, player } = world;
  if (isFirm(level, player.at) || hasTrait(player, "flight")) {
    player.strokes = 0;
  } else if (terrainAt(level, player.at) === "lava") {
    hurt(world, Math.ceil(maxHp(player) / 2), "lava");
  } else {
    player.strokes++;
    const left = safeStrokes(player) - player.strokes;
    if (left < 0) hurt(world, drowningDamage(player), "drowning");
    else notify(world, left === 0 ? "tiring" : "swimming");
  }
}

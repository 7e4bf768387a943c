import type { Element, Range } from "../../content/basics.js";
import type { Affliction } from "../../content/effects.js";
import type { CloudKind } from "../../content/statuses.js";
import { damageToMonster, damageToPlayer } from "../combat/odds.js";
import { afflict, anger, wound } from "../combat/wounds.js";
import type { Cloud, Level } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { type Cell, isSolid } from "../map/grid.js";
import { hurt } from "../player/health.js";

interface CloudRule {
  readonly element: Element;
  readonly damage: Range;
  readonly afflicts?: Affliction;
}

const CLOUDS: Readonly<Record<CloudKind, CloudRule>> = {
  miasma: { element: "negative", damage: [3, 8], afflicts: { status: "slow", turns: [5, 10] } },
  flame: { element: "fire", damage: [4, 11] },
  poison: { element: "poison", damage: [2, 6], afflicts: { status: "poisoned", turns: [6, 10] } },
  steam: { element: "fire", damage: [3, 7] },
};

const CLOUD_TURNS: Range = [4, 7];

export function cloudAt({ clouds }: Level, cell: Cell): Cloud | undefined {
  return clouds.find(({ at }) => at === cell);
}

/** The most that a turn on a square can cost the player. */
export function worstCloudDamage({ level, player }: World, cell: Cell): number {
  const cloud = cloudAt(level, cell);
  if (cloud === undefined) return 0;
  const { element, damage } = CLOUDS[cloud.kind];
  return damageToPlayer(player, element, damage[1]);
}

/** The player's own magic never settles on the player's square. */
export function spreadCloud(world: World, kind: CloudKind, cells: readonly Cell[]): void {
  const { level, player } = world;
  for (const at of cells) {
    if (at === player.at || isSolid(level, at) || cloudAt(level, at) !== undefined) continue;
    level.clouds.push({ at, kind, until: world.turn + world.dice.magic.roll(CLOUD_TURNS) });
  }
}

export function tickClouds(world: World): void {
  const { level, player } = world;
  if (level.clouds.length === 0) return;
  level.clouds = level.clouds.filter(({ until }) => until >= world.turn);
  for (const { at, kind } of level.clouds) {
    const { element, damage, afflicts } = CLOUDS[kind];
    const monster = monsterAt(world, at);
    if (at === player.at)
      hurt(world, damageToPlayer(player, element, world.dice.magic.roll(damage)), "cloud");
    if (monster === undefined) continue;
    const dealt = damageToMonster(monster.kind, element, world.dice.magic.roll(damage));
    if (monster.side === "hostile") anger(world, monster);
    wound(world, monster, dealt);
    if (dealt > 0 && afflicts !== undefined) afflict(world, monster, afflicts);
  }
}

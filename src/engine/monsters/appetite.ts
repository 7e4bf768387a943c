/** What each kind of eater wants from the floor, and how long it is held by it. */
import { idsOf } from "../../content/basics.js";
import { FEEDING, PREDATORS } from "../../content/habits.js";
import { type MonsterId, hasHabit } from "../../content/monsters.js";
import type { Item, Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { chunkYield } from "../food/yields.js";
import { foodOf, isMeat, isRotten, massOf } from "../items/item.js";
import { terrainAt } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";

export type Palate = keyof typeof FEEDING.smell;

const PALATES = idsOf(FEEDING.smell);

export function palateOf(kind: MonsterId): Palate | undefined {
  return PALATES.find((palate) => hasHabit(kind, palate));
}

/** A predator has no taste for carrion, and so leaves corpses lying. */
export function isToTaste(palate: Palate, item: Item, turn: number): boolean {
  const food = foodOf(item);
  switch (palate) {
    case "scavenger":
      return food !== undefined || isMeat(item);
    case "predator":
      return food?.type === "meat" || (item.kind === "chunk" && !isRotten(item, turn));
    case "grazer":
      return food?.type === "vegetarian";
    case "swarm":
      return food !== undefined;
  }
}

/** A swarm is never full. */
export function hasAppetite(world: World, monster: Monster): boolean {
  return hasHabit(monster.kind, "swarm") || monster.fedUntil - world.turn < FEEDING.fullAt;
}

/** In chunks, or one for any other piece of food. */
export function helpingsIn(item: Item): number {
  return item.kind === "corpse" ? Math.ceil(chunkYield(massOf(item)).mean) : 1;
}

export function feedingTurns(palate: Palate, item: Item): number {
  if (palate !== "swarm") return FEEDING.turns * helpingsIn(item);
  return Math.min(FEEDING.turns, Math.ceil((foodOf(item)?.nutrition ?? 0) / FEEDING.swarmNutrition));
}

/** Whether a piece of food, thrown near a creature, would draw it. */
export function wouldTake(world: World, monster: Monster, item: Item): boolean {
  const palate = palateOf(monster.kind);
  if (palate === undefined || monster.mind === "asleep" || monster.side === "neutral") return false;
  return hasAppetite(world, monster) && isToTaste(palate, item, world.turn);
}

export function nourish(world: World, monster: Monster, helpings: number): void {
  monster.fedUntil = Math.max(monster.fedUntil, world.turn) + helpings * FEEDING.fedTurns;
}

/** The steps from which a hungry predator smells the player's meat. A smokehouse at work is smelt everywhere. */
export function meatScent({ level, player }: World): number {
  if (terrainAt(level, player.at) === "smokehouse" && player.at in level.uses) return UNREACHED - 1;
  let chunks = 0;
  for (const item of player.pack) if (isMeat(item)) chunks += item.count * helpingsIn(item);
  const { base, perChunk } = PREDATORS.scent;
  return chunks === 0 ? 0 : Math.min(UNREACHED - 1, base + perChunk * chunks);
}

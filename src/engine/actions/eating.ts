import type { ItemRef } from "../commands/command.js";
import { type Course, type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { MealOdds, Sin } from "../core/meal.js";
import type { Item, Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { digest, mendGhoul, rollMeal } from "../food/digestion.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { type Eater, chunkOdds, foodOdds, isSafe } from "../food/odds.js";
import { gainBoon } from "../growth/boons.js";
import { boonIn } from "../growth/flesh.js";
import { viewItem } from "../items/describe.js";
import { bodyOf, foodOf, isRotten } from "../items/item.js";
import { findAtHand, useUpOne } from "../items/pack.js";
import { restoreStats } from "../player/health.js";
import { hasStatus } from "../player/traits.js";
import { commitSin, sinOfMeat, sinRisks } from "../religion/conduct.js";
import { passTurns } from "../turn/turn.js";

/** The odds of a food, or of a chunk of some meat, which may still be on the corpse. */
export function servingOdds(eater: Eater, item: Item, turn: number): MealOdds {
  const food = foodOf(item);
  if (food !== undefined) return foodOdds(eater, food);
  return chunkOdds(eater, bodyOf(item)?.meat ?? "clean", isRotten(item, turn));
}

export function sinOfEating(player: Player, item: Item): Sin | null {
  return item.of === undefined || item.kind === "herb" ? null : sinOfMeat(player, item.of);
}

export function mealRisks(odds: MealOdds, sin: Sin | null): Risk[] {
  return [...(isSafe(odds) ? [] : [{ risk: "bad-meal", odds } as const]), ...sinRisks(sin)];
}

export function mealCourse(odds: MealOdds): Course {
  return { turns: odds.turns, cost: -odds.gain };
}

/** The food is used up, judged and credited on the first turn, and nothing interrupts the rest. */
export function planEat(world: World, ref: ItemRef): Planned {
  const { player } = world;
  const item = findAtHand(world, ref);
  if (item === undefined) return refuse("no-such-item");
  const food = item.kind === "chunk" ? "chunk" : foodOf(item);
  if (food === undefined) return refuse("wrong-item");
  const eater = eaterOf(player);
  const refusal = eatingRefusal(eater, food);
  if (refusal !== null) return refuse(refusal);
  if (item.price !== undefined) return refuse("for-sale");
  if (hasStatus(player, "berserk")) return refuse("berserk");

  const odds = servingOdds(eater, item, world.turn);
  const sin = sinOfEating(player, item);
  const boon = boonIn(player, item, world.turn);
  const eat = (): void => {
    const result = rollMeal(world, odds);
    emit(world, { type: "ate", item: { ...viewItem(world, item), count: 1 }, ...result });
    useUpOne(world, item);
    digest(world, food === "chunk" ? "chunk" : "food", result);
    if (food === "chunk" && eater.ghoulish) mendGhoul(world, eater, isRotten(item, world.turn));
    if (food !== "chunk" && food.restoresStats) restoreStats(world);
    if (boon !== undefined) gainBoon(world, boon);
    commitSin(world, sin);
    passTurns(world, odds.turns);
  };
  return plan({ type: "eat", item: item.id }, eat, mealRisks(odds, sin), mealCourse(odds));
}

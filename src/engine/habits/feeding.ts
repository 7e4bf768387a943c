/** Going to food on the floor and eating it, which several habits share. */
import { FEEDING } from "../../content/habits.js";
import { hasHabit } from "../../content/monsters.js";
import { afflict } from "../combat/wounds.js";
import type { FloorItem, Focus, Monster } from "../core/state.js";
import { type World, chronicle } from "../core/world.js";
import { spendCorpse } from "../food/decay.js";
import { isWholesome } from "../food/yields.js";
import { bodyOf, isMeat } from "../items/item.js";
import { itemsAt, useUpOne } from "../items/pack.js";
import { distanceBetween } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";
import {
  type Palate,
  feedingTurns,
  hasAppetite,
  helpingsIn,
  isToTaste,
  nourish,
  wouldTake,
} from "../monsters/appetite.js";
import { isAngry, keepsPost, report } from "../monsters/monster.js";
import { trailTo } from "../monsters/threat.js";
import { makeSound } from "../senses/hearing.js";
import { believedMonsters } from "../senses/memory.js";
import { isBeside, stepTowards } from "./moving.js";

/** A guard leaves its post only for food that is all but under its nose. */
const GUARDS_SMELL = 6;

/** Goes on with a meal, or makes for the nearest. A creature that was just hurt has no mind for either. */
export function seekFood(world: World, monster: Monster, palate: Palate): boolean {
  if (monster.meal !== undefined && chew(world, monster, monster.meal)) return true;
  if (isAngry(world, monster) || !hasAppetite(world, monster)) return false;
  const food = nearestFood(world, monster, palate);
  if (food === undefined) return false;
  if (isBeside(world, monster, food.at)) {
    startMeal(world, monster, palate, food);
    return true;
  }
  monster.doing = "seeking-food";
  return stepTowards(world, monster, food.at);
}

function nearestFood(world: World, monster: Monster, palate: Palate): FloorItem | undefined {
  const { level, player } = world;
  let nearest: FloorItem | undefined;
  let reach: number = keepsPost(monster) && palate !== "swarm" ? GUARDS_SMELL : FEEDING.smell[palate];
  for (const lying of level.items) {
    const { item, at, stashed } = lying;
    if (stashed || at === player.at || distanceBetween(level, monster.at, at) > reach) continue;
    if (item.price !== undefined || !isToTaste(palate, item, world.turn)) continue;
    if (monster.side === "ally" && !isFitForAlly(world, lying)) continue;
    const steps = trailTo(world, at)[monster.at] ?? UNREACHED;
    if (steps > reach) continue;
    nearest = lying;
    reach = steps - 1;
  }
  return nearest;
}

/** An ally leaves harmful meat, and what the player has put down as bait for another. */
function isFitForAlly(world: World, { item, dropped }: FloorItem): boolean {
  if (isMeat(item) && !isWholesome(bodyOf(item))) return false;
  return (
    !dropped ||
    !believedMonsters(world).some((other) => other.side === "hostile" && wouldTake(world, other, item))
  );
}

/** A corpse lies until it is finished, so it can be won back. Anything smaller is lost at the first bite. */
function startMeal(world: World, monster: Monster, palate: Palate, { item, at, dropped }: FloorItem): void {
  monster.meal = { at, until: world.turn + feedingTurns(palate, item) };
  monster.doing = "feeding";
  report(world, monster, "feeding");
  if (palate === "swarm" && world.tally.story.at(-1)?.deed === "roused-hive")
    chronicle(world, { deed: "lured-swarm" });
  if (item.kind === "corpse") {
    makeSound(world, "gnawing", at);
  } else {
    useUpOne(world, item);
    nourish(world, monster, 1);
  }
  if (bodyOf(item)?.meat === "poisonous") {
    if (dropped) monster.claimed = true;
    afflict(world, monster, { status: "poisoned", turns: FEEDING.poisonTurns });
  } else if (dropped && item.kind !== "corpse") {
    monster.trust++;
  }
}

function chew(world: World, monster: Monster, { at, until }: Focus): boolean {
  const corpse = itemsAt(world, at).find(({ kind }) => kind === "corpse");
  const isRobbed = corpse !== undefined && at === world.player.at;
  if (world.turn < until && !isRobbed) {
    monster.doing = "feeding";
    if (!isBeside(world, monster, at)) stepTowards(world, monster, at);
    return true;
  }
  monster.meal = undefined;
  const eatsCorpses = hasHabit(monster.kind, "scavenger") || monster.side === "ally";
  if (corpse !== undefined && eatsCorpses && !isRobbed) {
    nourish(world, monster, helpingsIn(corpse));
    spendCorpse(world, corpse);
  }
  return false;
}

/** Snatches one piece of food, runs to its den, and adds it to the hoard there. */
import { THIEF_CONTENT } from "../../content/habits.js";
import { ITEMS } from "../../content/items.js";
import { missesPlayer } from "../combat/monster-attacks.js";
import type { Item, Monster } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { foodOf } from "../items/item.js";
import { putOnFloor, takeItem } from "../items/pack.js";
import { makeSound } from "../senses/hearing.js";
import { keepPost } from "./guard.js";
import { stepTowards, stepsToPlayer } from "./moving.js";

export function thieve(world: World, thief: Monster): boolean {
  if (thief.loot !== undefined) return carryOff(world, thief, thief.loot);
  if (thief.fedUntil > world.turn) return keepPost(world, thief);
  if (thief.mind !== "hunting" || stepsToPlayer(world, thief) > 1) return false;
  const food = world.player.pack.filter(isWorthStealing);
  if (food.length === 0) return false;

  world.step.attacked = true;
  thief.doing = "attacking";
  if (missesPlayer(world, thief)) return true;
  thief.loot = takeItem(world, world.dice.monsters.pick(food), 1);
  thief.doing = "carrying-off";
  emit(world, { type: "stolen", monster: thief.kind, item: viewItem(world, thief.loot) });
  return true;
}

function isWorthStealing(item: Item): boolean {
  return item.kind === "chunk" || foodOf(item) !== undefined || ITEMS[item.kind].potion?.blood !== undefined;
}

/** With its way home barred, it fights. */
function carryOff(world: World, thief: Monster, loot: Item): boolean {
  thief.doing = "carrying-off";
  if (thief.at !== thief.home) return stepTowards(world, thief, thief.home);
  putOnFloor(world, loot, thief.home).stashed = true;
  thief.loot = undefined;
  thief.fedUntil = world.turn + THIEF_CONTENT;
  makeSound(world, "wings", thief.home);
  return true;
}

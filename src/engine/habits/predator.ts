/** Stops for thrown meat, hunts grazers, lies by its kill, and follows the smell of meat that is carried. */
import { PREDATORS } from "../../content/habits.js";
import { MONSTERS } from "../../content/monsters.js";
import { strikeMonster } from "../combat/monster-attacks.js";
import type { Monster } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { itemsAt } from "../items/pack.js";
import { distanceBetween } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";
import { meatScent } from "../monsters/appetite.js";
import { canSeePlayer, isAngry, isGrazer, keepsPost, rouse } from "../monsters/monster.js";
import { SCENT_RANGE, scentOf, trailTo } from "../monsters/threat.js";
import { makeSound } from "../senses/hearing.js";
import { seekFood } from "./feeding.js";
import { keepPost } from "./guard.js";
import { followTrail, isBeside, stepTowards, stepsToPlayer } from "./moving.js";

/** A grazer sees what is stalking it from this many steps, and runs for a turn or two. */
const STARTLE = { distance: 3, turns: 2 };

export function prowl(world: World, predator: Monster): boolean {
  if (seekFood(world, predator, "predator")) return true;
  if (isAngry(world, predator) || keepsPost(predator)) return false;
  if (predator.fedUntil > world.turn) return hasKill(world, predator) && keepPost(world, predator);
  return followScent(world, predator) || stalk(world, predator);
}

function hasKill(world: World, { home }: Monster): boolean {
  return itemsAt(world, home).some(({ kind }) => kind === "corpse");
}

function stalk(world: World, predator: Monster): boolean {
  const prey = nearestPrey(world, predator);
  if (prey === undefined) return false;
  predator.doing = "stalking";
  if (distanceBetween(world.level, predator.at, prey.at) <= STARTLE.distance) {
    prey.fright = { at: predator.at, until: world.turn + STARTLE.turns };
  }
  if (!isBeside(world, predator, prey.at)) return stepTowards(world, predator, prey.at);

  strikeMonster(world, predator, prey);
  if (prey.hp === 0) {
    predator.home = prey.at;
    predator.fedUntil = world.turn + PREDATORS.killTurns;
    makeSound(world, "kill", prey.at);
  }
  return true;
}

/** It takes on nothing much bigger than itself, nothing in a pen, and nothing further off than a player it has seen. */
function nearestPrey(world: World, predator: Monster): Monster | undefined {
  const { level } = world;
  const seesPlayer = predator.mind === "hunting" && canSeePlayer(world, predator);
  let reach: number = seesPlayer ? stepsToPlayer(world, predator) : PREDATORS.huntingRange;
  let nearest: Monster | undefined;
  for (const other of level.monsters) {
    if (!isGrazer(other) || distanceBetween(level, predator.at, other.at) > reach) continue;
    if (MONSTERS[other.kind].level > MONSTERS[predator.kind].level + 1 || denAt(level, other.at)) continue;
    const steps = trailTo(world, other.at)[predator.at] ?? UNREACHED;
    if (steps > reach) continue;
    nearest = other;
    reach = steps - 1;
  }
  return nearest;
}

function followScent(world: World, predator: Monster): boolean {
  const range = meatScent(world);
  if (stepsToPlayer(world, predator) > range) return false;
  const trail = range > SCENT_RANGE ? trailTo(world, world.player.at) : scentOf(world);
  if ((trail[predator.at] ?? UNREACHED) > range) return false;
  if (predator.mind !== "hunting") makeSound(world, "snuffling", predator.at);
  rouse(world, predator);
  if (stepsToPlayer(world, predator) === 1) return false;
  predator.doing = "on-your-scent";
  return followTrail(world, predator, trail);
}

/** Keeps to its pasture, comes for thrown greens, and bolts from whatever would eat it. */
import type { Odds } from "../../content/basics.js";
import { FLIGHT } from "../../content/habits.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { type Cell, distanceBetween } from "../map/grid.js";
import { canSeePlayer, isAngry } from "../monsters/monster.js";
import { SCENT_RANGE } from "../monsters/threat.js";
import { seekFood } from "./feeding.js";
import { stepTowards, stepsToPlayer } from "./moving.js";
import { runFrom } from "./running.js";
import { stagger } from "./wanderer.js";

const STRAYING_ODDS: Odds = [1, 5];

export function graze(world: World, monster: Monster): boolean {
  const danger = dangerTo(world, monster);
  if (danger !== undefined) runFrom(world, monster, danger);
  else if (!isIdleAfar(world, monster) && !seekFood(world, monster, "grazer")) browse(world, monster);
  return true;
}

/** Far from the player, it makes no difference where in its pasture it stands. */
function isIdleAfar(world: World, monster: Monster): boolean {
  const isHome = distanceBetween(world.level, monster.at, monster.home) <= FLIGHT.pasture;
  return monster.doing === "grazing" && isHome && stepsToPlayer(world, monster) > SCENT_RANGE;
}

function dangerTo(world: World, monster: Monster): Cell | undefined {
  const { fright } = monster;
  if (monster.meal !== undefined) return undefined;
  if (monster.mind === "hunting" && stepsToPlayer(world, monster) <= FLIGHT.distance) {
    const isChased = canSeePlayer(world, monster) || monster.doing === "fleeing" || isAngry(world, monster);
    if (isChased) return world.player.at;
  }
  return fright !== undefined && fright.until > world.turn ? fright.at : undefined;
}

function browse(world: World, monster: Monster): void {
  monster.doing = monster.mind === "hunting" ? "wary" : "grazing";
  if (monster.doing === "wary") return;
  if (distanceBetween(world.level, monster.at, monster.home) > FLIGHT.pasture) {
    stepTowards(world, monster, monster.home);
  } else if (world.dice.monsters.chance(STRAYING_ODDS)) {
    stagger(world, monster);
  }
}

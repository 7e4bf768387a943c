/** Follows whoever feeds it, runs down prey for them, and leaves when it is left hungry. */
import { COMPANIONS } from "../../content/habits.js";
import { hasHabit } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import { type World, chronicle } from "../core/world.js";
import { hasAppetite, nourish } from "../monsters/appetite.js";
import { monstersInSight, report, rouse } from "../monsters/monster.js";
import { isThreatened } from "../monsters/threat.js";
import { seekFood } from "./feeding.js";
import { setUpon } from "./follower.js";

export function keepCompany(world: World, beast: Monster): boolean {
  if (beast.side !== "ally" || !isTame(beast)) return false;
  // Only hunger makes it take a whole corpse. Otherwise it waits for its share of the butchering.
  if (seekFood(world, beast, beast.fedUntil > world.turn ? "predator" : "scavenger")) return true;
  const isRunning = ({ doing }: Monster): boolean => doing === "fleeing" || doing === "winded";
  return !isThreatened(world) && setUpon(world, beast, isRunning);
}

/** Once a turn: it is won over, begs, or goes. */
export function weighLoyalty(world: World, beast: Monster): void {
  if (!isTame(beast)) return;
  if (beast.side === "hostile") {
    beast.side = "ally";
    rouse(world, beast);
    report(world, beast, "tamed");
    chronicle(world, { deed: "tamed", monster: beast.kind });
  } else if (world.turn >= beast.fedUntil + COMPANIONS.patience) {
    beast.side = "neutral";
    beast.trust = 0;
    report(world, beast, "left");
  } else if (world.turn === beast.fedUntil) {
    report(world, beast, "hungry");
  }
}

/** Gives a chunk to each companion in sight that has room for one, short of the last. Returns what is left. */
export function shareOut(world: World, chunks: number): number {
  let left = chunks;
  for (const beast of monstersInSight(world)) {
    if (left === 1 || beast.side !== "ally" || !isTame(beast) || !hasAppetite(world, beast)) continue;
    nourish(world, beast, 1);
    report(world, beast, "shared");
    left--;
  }
  return left;
}

function isTame({ kind, trust }: Monster): boolean {
  return trust >= COMPANIONS.meals && hasHabit(kind, "companion");
}

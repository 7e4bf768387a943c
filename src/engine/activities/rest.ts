import type { StatusId } from "../../content/statuses.js";
import type { World } from "../core/world.js";
import { maxHp, maxMp } from "../player/figures.js";
import { healingRate } from "../player/recovery.js";
import { hasStatus } from "../player/traits.js";
import type { Activity } from "./activity.js";

/** Short afflictions that are worth sitting out. */
const PASSING: readonly StatusId[] = ["poisoned", "rotting", "slow", "exhausted", "blind", "berserk"];

function isRecovering(world: World): boolean {
  const { player } = world;
  const willHeal = player.hp < maxHp(player) && (healingRate(world) > 0 || hasStatus(player, "sick"));
  return willHeal || player.mp < maxMp(player) || PASSING.some((status) => hasStatus(player, status));
}

export function* rest(world: World): Activity {
  while (isRecovering(world)) yield { type: "wait" };
  return { refusal: "nothing-to-recover", why: "recovered" };
}

/** Turns spent unconscious count too. */
export function* wait(world: World, turns: number): Activity {
  const until = world.turn + turns;
  while (world.turn < until) yield { type: "wait" };
  return { refusal: "nothing-to-recover" };
}

import { BURDENS } from "../../content/hunger.js";
import { SPECIES } from "../../content/species.js";
import { STATUSES } from "../../content/statuses.js";
import type { Player } from "../core/state.js";
import { burdenOf } from "./burden.js";
import { formOf, hasStatus, trait } from "./traits.js";

/** Time units for any action but a step. */
export const ACTION_TIME = 10;

/** The scheduler counts in tenths of a unit, so that halved times stay whole. */
export const TICKS_PER_UNIT = 10;

/** Time units for a step, before haste and slowness. */
export function stepTime(player: Player): number {
  const form = formOf(player);
  const own = (form && STATUSES[form].stepTime) ?? SPECIES[player.species].stepTime;
  return own + trait(player, "stepTime") + BURDENS[burdenOf(player)].stepTime;
}

export function ticksFor(player: Player, time: number): number {
  let ticks = time * TICKS_PER_UNIT;
  if (hasStatus(player, "haste") || hasStatus(player, "berserk")) ticks /= 2;
  if (hasStatus(player, "slow")) ticks *= 2;
  return ticks;
}

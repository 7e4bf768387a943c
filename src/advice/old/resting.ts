/** A rest buys HP with food, and walking on heals as fast for the same price. */
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { isShort, reserves } from "./costs.js";
import type { Counsel } from "./counsel.js";
import type { Reason } from "./judgement.js";

/** Under these shares of its HP a character should rest: with food to spare, with little, and with none. */
const REST_UNDER = { fed: 0.65, short: 0.4, starving: 0.25 } as const;
/** A rest goes this much further, as a share of all HP, so that one scratch does not call for another. */
const REST_MARGIN = 0.15;
/** Meat can come to need attention during a long rest. */
const LONGEST_REST = 50;

/** Reasons for which letting time pass is the plan. */
const BIDING: readonly Reason[] = ["unripe", "not-hungry-yet", "zin-provides"];

function isDestitute(situation: FoodSituation): boolean {
  const { canStarve, eater } = situation;
  return canStarve && eater.satiation <= HUNGER_STATES["near-starving"].upTo && reserves(situation) === 0;
}

function restsUnder(situation: FoodSituation): number {
  if (isDestitute(situation))
    return situation.eater.satiation < STARVATION.warnUnder ? 0 : REST_UNDER.starving;
  return isShort(situation) ? REST_UNDER.short : REST_UNDER.fed;
}

/** The turns to rest now, for someone who heals `healing` HP in each. It is 0 if they should go on. */
export function turnsToRest(
  situation: FoodSituation,
  healing: number,
  least = restsUnder(situation),
): number {
  const { hp, maxHp, threatDistance } = situation;
  if (threatDistance !== null || healing <= 0 || hp >= maxHp * least) return 0;
  return Math.ceil(Math.min(LONGEST_REST, (maxHp * (least + REST_MARGIN) - hp) / healing));
}

/** Whether standing still now buys nothing, or buys HP that cannot be paid for. `hp` may be newer than the situation. */
export function isIdle(situation: FoodSituation, { best }: Counsel, hp: number): boolean {
  const { threatDistance, canStarve, maxHp, recovering = hp < maxHp } = situation;
  if (threatDistance !== null || !canStarve || BIDING.includes(best.reason)) return false;
  if (!recovering) return true;
  return isDestitute(situation) && hp >= maxHp * (REST_UNDER.starving + REST_MARGIN);
}

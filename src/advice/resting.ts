/** A rest buys HP with food, and walking on heals as fast for the same price. */
import { HUNGER_STATES, LEAST_HUNGER_RATE, STARVATION } from "../content/hunger.js";
import type { FoodAtHand, FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { mealChoices } from "./meals.js";
import { isCaster } from "./powers.js";
import { type RestReason, type Suggestion, suggest } from "./suggestion.js";
import { isShort, reserves } from "./supplies.js";

/** Under these shares of its HP a character should rest: if time costs next to nothing, with food to spare, with little, and with none. */
const REST_UNDER = { free: 0.85, fed: 0.65, short: 0.45, destitute: 0.25 } as const;
/** Under this share, it is worth sitting out a sickness so as to heal at all. */
const SICK_UNDER = 0.55;
/** A rest goes this much further, as a share of all HP, so that one scratch does not call for another. */
const REST_MARGIN = 0.15;
/** Meat can come to need attention during a long rest. */
const LONGEST_REST = 50;

/** Reasons to leave a meal for which letting time pass is the plan. */
const BIDING = ["unripe", "not-hungry-yet", "zin-provides"];

function isDestitute(food: FoodAtHand): boolean {
  return (
    food.canStarve && food.eater.satiation <= HUNGER_STATES["near-starving"].upTo && reserves(food) === 0
  );
}

/** The share of HP that is wanted, or as much of it as can be paid for. */
function affordable(food: FoodAtHand, wanted: number): number {
  if (isDestitute(food)) return food.eater.satiation < STARVATION.warnUnder ? 0 : REST_UNDER.destitute;
  return isShort(food) ? Math.min(wanted, REST_UNDER.short) : wanted;
}

function restFor(wanted: number, kind: RestReason["kind"]): Suggestion[] {
  const turns = Math.ceil(Math.min(wanted, LONGEST_REST));
  return [suggest("rest", { type: "rest", turns }, { kind, turns })];
}

/** Resting off wounds, the slowness after a rage, or a caster's spent magic. */
export function resting(view: View, food: FoodAtHand): Suggestion[] {
  const { hp, maxHp, mp, maxMp, statuses } = view.player;
  const wounds = restingUpTo(
    view,
    food,
    food.hungerRate <= LEAST_HUNGER_RATE ? REST_UNDER.free : REST_UNDER.fed,
    "hurt",
  );
  if (wounds.length > 0) return wounds;
  const ailing = statuses.slow ?? (hp < maxHp * SICK_UNDER ? statuses.sick : undefined);
  if (ailing !== undefined && !isShort(food)) return restFor(ailing, "hurt");
  return isCaster(view) && mp < maxMp / 3 && !isShort(food) ? restFor(LONGEST_REST / 3, "low-on-magic") : [];
}

/** Resting if the player has less than a share of their HP, as before a known danger. */
export function restingUpTo(
  { player }: View,
  food: FoodAtHand,
  share: number,
  kind: RestReason["kind"] = "rest-first",
): Suggestion[] {
  const { hp, maxHp, healing } = player;
  if (healing <= 0 || hp >= maxHp * share) return [];
  const least = affordable(food, share);
  return hp < maxHp * least ? restFor((maxHp * Math.min(1, least + REST_MARGIN) - hp) / healing, kind) : [];
}

/** Whether standing still now buys nothing, or buys HP that cannot be paid for. `hp` may be newer than the situation. */
export function isIdle(situation: FoodSituation, hp: number): boolean {
  const { threatDistance, canStarve, maxHp, recovering } = situation;
  if (threatDistance !== null || !canStarve) return false;
  if (mealChoices(situation).some(({ reason }) => BIDING.includes(reason.kind))) return false;
  return !recovering || (isDestitute(situation) && hp >= maxHp * (REST_UNDER.destitute + REST_MARGIN));
}

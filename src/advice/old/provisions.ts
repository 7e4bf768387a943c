/** Food that keeps, and the places that give it: bushes, shops, fountains and Zin's table. */
import { HUNGER_STATES } from "../../content/hunger.js";
import { expectedGain, isHungry, isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { type Appraisal, advise, dissuade } from "./judgement.js";
import { isPressed, meatDisplaced, overflow, riskPrice, servingWorth, sinPrice } from "./worth.js";

/** What it is worth to be out of Starving, with its weak blows and closed spells. */
export const RELIEF = 300;
/** A gain under this is a drink, and no meal. */
export const LEAST_MEAL = 61;
/**
 * The share of a lasting meal that is reckoned lost for the time that it keeps the player too full for meat.
 * It is small, and serves to put a snack before a ration.
 */
const CROWDING = 0.02;

/** What eating it now throws away: at the cap, in meat that then spoils, and in meat not yet found. */
function provisionLoss(situation: FoodSituation, meal: Meal): number {
  const { gain } = meal.odds;
  const risks = riskPrice(situation, meal.odds) + sinPrice(meal);
  return overflow(situation, gain) + meatDisplaced(situation, meal) + risks + gain * CROWDING;
}

export function appraiseProvision(situation: FoodSituation, meal: Meal): Appraisal {
  if (meal.refusal !== null) return dissuade(meal, "refused");
  const loss = provisionLoss(situation, meal);
  if (meal.sin !== null) return dissuade(meal, "forbidden", -loss);
  if (meal.item?.class === "potion" && expectedGain(meal.odds) < LEAST_MEAL) {
    return dissuade(meal, "no-nourishment");
  }
  const zinProvides = situation.tithe === 0 && situation.meals.some(isPrayerToCome);
  if (zinProvides && situation.threatDistance === null) return dissuade(meal, "zin-provides", -loss);
  if (isPressed(situation)) return advise(meal, "starving", Math.max(1, RELIEF - loss));
  if (overflow(situation, meal.odds.gain) > 0) return dissuade(meal, "too-full", -loss);
  return dissuade(meal, meatDisplaced(situation, meal) > 0 ? "meat-first" : "keeps", -loss);
}

function isPrayerToCome({ command, refusal }: Meal): boolean {
  return command.type === "pray" && refusal === "not-hungry";
}

export function appraiseHarvest(situation: FoodSituation, meal: Meal): Appraisal {
  const worth = servingWorth(situation, meal);
  return worth > 0 ? advise(meal, "free", worth) : dissuade(meal, "no-nourishment", worth);
}

/** Gold buys nothing but food, so all of it should be spent, on the most food for the price. */
export function appraisePurchase(situation: FoodSituation, meal: Meal): Appraisal {
  const gain = expectedGain(meal.odds);
  if (gain < LEAST_MEAL || meal.sin !== null) return dissuade(meal, "no-nourishment");
  const bargain = (offer: Meal): number => expectedGain(offer.odds) / (offer.item?.price ?? 1);
  const bettered = situation.meals.some(
    (other) =>
      other.command.type === "buy" &&
      other.refusal === null &&
      other.servingRefusal === null &&
      other.sin === null &&
      bargain(other) > bargain(meal),
  );
  return bettered ? dissuade(meal, "poor-bargain") : advise(meal, "best-buy", gain);
}

/** A fountain stays behind, so it is drunk while there is the chance, unless that is a needless gamble. */
export function appraiseFountain(situation: FoodSituation, meal: Meal): Appraisal {
  const { satiation } = situation.eater;
  const worth = servingWorth(situation, meal) - meatDisplaced(situation, meal);
  if (meal.sin !== null) return dissuade(meal, "forbidden", Math.min(0, worth));
  if (meal.odds.gain < LEAST_MEAL) return dissuade(meal, "no-nourishment");
  if (satiation + meal.odds.gain > Math.min(situation.maxSatiation, HUNGER_STATES.satiated.upTo)) {
    return dissuade(meal, "too-full");
  }
  if (worth <= 0) return dissuade(meal, isSafe(meal.odds) ? "meat-first" : "bad-odds", worth);
  return isSafe(meal.odds) || isHungry(satiation) ? advise(meal, "free", worth) : dissuade(meal, "bad-odds");
}

/** Zin's meal costs piety and no food, so it comes before the pack, but after meat that will spoil. */
export function appraisePrayer(situation: FoodSituation, meal: Meal): Appraisal {
  if (meal.refusal !== null) {
    return dissuade(meal, meal.refusal === "not-hungry" ? "not-starving-yet" : "refused");
  }
  if (situation.tithe > 0) return dissuade(meal, "tithe-owed");
  return advise(meal, "gods-table", Math.max(RELIEF + 1, 2 * RELIEF - meatDisplaced(situation, meal)));
}

/** Chunks and corpses. Meat cannot be banked, so the question is whether it can be eaten before it spoils. */
import { probability } from "../../engine/dice.js";
import { isHungry } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { type Appraisal, advise, dissuade } from "./judgement.js";
import { appetiteFor, isGoodMeat, overflow, servingWorth, shelfLife } from "./worth.js";

/** A ghoul with less than this share of its HP should not wait for the rot. */
const GHOUL_IN_DANGER = 0.4;
/** Under this share of its HP, rotten meat is worth a ghoul's eating for the healing alone. */
const GHOUL_HURT = 0.7;
/** What a ghoul would give for one meal's healing and mending. */
const MENDING_PRICE = 300;
/** Meat with no more turns left than this is eaten now or never. */
const LAST_CHANCE = 60;

export function appraiseMeat(situation: FoodSituation, meal: Meal): Appraisal {
  const worth = servingWorth(situation, meal);
  if (meal.sin !== null) return dissuade(meal, "forbidden", Math.min(0, worth));
  if (worth <= 0) return dissuade(meal, "bad-odds", worth);
  if (meal.command.type === "butcher") return appraiseCorpse(situation, meal, worth);
  if (situation.eater.ghoulish) return appraiseForGhoul(situation, meal, worth);
  if (meal.refusal === null) return advise(meal, "will-spoil", worth);
  return dissuade(meal, appetiteFor(situation, meal) > 0 ? "not-hungry-yet" : "rots-first");
}

function appraiseCorpse(situation: FoodSituation, meal: Meal, worth: number): Appraisal {
  const wasted = -meal.preparation * situation.hungerRate;
  const { eater, rot } = situation;
  const spoilsUnderTheKnife = shelfLife(situation, meal) <= meal.preparation;
  const wanted = appetiteFor(situation, meal) + (eater.ghoulish ? rot : 0);
  if (spoilsUnderTheKnife || wanted === 0) return dissuade(meal, "rots-first", wasted);
  if (wanted <= servingsCarried(situation, meal)) return dissuade(meal, "enough-meat", wasted);

  if (eater.ghoulish && meal.item?.rotten !== true) return advise(meal, "let-it-ripen", worth);
  return advise(meal, meal.servingRefusal === null ? "will-spoil" : "hungry-in-time", worth);
}

/** Servings of cut meat, at least as safe as this corpse's, that will be eaten before they spoil. */
export function servingsCarried(situation: FoodSituation, corpse: Meal): number {
  const safety = probability(corpse.odds.safe);
  return situation.meals
    .filter((meal) => meal.item?.class === "chunk" && probability(meal.odds.safe) >= safety)
    .filter((meal) => isGoodMeat(situation, meal))
    .reduce((sum, meal) => sum + Math.min(meal.servings.mean, appetiteFor(situation, meal)), 0);
}

/** Rotten meat mends a ghoul best, and a ghoul's stomach is small, so it pays to wait. */
function appraiseForGhoul(situation: FoodSituation, meal: Meal, gain: number): Appraisal {
  const health = situation.hp / situation.maxHp;
  const lost = overflow(situation, meal.odds.gain);
  const worth = Math.max(0, gain - lost);

  if (meal.item?.rotten !== true) {
    if (health < GHOUL_IN_DANGER) return advise(meal, "mends", worth);
    const crowded = appetiteFor(situation, meal) < meal.servings.mean && lost === 0 && situation.rot === 0;
    const cannotWait = crowded || isHungry(situation.eater.satiation);
    return cannotWait ? advise(meal, "will-spoil", worth) : dissuade(meal, "unripe");
  }
  if (situation.rot > 0 || health < GHOUL_HURT) return advise(meal, "ripe", worth + MENDING_PRICE);
  const lastChance = shelfLife(situation, meal) <= LAST_CHANCE && worth > 0;
  return lost === 0 || lastChance ? advise(meal, "will-spoil", worth + 1) : dissuade(meal, "too-full");
}

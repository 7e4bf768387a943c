/** Chunks and corpses. Meat cannot be banked, so the question is whether it can be eaten before it spoils. */
import { isHungry } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";
import { appetiteFor, chunksCarried, overflow, servingWorth, shelfLife } from "./appetite.js";
import { type MealChoice, leave, take } from "./suggestion.js";

/** A ghoul with less than this share of its HP should not wait for the rot. */
const GHOUL_IN_DANGER = 0.4;
/** Under this share of its HP, rotten meat is worth a ghoul's eating for the healing alone. */
const GHOUL_HURT = 0.7;
/** What a ghoul would give for one meal's healing and mending. */
const MENDING_PRICE = 300;
/** Meat with no more turns left than this is eaten now or never. */
const LAST_CHANCE = 60;

export function weighMeat(food: FoodAtHand, meal: Meal): MealChoice {
  const worth = servingWorth(food, meal);
  if (meal.sin !== null) return leave(meal, "forbidden", Math.min(0, worth));
  if (worth <= 0) return leave(meal, "bad-odds", worth);
  if (meal.command.type === "butcher") return weighCorpse(food, meal, worth);
  if (meal.item?.boon !== undefined && meal.refusal === null) return take(meal, "has-boon", worth);
  if (food.eater.ghoulish) return weighForGhoul(food, meal, worth);
  if (meal.refusal === null) return take(meal, "will-spoil", worth);
  return leave(meal, appetiteFor(food, meal) > 0 ? "not-hungry-yet" : "rots-first");
}

function weighCorpse(food: FoodAtHand, meal: Meal, worth: number): MealChoice {
  const wasted = -meal.preparation * food.hungerRate;
  const { eater, rot } = food;
  const spoilsUnderTheKnife = shelfLife(food, meal) <= meal.preparation;
  const wanted = appetiteFor(food, meal) + (eater.ghoulish ? rot : 0);
  if (spoilsUnderTheKnife || wanted === 0) return leave(meal, "rots-first", wasted);
  if (wanted <= chunksCarried(food, meal) && meal.item?.boon === undefined)
    return leave(meal, "enough-meat", wasted);

  if (eater.ghoulish && meal.item?.rotten !== true) return take(meal, "let-it-ripen", worth);
  return take(meal, meal.servingRefusal === null ? "will-spoil" : "hungry-in-time", worth);
}

/** Rotten meat mends a ghoul best, and a ghoul's stomach is small, so it pays to wait. */
function weighForGhoul(food: FoodAtHand, meal: Meal, gain: number): MealChoice {
  const health = food.hp / food.maxHp;
  const lost = overflow(food, meal.odds.gain);
  const worth = Math.max(0, gain - lost);

  if (meal.item?.rotten !== true) {
    if (health < GHOUL_IN_DANGER) return take(meal, "mends", worth);
    const crowded = appetiteFor(food, meal) < meal.servings.mean && lost === 0 && food.rot === 0;
    const cannotWait = crowded || isHungry(food.eater.satiation);
    return cannotWait ? take(meal, "will-spoil", worth) : leave(meal, "unripe");
  }
  if (food.rot > 0 || health < GHOUL_HURT) return take(meal, "ripe", worth + MENDING_PRICE);
  const lastChance = shelfLife(food, meal) <= LAST_CHANCE && worth > 0;
  return lost === 0 || lastChance ? take(meal, "will-spoil", worth + 1) : leave(meal, "too-full");
}

/**
 * A vampire cannot starve, and burns blood the faster the more it holds. So a corpse is never left, but a potion
 * is kept until there are wounds to heal.
 */
import { HUNGER_STATES } from "../content/hunger.js";
import { BLOOD } from "../content/meat.js";
import { expectedGain, isHungry } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";
import { overflow, servingWorth } from "./appetite.js";
import { RELIEF } from "./provisions.js";
import { type MealChoice, type Suggestion, leave, suggest, take } from "./suggestion.js";

/** Under this share of its HP, a Bloodless vampire should drink in order to heal. */
const NEEDS_HEALING = 0.8;
/** Under this share, it is worth the blood to heal at the full rate. */
const BADLY_HURT = 0.4;
/** Blood with no more turns left than this is drunk now or never. */
const LAST_CHANCE = 150;

export function weighBlood(food: FoodAtHand, meal: Meal): MealChoice {
  const { gain, hazard, safe } = meal.odds;
  if (meal.refusal !== null) return leave(meal, "refused");
  if (gain === 0 && hazard === null) return leave(meal, "no-nourishment");
  const lost = overflow(food, gain);
  const worth = servingWorth(food, meal) - lost;
  // Thirst cannot kill, so no drink is worth a mutation, or a harm that is sure to come.
  const harms = hazard === "mutation" || hazard === "bad-mutation" || (hazard !== null && safe[0] === 0);
  if (worth <= 0 || harms) return leave(meal, lost > 0 ? "too-full" : "bad-odds", Math.min(0, worth));

  switch (meal.command.type) {
    case "drain":
      return bottling(food, meal).length > 0
        ? leave(meal, "better-bottled", worth)
        : take(meal, "will-spoil", worth);
    case "buy":
      return take(meal, "best-buy", worth);
    case "drink":
      return food.eater.satiation + gain <= HUNGER_STATES.satiated.upTo
        ? take(meal, "free", worth)
        : leave(meal, "too-full");
    default:
      return weighPotion(food, meal, lost);
  }
}

function weighPotion(food: FoodAtHand, meal: Meal, lost: number): MealChoice {
  const clotted = meal.item?.item === "potion-of-coagulated-blood";
  const lastChance = clotted && (meal.item?.decaysIn ?? Infinity) <= LAST_CHANCE;
  if (lastChance) return take(meal, "will-spoil", expectedGain(meal.odds) - lost);
  if (needsBlood(food)) return take(meal, "needs-blood", RELIEF + Number(clotted));
  return leave(meal, lost > 0 ? "too-full" : "thirst-is-cheap", -lost);
}

function needsBlood({ eater, hp, maxHp }: FoodAtHand): boolean {
  if (eater.satiation <= HUNGER_STATES.starving.upTo) return hp < maxHp * NEEDS_HEALING;
  const satiatedByOne = eater.satiation + BLOOD.portion > HUNGER_STATES.hungry.upTo + RELIEF;
  return isHungry(eater.satiation) && satiatedByOne && hp < maxHp * BADLY_HURT;
}

/** Bottling this corpse, if the vampire has no thirst now and the potions would hold most of its blood. */
export function bottling(food: FoodAtHand, meal: Meal): Suggestion[] {
  const offer = food.bottling.find(({ corpse }) => corpse === meal.item?.id);
  if (offer === undefined || meal.item?.boon !== undefined || isHungry(food.eater.satiation)) return [];
  const worth = offer.potions * BLOOD.portion;
  const drained = meal.refusal === null ? expectedGain(meal.odds) - overflow(food, meal.odds.gain) : 0;
  const burnsFast = food.eater.satiation > HUNGER_STATES.satiated.upTo;
  if (worth < drained * (burnsFast ? 0.5 : 0.9)) return [];
  return [suggest("meal", { type: "bottle", item: offer.corpse }, { kind: "bottle-it", meal }, worth)];
}

/**
 * A vampire cannot starve, and burns blood the faster the more it holds. So a corpse is never left, but a potion
 * is kept until there are wounds to heal.
 */
import { HUNGER_STATES } from "../../content/hunger.js";
import { BLOOD } from "../../content/meat.js";
import { expectedGain, isHungry } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { type Appraisal, type Move, advise, dissuade } from "./judgement.js";
import { RELIEF } from "./provisions.js";
import { overflow, servingWorth } from "./worth.js";

/** Under this share of its HP, a Bloodless vampire should drink in order to heal. */
const NEEDS_HEALING = 0.8;
/** Under this share, it is worth the blood to heal at the full rate. */
const BADLY_HURT = 0.4;
/** Blood with no more turns left than this is drunk now or never. */
const LAST_CHANCE = 150;

export function appraiseBlood(situation: FoodSituation, meal: Meal): Appraisal {
  if (meal.refusal !== null) return dissuade(meal, "refused");
  if (meal.odds.gain === 0 && meal.odds.hazard === null) return dissuade(meal, "no-nourishment");
  const lost = overflow(situation, meal.odds.gain);
  const worth = servingWorth(situation, meal) - lost;
  const mutates = meal.odds.hazard === "mutation" || meal.odds.hazard === "bad-mutation";
  if (worth <= 0 || mutates) return dissuade(meal, lost > 0 ? "too-full" : "bad-odds", Math.min(0, worth));

  if (meal.command.type === "drain") {
    const bottled = bottlingOf(situation, meal);
    return bottled === null ? advise(meal, "will-spoil", worth) : dissuade(meal, "better-bottled", worth);
  }
  if (meal.command.type === "buy") return advise(meal, "best-buy", worth);
  if (meal.command.type === "drink") {
    const room = situation.eater.satiation + meal.odds.gain <= HUNGER_STATES.satiated.upTo;
    return room ? advise(meal, "free", worth) : dissuade(meal, "too-full");
  }
  return appraisePotion(situation, meal, lost);
}

function appraisePotion(situation: FoodSituation, meal: Meal, lost: number): Appraisal {
  const clotted = meal.item?.item === "potion-of-coagulated-blood";
  const lastChance = clotted && (meal.item?.decaysIn ?? Infinity) <= LAST_CHANCE;
  if (lastChance) return advise(meal, "will-spoil", expectedGain(meal.odds) - lost);
  if (needsBlood(situation)) return advise(meal, "needs-blood", RELIEF + Number(clotted));
  return dissuade(meal, lost > 0 ? "too-full" : "thirst-is-cheap", -lost);
}

function needsBlood({ eater, hp, maxHp }: FoodSituation): boolean {
  if (eater.satiation <= HUNGER_STATES.starving.upTo) return hp < maxHp * NEEDS_HEALING;
  const satiatedByOne = eater.satiation + BLOOD.portion > HUNGER_STATES.hungry.upTo + RELIEF;
  return isHungry(eater.satiation) && satiatedByOne && hp < maxHp * BADLY_HURT;
}

/** Bottling this corpse, if the vampire has no thirst now and the potions would hold most of its blood. */
export function bottlingOf(situation: FoodSituation, meal: Meal): Move | null {
  const corpse = meal.item;
  const offer = situation.bottling.find((entry) => entry.corpse === corpse?.id);
  if (corpse === null || offer === undefined || isHungry(situation.eater.satiation)) return null;
  const worth = offer.potions * BLOOD.portion;
  const drained = meal.refusal === null ? expectedGain(meal.odds) - overflow(situation, meal.odds.gain) : 0;
  const burnsFast = situation.eater.satiation > HUNGER_STATES.satiated.upTo;
  if (worth < drained * (burnsFast ? 0.5 : 0.9)) return null;
  return { command: { type: "bottle", item: corpse.id }, reason: "bottle-it", meal, item: corpse, worth };
}

/** Thirst cannot kill, so no drink is worth a harm that is sure to come. */
export function isSureHarm({ eater }: FoodSituation, { odds }: Meal): boolean {
  return eater.feedsOn === "blood" && odds.safe[0] === 0 && odds.hazard !== null;
}

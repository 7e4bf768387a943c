/** Every meal at hand, weighed and put in order. */
import { FOOD_COSTS, HUNGER_STATES, STARVATION } from "../content/hunger.js";
import { MONSTERS } from "../content/monsters.js";
import { probability } from "../engine/dice.js";
import { expectedGain, isHungry } from "../engine/food/odds.js";
import type { FoodAtHand, FoodSituation, Meal } from "../engine/view/food-situation.js";
import { feedsNow, isAboutToFaint, isMeatMeal, isWithinReach, turnsToEat } from "./appetite.js";
import { weighBlood } from "./blood.js";
import {
  DEADLY_TOLL,
  LIFE,
  deathChance,
  harmWithin,
  opponents,
  priceOfHarm,
  sumUp,
  meleeToll,
} from "./danger.js";
import { growing, growthPlan } from "./growth.js";
import { weighMeat } from "./meat.js";
import { weighFountain, weighHarvest, weighPrayer, weighProvision, weighPurchase } from "./provisions.js";
import { type MealChoice, leave, take } from "./suggestion.js";
import { isRage } from "./tactics.js";

/** How much more a fight costs someone Starving: with weak blows, and with spells or abilities closed as well. */
const STARVING_TOLL = { fighter: 1.3, caster: 2 };
/** A faint, as so many turns of ordinary blows. None of them misses. */
const FAINT_BLOWS = 13;
/** Turns that a fight may take beyond the mean. */
const LONG_FIGHT = 10;
/** The share of its turns on which a hungry ghost takes food, in a bad fight. */
const GHOSTS_LUCK = 0.6;

/** The order of a menu: the advised meals first, best first, and those that would be refused last. */
export function mealChoices(situation: FoodSituation): MealChoice[] {
  const choices = weighedMeals(situation);
  return situation.threatDistance === null ? toPayFor(situation, choices).sort(byMerit) : choices;
}

/** The same, leaving growth aside. */
export function weighedMeals(situation: FoodSituation): MealChoice[] {
  let choices = situation.meals.map((meal) => weighMeal(situation, meal));
  if (isAboutToFaint(situation) && !choices.some(({ advised, meal }) => advised && feedsNow(meal)))
    choices = choices.map(asLastResort);
  if (situation.threatDistance !== null)
    choices = withQuickest(choices.map((choice) => underAttack(situation, choice)));

  return keepRageOpen(situation, choices).sort(byMerit);
}

export function weighMeal(food: FoodAtHand, meal: Meal): MealChoice {
  if (meal.command.type === "pray") return weighPrayer(food, meal);
  if (!isWithinReach(meal)) return leave(meal, "refused");
  if (food.eater.feedsOn === "blood") return weighBlood(food, meal);
  if (isMeatMeal(meal)) return weighMeat(food, meal);
  switch (meal.command.type) {
    case "harvest":
      return weighHarvest(food, meal);
    case "buy":
      return weighPurchase(food, meal);
    case "drink":
      return weighFountain(food, meal);
    default:
      return weighProvision(food, meal);
  }
}

function byMerit(one: MealChoice, other: MealChoice): number {
  const spoilsIn = ({ meal }: MealChoice): number => meal.item?.decaysIn ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(other.advised) - Number(one.advised) ||
    Number(one.meal.refusal !== null) - Number(other.meal.refusal !== null) ||
    other.worth - one.worth ||
    spoilsIn(one) - spoilsIn(other)
  );
}

/** On the stairs, the next meal towards a boon's price is advised, though it would keep. */
function toPayFor(food: FoodAtHand, choices: MealChoice[]): MealChoice[] {
  const [next] = food.stairsSteps === 0 ? growing(food, growthPlan(food)) : [];
  return choices.map((choice) =>
    choice.command === next?.command && !choice.advised ? take(choice.meal, "to-pay", 0) : choice,
  );
}

/** On the brink of fainting, any chance of food beats none, whatever the gods or the stomach say. */
function asLastResort(choice: MealChoice): MealChoice {
  const { meal, reason } = choice;
  const gain = expectedGain(meal.odds);
  return feedsNow(meal) && gain > 0 && reason.kind !== "rots-first"
    ? take(meal, "last-resort", gain)
    : choice;
}

/** A meal under an enemy's eye is taken only if the free blows are a smaller risk than fighting so hungry. */
function underAttack(situation: FoodSituation, choice: MealChoice): MealChoice {
  const { meal, advised, reason, worth } = choice;
  if (!advised && !["can-wait", "keeps", "meat-first"].includes(reason.kind)) return choice;
  const interrupted = meal.preparation >= (situation.threatDistance ?? Infinity);
  if (!situation.canStarve || !feedsNow(meal) || interrupted) return leave(meal, "enemy-near");

  const { satiation } = situation.eater;
  const fed = priceOfFighting(situation, satiation + expectedGain(meal.odds), turnsToEat(meal));
  const diesEating = deathChance(harmWithin(situation, turnsToEat(meal)) / situation.hp);
  const saving = priceOfFighting(situation, satiation, 0) - (diesEating * LIFE + (1 - diesEating) * fed);
  return saving > 0 ? take(meal, "quickest", saving + worth / LIFE) : leave(meal, "enemy-near", saving);
}

/** Says of each slower meal which one is quicker. */
function withQuickest(choices: MealChoice[]): MealChoice[] {
  const [best] = choices.sort(byMerit);
  return choices.map((choice) => {
    const isSlower =
      best?.advised && feedsNow(choice.meal) && turnsToEat(choice.meal) > turnsToEat(best.meal);
    return isSlower && choice.reason.kind === "enemy-near"
      ? leave(choice.meal, "too-slow", choice.worth, best.meal)
      : choice;
  });
}

/** The price of the fight in sight, to someone who begins it at some satiation after some turns of eating. */
function priceOfFighting(situation: FoodSituation, satiation: number, delay: number): number {
  const { harm, turns } = sumUp(opponents(situation), delay);
  const isGhostNear = opponents(situation).some(({ monster }) =>
    MONSTERS[monster].attacks.some(({ flavour }) => flavour === "hunger"),
  );
  const drained = isGhostNear ? (turns + 1) * FOOD_COSTS.hungryGhost * GHOSTS_LUCK : 0;
  const lowest = satiation - drained - (turns + LONG_FIGHT) * (situation.hungerRate + FOOD_COSTS.melee);
  if (lowest > HUNGER_STATES.starving.upTo) return priceOfHarm(situation, harm);

  const closesPowers = situation.powers.length > 0;
  const weakened = Math.max(1, harm * STARVING_TOLL[closesPowers ? "caster" : "fighter"]);
  const faints =
    lowest < STARVATION.faintUnder ? 1 - (1 - probability(STARVATION.faintOdds)) ** (turns + 1) : 0;
  const diesInFaint = deathChance((weakened + harmWithin(situation, FAINT_BLOWS)) / situation.hp);
  const diesOfHunger = lowest < STARVATION.dieUnder ? 1 : faints * diesInFaint;
  return diesOfHunger * LIFE + (1 - diesOfHunger) * priceOfHarm(situation, weakened);
}

/** A rage is a berserker's way out of a bad fight, so it is kept open from Near Starving down, and in such a fight. */
function keepRageOpen(situation: FoodSituation, choices: MealChoice[]): MealChoice[] {
  const { eater, threatDistance, hungerRate, hp } = situation;
  if (eater.feedsOn !== "food" || !isHungry(eater.satiation) || choices.some(({ advised }) => advised))
    return choices;
  const pressing =
    threatDistance === null
      ? eater.satiation <= HUNGER_STATES["near-starving"].upTo
      : meleeToll(situation) >= DEADLY_TOLL;
  if (!pressing || !situation.powers.some((power) => isRage(power) && power.refusal === "too-hungry"))
    return choices;

  const opensRage = ({ meal, reason }: MealChoice): boolean =>
    ["keeps", "can-wait", "enemy-near"].includes(reason.kind) &&
    meal.command.type === "eat" &&
    feedsNow(meal) &&
    harmWithin(situation, turnsToEat(meal) + 1) < hp * DEADLY_TOLL &&
    !isHungry(eater.satiation + meal.odds.otherwise - LONG_FIGHT * hungerRate);
  const [smallest] = choices
    .filter(opensRage)
    .sort((one, other) => one.meal.odds.gain - other.meal.odds.gain);
  return choices.map((choice) => (choice === smallest ? take(choice.meal, "opens-rage", 1) : choice));
}

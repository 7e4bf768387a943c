/** The arithmetic that every appraisal shares: what a serving is worth, and how many there is room for. */
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import { CHUNK, DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import type { Hazard, MealOdds } from "../../engine/core/meal.js";
import { probability } from "../../engine/dice.js";
import { isEdibleLater } from "../../engine/food/eater.js";
import { chunkOdds, expectedGain, wantsChunks } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";

/** The satiation that a player would give to be spared each lasting harm. */
const HAZARD_PRICES: Readonly<Record<Exclude<Hazard, "sickness">, number>> = {
  poison: 400,
  rot: 600,
  mutation: 600,
  "bad-mutation": 1200,
};

const MEAN_SICK_TURNS = (CHUNK.sickTurns[0] + CHUNK.sickTurns[1]) / 2;
/** The share of a sickness in which even an unhurt player comes to miss the healing. */
const SICKNESS_FELT = 0.4;
const PIETY_PRICE = 150;
const PENANCE_PRICE = 100;

/** Turns kept in hand when racing the rot, for a fight or a slow step. */
const SPARE_TURNS = 5;
/** With an enemy in sight, hunger is reckoned as it will be after a fight of this many turns. */
const FIGHT_TURNS = 20;

export function isMeatMeal({ item }: Meal): boolean {
  return item?.class === "chunk" || item?.class === "corpse";
}

/** Hunger cannot wait: the player is Starving, or will be before the coming fight is over. */
export function isPressed(situation: FoodSituation): boolean {
  const ahead = situation.threatDistance === null ? SPARE_TURNS : FIGHT_TURNS;
  const satiation = situation.eater.satiation - ahead * situation.hungerRate;
  return situation.canStarve && satiation <= HUNGER_STATES.starving.upTo;
}

export function isAboutToFaint({ canStarve, eater }: FoodSituation): boolean {
  return canStarve && eater.satiation < STARVATION.warnUnder;
}

/** Turns until satiation has fallen to a mark, at the present rate. */
export function turnsUntil({ eater, hungerRate }: FoodSituation, mark: number): number {
  return Math.max(0, Math.ceil((eater.satiation - mark) / Math.max(1, hungerRate)));
}

export function turnsToEat(meal: Meal): number {
  return meal.preparation + meal.odds.turns;
}

/** The part of a gain that would pass the cap. */
export function overflow({ eater, maxSatiation }: FoodSituation, gain: number): number {
  return Math.max(0, eater.satiation + gain - maxSatiation);
}

/** Sickness stops healing, so its price is the food burnt in waiting for it to pass. */
function hazardPrice(situation: FoodSituation, hazard: Hazard): number {
  if (hazard !== "sickness") return HAZARD_PRICES[hazard];
  if (situation.eater.undead) return 0;
  const hurt = 1 - situation.hp / situation.maxHp;
  return MEAN_SICK_TURNS * situation.hungerRate * Math.min(1, SICKNESS_FELT + hurt);
}

export function riskPrice(situation: FoodSituation, odds: MealOdds): number {
  return odds.hazard === null ? 0 : (1 - probability(odds.safe)) * hazardPrice(situation, odds.hazard);
}

export function sinPrice({ sin }: Meal): number {
  return sin === null ? 0 : sin.piety * PIETY_PRICE + sin.penance * PENANCE_PRICE;
}

/** The expected gain of one serving, less its risks and the food burnt in getting it down. */
export function servingWorth(situation: FoodSituation, meal: Meal): number {
  const burnt = turnsToEat(meal) * situation.hungerRate;
  return expectedGain(meal.odds) - riskPrice(situation, meal.odds) - sinPrice(meal) - burnt;
}

/** Turns for which meat stays worth eating. A strong stomach gets the rotten half of its life too. */
export function shelfLife(situation: FoodSituation, { item }: Meal): number {
  const left = item?.decaysIn ?? 0;
  const body = item?.of === undefined ? undefined : MONSTERS[item.of].body;
  if (item?.rotten === true || body === undefined) return left;
  const rotten = chunkOdds(situation.eater, body.meat, true);
  const keeps = expectedGain(rotten) > riskPrice(situation, rotten);
  return keeps ? left + DECAY.meatGone - DECAY.rotten : left;
}

/** The highest satiation at which a chunk can be eaten and none of it is lost. */
export function meatLimit({ eater, maxSatiation }: FoodSituation): number {
  if (!wantsChunks(eater)) return HUNGER_STATES.hungry.upTo;
  return Math.min(HUNGER_STATES["very-full"].upTo, maxSatiation - CHUNK.nutrition);
}

/** How many servings of some meat there will be room for before it spoils, after `eatenFirst` of other food. */
export function appetiteFor(situation: FoodSituation, meal: Meal, eatenFirst = 0): number {
  const turns = Math.max(0, shelfLife(situation, meal) - SPARE_TURNS);
  const room = meatLimit(situation) - (situation.eater.satiation + eatenFirst - turns * situation.hungerRate);
  return room < 0 ? 0 : Math.floor(room / CHUNK.nutrition) + 1;
}

/** Nothing but a full stomach stands between the player and this meal. */
export function isWithinReach({ refusal, servingRefusal }: Meal): boolean {
  return isEdibleLater(refusal) && isEdibleLater(servingRefusal);
}

export function isGoodMeat(situation: FoodSituation, meal: Meal): boolean {
  return isMeatMeal(meal) && isWithinReach(meal) && meal.sin === null && servingWorth(situation, meal) > 0;
}

/** The most that any meat at hand would lose by spoiling, because this meal had taken its place. */
export function meatDisplaced(situation: FoodSituation, meal: Meal): number {
  if (situation.eater.feedsOn !== "food") return 0;
  return lossesTo(situation, meal.odds.gain).find(({ meat }) => meat !== meal)?.loss ?? 0;
}

interface MeatLoss {
  readonly meat: Meal;
  readonly loss: number;
}

/** Every meal is weighed against all the meat, but few differ in their gain, so each gain is worked out once. */
const lossesByGain = new WeakMap<FoodSituation, Map<number, MeatLoss[]>>();

/** What each good meat would lose to a meal of this gain, largest first. */
function lossesTo(situation: FoodSituation, gain: number): MeatLoss[] {
  const known = lossesByGain.get(situation) ?? new Map<number, MeatLoss[]>();
  const losses =
    known.get(gain) ??
    situation.meals
      .filter((meat) => isGoodMeat(situation, meat))
      .map((meat) => {
        const eaten = (first: number): number =>
          Math.min(meat.servings.mean, appetiteFor(situation, meat, first));
        return { meat, loss: (eaten(0) - eaten(gain)) * servingWorth(situation, meat) };
      })
      .sort((one, other) => other.loss - one.loss);
  lossesByGain.set(situation, known.set(gain, losses));
  return losses;
}

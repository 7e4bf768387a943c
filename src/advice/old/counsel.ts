/**
 * The judge, with all that the player knows: food at a distance, gear, prices and the enemy, beside the food at
 * hand. The hint, the menus, the warnings, the review and the careful bot all ask this, so they cannot disagree.
 */
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import type { Command } from "../../engine/commands/command.js";
import { expectedGain, isHungry } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { isSureHarm } from "./blood.js";
import { type Errand, bestErrand, takingAlong } from "./errands.js";
import { changeOfGear } from "./gear.js";
import { FREE_BLOW_PRICE, feedsNow, freeBlowsFor, judge, neglectOf, toMove } from "./judge.js";
import type { Judgement, Mistake, Move, Option } from "./judgement.js";
import { badBuy } from "./shopping.js";
import { DEADLY_TOLL, handToHand, harmWithin, isRage } from "./tactics.js";
import { isMeatMeal, isPressed, turnsToEat, turnsUntil } from "./worth.js";

export interface Counsel extends Judgement {
  /** What to do now. Null means that food asks for nothing. */
  readonly command: Command | null;
  /** The walk that comes first, if `best` is a move to make somewhere else. */
  readonly errand: Errand | null;
}

/** What a walk and a butchering may take beyond their steps. */
const SPARE_TURNS = 15;
/** Food this near is worth a dash under an enemy's eye, or past a doubtful meal, for someone who is fainting. */
const DASH = 8;
/** A meal under attack may cost this share of the HP that is left, and no more. */
const BEARABLE_HARM = 0.7;

/** A smaller meal is advised only when there is no other. */
const PROPER_MEAL = 500;

const FIGHT_FIRST: Move = { command: null, reason: "fight-first", meal: null, item: null, worth: 0 };

export function counsel(situation: FoodSituation): Counsel {
  const here = atHand(situation);
  const choice = situation.threatDistance === null ? inPeace(situation, here) : inAFight(situation, here);
  const errand = "food" in choice ? choice : null;
  const best = "food" in choice ? choice.move : choice;
  const options = here.options.map((option) => inLightOf(situation, option, best, errand));
  const rank = (option: Option): number => Number(option.command === best.command) + Number(option.sound);
  return {
    best,
    errand,
    command: errand === null ? best.command : walkOf(situation, errand),
    options: options.sort((one, other) => rank(other) - rank(one)),
    neglect: errand === null || errand.food.steps === 1 ? neglectOf(situation, best) : null,
  };
}

function atHand(situation: FoodSituation): Judgement {
  const judgement = judge(situation);
  const harms = ({ sound, meal }: Option): boolean => sound && isSureHarm(situation, meal);
  if (!judgement.options.some(harms)) return judgement;
  const harmless = judge({
    ...situation,
    meals: situation.meals.filter((meal) => !isSureHarm(situation, meal)),
  });
  const options = judgement.options.map((option): Option =>
    harms(option) ? { ...option, sound: false, reason: "bad-odds" } : option,
  );
  return { ...harmless, options };
}

function inPeace(situation: FoodSituation, here: Judgement): Move | Errand {
  const best = heartier(here);
  const spendsLastingFood = best.reason === "starving" && best.meal?.where === "pack";
  const canWait = best.command === null || spendsLastingFood || best.reason === "last-resort";
  if (!canWait) return best;

  const errand = bestErrand(situation);
  if (best.command !== null) return errand !== null && spares(situation, best, errand) ? errand : best;
  // A turn spent on gear is saved again within a few steps, but not within one.
  const gear = errand?.food.steps === 1 ? null : changeOfGear(situation);
  return gear ?? firstToTake(situation) ?? errand ?? mealForRage(situation, here) ?? best;
}

/** Living on crumbs would save a little food, at the price of a stop every few turns. */
function heartier({ best, options }: Judgement): Move {
  const isProper = (meal: Meal | null): boolean => meal !== null && meal.odds.gain >= PROPER_MEAL;
  if (best.reason !== "starving" || isProper(best.meal)) return best;
  const proper = options.find(
    ({ reason, mistake, meal }) => reason === "starving" && mistake === null && isProper(meal),
  );
  return proper === undefined ? best : toMove(proper);
}

/** Whether a walk saves the player from a gamble, or saves lasting food, with no fear of fainting on the way. */
function spares(situation: FoodSituation, instead: Move, { food, move }: Errand): boolean {
  if (instead.reason === "last-resort") return food.steps <= DASH;
  const inTime = food.steps + SPARE_TURNS <= turnsUntil(situation, STARVATION.warnUnder);
  return inTime && move.meal !== null && isMeatMeal(move.meal);
}

function firstToTake(situation: FoodSituation): Move | null {
  for (const meal of situation.meals) {
    const move = takingAlong(situation, meal);
    if (move !== null) return move;
  }
  return null;
}

function inAFight(situation: FoodSituation, here: Judgement): Move | Errand {
  const { best } = here;
  const fainting = situation.canStarve && situation.eater.satiation < STARVATION.faintUnder;
  if (best.meal !== null && best.command !== null) {
    return fainting || isBearable(situation, turnsToEat(best.meal)) ? best : FIGHT_FIRST;
  }
  if (handToHand(situation).toll >= DEADLY_TOLL) return mealForRage(situation, here) ?? best;
  const errand = fainting ? bestErrand(situation) : null;
  const isDash = errand?.move.reason === "starving" && errand.food.way !== null && errand.food.steps <= DASH;
  return errand !== null && isDash ? errand : best;
}

function isBearable(situation: FoodSituation, turns: number): boolean {
  return harmWithin(situation, turns) < situation.hp * BEARABLE_HARM;
}

/** A rage is a berserker's way out of a bad fight, so it is kept open from Near Starving down, and in such a fight. */
function mealForRage(situation: FoodSituation, { options }: Judgement): Move | null {
  const { powers = [], eater, threatDistance } = situation;
  const closed = powers.some((power) => isRage(power) && power.refusal === "too-hungry");
  const pressing = threatDistance !== null || eater.satiation <= HUNGER_STATES["near-starving"].upTo;
  if (!closed || !pressing || eater.feedsOn !== "food") return null;
  const [smallest] = options
    .filter(({ meal, mistake }) => meal.command.type === "eat" && feedsNow(meal) && mistake === null)
    .filter(({ meal }) => meal.sin === null && isBearable(situation, turnsToEat(meal) + 1))
    .filter(
      ({ meal }) => !isHungry(eater.satiation + meal.odds.otherwise - SPARE_TURNS * situation.hungerRate),
    )
    .sort((one, other) => one.meal.odds.gain - other.meal.odds.gain);
  if (smallest === undefined) return null;
  const { command, meal, item } = smallest;
  return { command, reason: "opens-rage", meal, item, worth: Math.round(expectedGain(meal.odds)) };
}

function walkOf({ threatDistance, place }: FoodSituation, { food }: Errand): Command {
  const { way, steps, x, y } = food;
  // Travel is refused with an enemy in sight.
  if (way !== null && (steps === 1 || threatDistance !== null)) return { type: "move", direction: way };
  return { type: "travel", to: { ...(food.place !== place && { place: food.place }), at: { x, y } } };
}

/** A meal at hand was weighed on its own. This makes what is said of it agree with the best move. */
function inLightOf(situation: FoodSituation, option: Option, best: Move, errand: Errand | null): Option {
  if (option.command === best.command) {
    const reason = best.reason === "opens-rage" ? best.reason : option.reason;
    return { ...option, reason, sound: true, regret: 0, mistake: null };
  }
  if (option.command.type === "buy" && option.meal.refusal === null) {
    const mistake = badBuy(situation, option.meal);
    return { ...option, mistake, sound: option.sound && mistake === null };
  }
  if (!option.sound) return option;
  if (best.reason === "fight-first") {
    const cost = freeBlowsFor(option.meal, situation.threatDistance ?? 1) * FREE_BLOW_PRICE;
    const mistake: Mistake | null = cost > 0 ? { kind: "needless-gamble", cost } : option.mistake;
    return { ...option, sound: false, reason: "enemy-near", mistake };
  }
  const rather = best.meal;
  if (rather === null || rather === option.meal) return option;
  if (errand !== null) return { ...option, sound: false, reason: "food-nearby", rather };
  if (option.mistake === null)
    return isPressed(situation) ? { ...option, reason: "second-best", rather } : option;
  return { ...option, sound: false, reason: reasonAgainst(situation, option, best), rather };
}

function reasonAgainst({ threatDistance }: FoodSituation, option: Option, { meal }: Move): Option["reason"] {
  if (option.mistake?.kind === "ration-before-chunk") return "meat-first";
  const slower =
    threatDistance !== null &&
    meal !== null &&
    freeBlowsFor(option.meal, threatDistance) > freeBlowsFor(meal, threatDistance);
  return slower ? "too-slow" : "better-at-hand";
}

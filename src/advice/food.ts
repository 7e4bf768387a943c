/** The advisers that read nothing but the food situation, so that a recording can be reviewed by them. */
import { STARVATION } from "../content/hunger.js";
import { isHungry } from "../engine/food/odds.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import { isAllButStarving, isMeatMeal, turnsUntil } from "./appetite.js";
import { bottling } from "./blood.js";
import { DEADLY_TOLL, meleeToll } from "./danger.js";
import { takingAlong, walksToFood } from "./fetching.js";
import { growing, growthPlan } from "./growth.js";
import { hunts } from "./hunting.js";
import { savingOnGear, shedding } from "./load.js";
import { weighedMeals } from "./meals.js";
import { type MealChoice, type Suggestion, byWorth, suggest } from "./suggestion.js";

/** What a walk and a butchering may take beyond their steps. */
const SPARE_TURNS = 15;
/** Food this near is worth a dash under an enemy's eye, or past a doubtful meal, for someone who is fainting. */
const DASH = 8;
const AT_ONES_FEET = 2;
const TURNS_FOR_FAINTS = 40;

/** Their part of the ranked list, in its order. */
export function foodSuggestions(situation: FoodSituation): Suggestion[] {
  if (situation.threatDistance !== null) return [...foodInAFight(situation)];
  return [
    ...foodInPeace(situation),
    ...growing(situation, growthPlan(situation)),
    ...hunts(situation, situation.stairsSteps === 0),
  ];
}

export function* foodInAFight(situation: FoodSituation): Generator<Suggestion> {
  if (!isHungry(situation.eater.satiation)) return;
  yield* advisedMeals(situation).map(asSuggestion);
  const fainting = situation.canStarve && situation.eater.satiation < STARVATION.faintUnder;
  if (fainting && meleeToll(situation) < DEADLY_TOLL) yield* walksToFood(situation).filter(isADash);
}

export function* foodInPeace(situation: FoodSituation): Generator<Suggestion> {
  const meals = advisedMeals(situation);
  const [best] = meals;
  if (best !== undefined) yield* walksInsteadOf(situation, best);
  yield* [...meals.map(asSuggestion), ...situation.meals.flatMap((meal) => bottling(situation, meal))].sort(
    byWorth,
  );
  yield* shedding(situation);
  yield* situation.meals.flatMap((meal) => takingAlong(situation, meal));

  // A turn spent on gear is saved again within a few steps, but not within one.
  const gear = savingOnGear(situation);
  const isBeside = gear.length > 0 && isAllButStarving(situation) && situation.afar[0]?.steps === 1;
  if (!isBeside) yield* gear;
  yield* walksToFood(situation);
}

function advisedMeals(situation: FoodSituation): MealChoice[] {
  return weighedMeals(situation).filter(({ advised }) => advised);
}

function asSuggestion({ command, reason, worth }: MealChoice): Suggestion {
  return suggest("meal", command, reason, worth);
}

/** The walks that would spare the player a gamble, or spare lasting food, with no fear of fainting on the way. */
function walksInsteadOf(situation: FoodSituation, { reason, meal }: MealChoice): Suggestion[] {
  if (reason.kind === "last-resort") return walksToFood(situation).filter(isADash);
  if (reason.kind !== "starving" || meal.where !== "pack") return [];
  // With no enemy near, a corpse at one's feet is worth the chance of a faint, as long as that could not kill.
  const canRiskFaint = turnsUntil(situation, STARVATION.dieUnder) > TURNS_FOR_FAINTS;
  const turnsLeft = Math.max(
    turnsUntil(situation, STARVATION.warnUnder) - SPARE_TURNS,
    canRiskFaint ? AT_ONES_FEET : 0,
  );
  return walksToFood(situation).filter(
    ({ reason: walk }) => walk.kind === "fetch" && isMeatMeal(walk.meal) && walk.food.steps <= turnsLeft,
  );
}

function isADash({ reason }: Suggestion): boolean {
  return reason.kind === "fetch" && reason.food.way !== null && reason.food.steps <= DASH;
}

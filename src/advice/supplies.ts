/** How much food the player has, and so what more of it is worth. */
import { HUNGER_STATES, STARVATION } from "../content/hunger.js";
import { STRICT_DIET } from "../content/mutations.js";
import { PLACES } from "../content/places.js";
import { COMB, cuttingEffort } from "../content/wagers.js";
import { isEdibleLater } from "../engine/food/eater.js";
import { expectedGain } from "../engine/food/odds.js";
import type { FoodAtHand, Meal } from "../engine/view/food-situation.js";
import { isMeatMeal, isWithinReach, servingWorth } from "./appetite.js";
import { LIFE } from "./danger.js";

/** Food for fewer turns than this is short: it will not see the player through another level. */
const SHORT_TURNS = 400;
/** With each this many turns of food in hand, the chance of starving before more turns up falls to a third. */
const TURNS_TO_FIND_FOOD = 250;

/** What to keep back from growth before the Hive is near, in turns of food. The more meat a diet can use, the less. */
const RESERVE_TURNS = { ghoul: 150, ordinary: 500, herbivore: 1200 };
/** What blows and powers add to the hunger rate, on average. */
const EFFORT = 1;
/** A vampire cannot starve, and keeps back only enough to heal, and at the end to cut the Comb. */
const BLOOD_RESERVE = 1300;
/** The levels with no meat, the turns that fights and rests take at the Comb, and the turns of food that a level above may add to the pack. */
const HIVE_LEVELS = 2;
const TURNS_AT_THE_COMB = 500;
const TURNS_SAVED_A_LEVEL = 400;
export const TURNS_A_LEVEL = 400;

export function levelsLeft({ depth }: FoodAtHand): number {
  return PLACES["hive-2"].depth - depth;
}

/** The satiation that stomach and pack together should still hold after paying for a boon. */
export function reserveFor(food: FoodAtHand): number {
  const { canStarve, hungerRate } = food;
  const burnt = hungerRate + EFFORT;
  const ordinary = reserveTurns(food) * burnt;
  const cutting = COMB.wax * cuttingEffort(hungerRate);
  if (!canStarve) return BLOOD_RESERVE + (levelsLeft(food) <= HIVE_LEVELS ? cutting : 0);
  // The Hive has little to eat, and the Comb has to be paid for. Each level above it can be counted on for some of that.
  const ending =
    cutting + (Math.min(HIVE_LEVELS, levelsLeft(food)) * TURNS_A_LEVEL + TURNS_AT_THE_COMB) * burnt;
  const toCome = Math.max(0, levelsLeft(food) - HIVE_LEVELS) * TURNS_SAVED_A_LEVEL * burnt;
  return HUNGER_STATES.starving.upTo + Math.max(ordinary, ending - toCome);
}

function reserveTurns({ eater }: FoodAtHand): number {
  if (eater.herbivorous >= STRICT_DIET) return RESERVE_TURNS.herbivore;
  return eater.ghoulish ? RESERVE_TURNS.ghoul : RESERVE_TURNS.ordinary;
}

function foodIn(meals: readonly Meal[]): number {
  return Math.round(meals.reduce((sum, { odds, servings }) => sum + expectedGain(odds) * servings.mean, 0));
}

/** The expected satiation in everything at hand that the player could eat and should. */
export function reserves(food: FoodAtHand): number {
  const owned = food.meals.filter((meal) => meal.item !== null && meal.command.type !== "buy");
  return foodIn(owned.filter((meal) => isWithinReach(meal) && servingWorth(food, meal) > 0));
}

/** What the food and drink in the pack would give this player, leaving out meat, which will not keep. */
export function larderOf({ meals }: FoodAtHand): number {
  return foodIn(
    meals.filter((meal) => meal.where === "pack" && !isMeatMeal(meal) && isEdibleLater(meal.servingRefusal)),
  );
}

/** Whether the stomach and the pack together would be short, once `spent` had gone. */
export function isShort(food: FoodAtHand, spent = 0): boolean {
  const spare = food.eater.satiation + reserves(food) - spent - HUNGER_STATES.starving.upTo;
  return food.canStarve && spare < SHORT_TURNS * food.hungerRate;
}

export function starvingChance(food: FoodAtHand, gained = 0, rate = food.hungerRate): number {
  if (!food.canStarve) return 0;
  const supply = food.eater.satiation + reserves(food) + gained - STARVATION.dieUnder;
  return Math.exp(-Math.max(0, supply) / Math.max(1, rate) / TURNS_TO_FIND_FOOD);
}

/** What gaining some satiation is worth, or spending it costs: itself, and the change in the risk of starving. */
export function valueOfFood(food: FoodAtHand, amount: number): number {
  return amount === 0 ? 0 : amount + LIFE * (starvingChance(food) - starvingChance(food, amount));
}

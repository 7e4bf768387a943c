/** Whether prey is worth the chase. Alive it does not rot, so it is left until its meat can be eaten. */
import { HUNGER_STATES } from "../content/hunger.js";
import { BLOOD, DECAY } from "../content/meat.js";
import { hasHabit } from "../content/monsters.js";
import type { FoodAtHand, FoodSituation, Prey } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { chunksCarried, roomWithin } from "./appetite.js";
import { priceOfHarm } from "./danger.js";
import { type Suggestion, byWorth, suggest } from "./suggestion.js";
import { valueOfFood } from "./supplies.js";

/** The turns for which fresh meat can be counted on, after the butchering. */
export const MEAT_LIFE = DECAY.rotten - 20;
/** A chase can go wrong, so it has to promise this much more than it costs. */
const LEAST_WORTH = 100;
/** A beast that runs fights back only once it is cornered, and so deals this share of what it could. */
const RUNNERS_TOLL = 0.6;
const CAN_WAIT_ABOVE = 1600;

/** `leaving` is for a player who is done with the level, and so must take its meat now or never. */
export function hunts(situation: FoodSituation, leaving: boolean): Suggestion[] {
  if (roomFor(situation, leaving ? MEAT_LIFE : 0) <= 0) return [];
  // Meat is money only at the stairs, so prey is left alive until they are found, by anyone who can wait.
  if (!leaving && situation.stairsSteps === null && situation.eater.satiation > CAN_WAIT_ABOVE) return [];
  return situation.prey
    .map((prey) => huntOf(prey, worthOfHunting(situation, prey)))
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .sort(byWorth);
}

export function huntOf(prey: Prey, worth: number): Suggestion {
  return suggest(
    "hunt",
    { type: "hunt", target: { dx: prey.dx, dy: prey.dy } },
    { kind: "hunt", prey },
    worth,
  );
}

function worthOfHunting(food: FoodAtHand, { monster, chase, toll }: Prey): number {
  const eaten = Math.min(chase.servings, roomFor(food, chase.turns + MEAT_LIFE));
  const harm = hasHabit(monster, "grazer") ? toll * RUNNERS_TOLL : toll;
  return valueOfFood(food, eaten * chase.serving - chase.satiation) - priceOfHarm(food, harm);
}

/** The servings that there will be room for within so many turns, beyond the meat that is already carried. */
export function roomFor(food: FoodAtHand, turns: number): number {
  const { feedsOn, satiation } = food.eater;
  if (feedsOn === "food") return roomWithin(food, turns) - chunksCarried(food);
  const thirst = HUNGER_STATES.satiated.upTo - satiation + turns * food.hungerRate;
  return feedsOn === "blood" ? Math.floor(thirst / BLOOD.portion) : 0;
}

/** What is grazing or running, in sight or remembered, and is not forbidden. */
export function knownPrey(view: View): MonsterView[] {
  return [...view.monsters, ...view.remembered()].filter(({ monster, side, doing, forbidden, meat }) => {
    const runs = hasHabit(monster, "grazer") || doing === "fleeing" || doing === "winded";
    return runs && side === "hostile" && meat !== null && !forbidden;
  });
}

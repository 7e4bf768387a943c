/** What a meal may do. The engine rolls on these answers, and the menus show them. */
import { ALWAYS, NEVER, type Odds } from "../../content/basics.js";
import type { Food } from "../../content/foods.js";
import { HUNGER_STATES } from "../../content/hunger.js";
import { CHUNK, GOURMAND, type MeatKind, STOMACHS, type StomachId } from "../../content/meat.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { BLOOD_TOLERANCE, POTION_NUTRITION, type Potion } from "../../content/potions.js";
import type { Hazard, MealOdds } from "../core/meal.js";
import { probability } from "../dice.js";

/** Everything about the player that decides what a meal does. */
export interface Eater {
  readonly feedsOn: "food" | "blood" | "nothing";
  readonly satiation: number;
  readonly stomach: StomachId;
  readonly ghoulish: boolean;
  /** The undead never fall sick. */
  readonly undead: boolean;
  readonly carnivorous: number;
  readonly herbivorous: number;
  /** By species or mutation. The amulet is counted apart. */
  readonly lovesChunks: boolean;
  /** The amulet's charge, or null without one. */
  readonly gourmand: number | null;
  readonly resistsPoison: boolean;
}

export function expectedGain({ gain, safe, otherwise }: MealOdds): number {
  return otherwise + (gain - otherwise) * probability(safe);
}

export function isSafe({ safe }: MealOdds): boolean {
  return safe[0] >= safe[1];
}

export function isHungry(satiation: number): boolean {
  return satiation <= HUNGER_STATES.hungry.upTo;
}

export function wantsChunks(eater: Eater): boolean {
  return eater.lovesChunks || eater.gourmand !== null;
}

/** Odds are always copied from the tables, since they go out in views that a program may write to. */
export function certain(gain: number, turns: number): MealOdds {
  return { gain, turns, safe: [...ALWAYS], otherwise: gain, hazard: null };
}

export function foodOdds(eater: Eater, food: Food): MealOdds {
  const gain = food.nutrition + eater.carnivorous * food.carnivore + eater.herbivorous * food.herbivore;
  return certain(Math.max(0, gain), food.turns);
}

export function chunkOdds(eater: Eater, meat: MeatKind, rotten: boolean): MealOdds {
  const gain = chunkNutrition(eater);
  const gamble = (safe: Odds, hazard: Hazard): MealOdds =>
    safe[0] >= safe[1]
      ? certain(gain, CHUNK.turns)
      : { gain, turns: CHUNK.turns, safe: [...safe], otherwise: 0, hazard };

  if (eater.ghoulish) return certain(gain, CHUNK.turns);
  if (meat === "mutagenic") return gamble(NEVER, rotten ? "bad-mutation" : "mutation");
  if (meat === "rot-inducing") return gamble(NEVER, "rot");
  if (meat === "poisonous" && !eater.resistsPoison) return gamble(NEVER, "poison");
  if (rotten) return gamble(STOMACHS[eater.stomach].rotten, "sickness");
  if (meat === "contaminated") return gamble(contaminatedOdds(eater), "sickness");
  return certain(gain, CHUNK.turns);
}

function chunkNutrition(eater: Eater): number {
  const needsAmulet = !eater.lovesChunks && !isHungry(eater.satiation);
  const charge = needsAmulet ? (eater.gourmand ?? GOURMAND.fullCharge) : GOURMAND.fullCharge;
  const whole = Math.floor((CHUNK.nutrition * charge) / GOURMAND.fullCharge);
  return Math.floor((whole * (CHUNK.herbivoreShare[eater.herbivorous] ?? 0)) / 100);
}

/** The amulet rescues a share of the failed rolls, in step with its charge. */
function contaminatedOdds({ stomach, gourmand }: Eater): Odds {
  const own = STOMACHS[stomach].contaminated;
  if (gourmand === null) return own;
  const [times, outOf] = own;
  return [times * GOURMAND.fullCharge + (outOf - times) * gourmand, outOf * GOURMAND.fullCharge];
}

export function potionOdds(eater: Eater, potion: Potion): MealOdds {
  if (eater.feedsOn === "blood") return certain(potion.blood ?? 0, 1);
  const gain = POTION_NUTRITION + (potion.nutrition ?? 0);
  if (potion.blood === undefined) return certain(gain, 1);
  if (wantsChunks(eater) && eater.herbivorous < STRICT_DIET) return certain(gain, 1);
  const safe = BLOOD_TOLERANCE[eater.herbivorous] ?? NEVER;
  return { gain, turns: 1, safe: [...safe], otherwise: POTION_NUTRITION, hazard: "sickness" };
}

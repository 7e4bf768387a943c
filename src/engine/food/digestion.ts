/** Rolling on a meal's odds, and living with the result. */
import type { Odds } from "../../content/basics.js";
import type { LedgerCause } from "../../content/hunger.js";
import { CHUNK, GOURMAND } from "../../content/meat.js";
import type { Hazard, MealOdds } from "../core/meal.js";
import type { World } from "../core/world.js";
import { heal, mendRot, restoreStat } from "../player/health.js";
import { mutate } from "../player/mutation.js";
import { addStatus } from "../player/statuses.js";
import { hasStatus } from "../player/traits.js";
import { type Eater, isSafe } from "./odds.js";
import { changeSatiation } from "./satiation.js";

export interface MealResult {
  readonly gain: number;
  readonly hazard: Hazard | null;
}

export function rollMeal(world: World, odds: MealOdds): MealResult {
  if (isSafe(odds) || world.dice.food.chance(odds.safe)) return { gain: odds.gain, hazard: null };
  return { gain: odds.otherwise, hazard: odds.hazard };
}

export function digest(world: World, cause: LedgerCause, { gain, hazard }: MealResult): void {
  changeSatiation(world, cause, gain);
  if (hazard !== null) sufferHazard(world, hazard);
}

export function sufferHazard(world: World, hazard: Hazard): void {
  const dice = world.dice.food;
  switch (hazard) {
    case "sickness":
      return addStatus(world, "sick", dice.roll(CHUNK.sickTurns));
    case "poison":
      return sickenByMeal(world, "poisoned", dice.roll(CHUNK.poisonTurns));
    case "rot":
      return sickenByMeal(world, "rotting", dice.roll(CHUNK.rotTurns));
    case "mutation":
      return mutate(world, "any");
    case "bad-mutation":
      return mutate(world, "bad");
  }
}

/** A death while this lasts counts as a food death. */
export function sickenByMeal(world: World, status: "poisoned" | "rotting", turns: number): void {
  addStatus(world, status, turns);
  if (hasStatus(world.player, status)) world.player.ateBadly = true;
}

/** What a chunk does for a ghoul. */
export const GHOUL_MEAL: Readonly<
  Record<"fresh" | "rotten", Record<"heals" | "mends" | "strengthens", Odds>>
> = {
  fresh: { heals: [4, 5], mends: [2, 3], strengthens: [0, 1] },
  rotten: { heals: [1, 1], mends: [4, 5], strengthens: [1, 5] },
};

export function mendGhoul(world: World, eater: Eater, rotten: boolean): void {
  const dice = world.dice.food;
  // To a ghoul, the gourmand makes fresh meat taste as good as rotten.
  const ripe = rotten || (eater.gourmand !== null && dice.chance([eater.gourmand, GOURMAND.fullCharge]));
  const { heals, mends, strengthens } = GHOUL_MEAL[ripe ? "rotten" : "fresh"];
  if (dice.chance(mends)) mendRot(world, 1);
  if (dice.chance(heals)) heal(world, dice.between(0, 4) + dice.between(1, world.player.level));
  if (dice.chance(strengthens)) restoreStat(world, "strength", 1);
}

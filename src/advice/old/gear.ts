/** Gear that burns food, or saves it. */
import { ITEMS } from "../../content/items.js";
import type { FoodSituation, GearChange } from "../../engine/view/food-situation.js";
import { TURNS_CARRIED } from "./burden.js";
import { isShort } from "./costs.js";
import type { Move } from "./judgement.js";
import { isPressed } from "./worth.js";

/** Gear that burns less than this on a turn is left to the player's taste. */
const LEAST_SAVING = 2;

/** The changes of gear that pay now. */
function changesWorthMaking(situation: FoodSituation): GearChange[] {
  return (situation.gear ?? []).filter((change) => isWorthMaking(situation, change));
}

function isWorthMaking(situation: FoodSituation, { command, item, saving }: GearChange): boolean {
  const gear = item.item === null ? undefined : ITEMS[item.item].gear;
  if (gear === undefined || !situation.canStarve) return false;
  if (command.type === "wear") return true;
  const useless = gear.traits === undefined && gear.damage === undefined && gear.ability === undefined;
  if (useless) return true;
  if (saving < LEAST_SAVING || !isShort(situation)) return false;
  // Healing by a ring costs less food than resting does, until there is none to spend on either.
  const heals = gear.traits?.regeneration !== undefined && situation.hp < situation.maxHp;
  return !heals || isPressed(situation);
}

/** The satiation that each turn would save without the gear that should come off. */
export function gearToll(situation: FoodSituation): number {
  return changesWorthMaking(situation)
    .filter(({ command }) => command.type === "remove")
    .reduce((sum, { saving }) => sum + saving, 0);
}

export function changeOfGear(situation: FoodSituation): Move | null {
  const [change] = changesWorthMaking(situation).sort((one, other) => other.saving - one.saving);
  if (change === undefined) return null;
  const { command, item, saving } = change;
  return { command, reason: "hungry-gear", meal: null, item, worth: saving * TURNS_CARRIED };
}

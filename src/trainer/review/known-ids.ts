/** A recording may come from other rules. The judge looks ids up in today's tables, so it is given none that they lack. */
import { ABILITIES } from "../../content/abilities.js";
import { GODS } from "../../content/gods.js";
import { ITEMS } from "../../content/items.js";
import { STOMACHS } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { PLACES } from "../../content/places.js";
import { SPELLS } from "../../content/spells.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { FoodSituation, HungryPower, Meal } from "../../engine/view/food-situation.js";

export function canBeJudged(situation: FoodSituation): boolean {
  const { eater, cargo, meals, beside, afar = [], foes = [], powers = [], gear = [] } = situation;
  return (
    Object.hasOwn(STOMACHS, eater.stomach) &&
    [...meals, ...beside, ...afar.flatMap((food) => food.meals)].every(isKnownMeal) &&
    [...cargo, ...gear.map(({ item }) => item)].every(isKnownItem) &&
    afar.every(({ place }) => Object.hasOwn(PLACES, place)) &&
    foes.every(({ monster }) => Object.hasOwn(MONSTERS, monster)) &&
    powers.every(isKnownPower)
  );
}

function isKnownMeal({ item, sin }: Meal): boolean {
  return (item === null || isKnownItem(item)) && (sin === null || Object.hasOwn(GODS, sin.god));
}

function isKnownItem({ item, of }: ItemView): boolean {
  return (item === null || Object.hasOwn(ITEMS, item)) && (of === undefined || Object.hasOwn(MONSTERS, of));
}

function isKnownPower({ command }: HungryPower): boolean {
  return command.type === "cast"
    ? Object.hasOwn(SPELLS, command.spell)
    : Object.hasOwn(ABILITIES, command.ability);
}

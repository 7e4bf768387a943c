/** The spells, abilities and items that a player can use, as one list. */
import type { Effect } from "../content/effects.js";
import { ITEMS } from "../content/items.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { FoodAtHand, FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { type Power, ownPowers, withRage } from "./tactics.js";

/** What it is worth to still have an item, or a charge of one, when a worse fight comes. */
const PRICES: Readonly<Partial<Record<StepCommand["type"], number>>> = {
  quaff: 1200,
  read: 2000,
  evoke: 400,
};

export function allPowers(view: View, situation: FoodSituation): Power[] {
  const powers = ownPowers(situation);
  for (const { id, item, charges } of view.pack) {
    if (item === null || charges === 0) continue;
    const { potion, scroll, wand } = ITEMS[item];
    if (potion && situation.eater.feedsOn !== "nothing")
      powers.push(itemPower(situation, item, { type: "quaff", item: id }, potion.effects));
    if (scroll) powers.push(itemPower(situation, item, { type: "read", item: id }, scroll));
    if (wand) powers.push(itemPower(situation, item, { type: "evoke", item: id }, wand.effects, charges));
  }
  return powers;
}

export function itemPower(
  food: FoodAtHand,
  id: string,
  command: StepCommand,
  effects: readonly Effect[],
  uses = 1,
): Power {
  return {
    id,
    command,
    effects,
    food: withRage(food, effects, [0, 0]),
    uses,
    price: PRICES[command.type] ?? 0,
  };
}

/** Only Spellcasting raises MP above the XL. */
export function isCaster({ player }: View): boolean {
  return player.maxMp > player.level;
}

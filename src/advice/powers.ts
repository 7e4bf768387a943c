/** The spells, abilities and items that a player can use, as one list. */
import type { Effect } from "../content/effects.js";
import { ITEMS } from "../content/items.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { type Power, ownPowers, withRage } from "./tactics.js";

/** What it is worth to still have an item, or a charge of one, when a worse fight comes. */
const PRICES = { quaff: 1200, read: 2000, evoke: 400 };

export function allPowers(view: View, situation: FoodSituation): Power[] {
  const powers = ownPowers(situation);
  for (const { id, item, charges } of view.pack) {
    if (item === null) continue;
    const { potion, scroll, wand } = ITEMS[item];
    const add = (type: keyof typeof PRICES, effects: readonly Effect[]): void => {
      const food = withRage(situation, effects, [0, 0]);
      powers.push({ id: item, command: { type, item: id }, effects, food, uses: charges ?? 1, price: PRICES[type] });
    };
    if (potion !== undefined && situation.eater.feedsOn !== "nothing") add("quaff", potion.effects);
    if (scroll !== undefined) add("read", scroll);
    if (wand !== undefined && charges !== 0) add("evoke", wand.effects);
  }
  return powers;
}

/** It would not be refused, and carries no risk that a player would be asked about. */
export function isSafeToTry(view: View, command: StepCommand): boolean {
  const verdict = view.check(command);
  return verdict.ok && verdict.risks.length === 0;
}

/** Only Spellcasting raises MP above the XL. */
export function isCaster({ player }: View): boolean {
  return player.maxMp > player.level;
}
export { powerName, rageObjection, spellObjection } from "./old/powers.js";

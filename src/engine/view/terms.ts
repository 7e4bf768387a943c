/** What a prize is worth to this player, for the terms of a wager and for a fork's sign. */
import { type BoonId, UNIQUES_BOONS } from "../../content/boons.js";
import { ITEMS } from "../../content/items.js";
import type { MonsterId } from "../../content/monsters.js";
import type { Item, Player } from "../core/state.js";
import { eaterOf, nutritionFor } from "../food/eater.js";
import { expectedGain, potionOdds } from "../food/odds.js";
import { feelsHunger } from "../food/satiation.js";
import { foodOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";

/** What an item that keeps would give this eater, as far as they know. */
export function foodValue(player: Player, item: Item): number {
  const eater = eaterOf(player);
  const food = foodOf(item);
  const { potion } = ITEMS[item.kind];
  if (food !== undefined) return nutritionFor(eater, food) * item.count;
  const feeds = potion?.nutrition !== undefined && isKnown(player, item.kind) && eater.feedsOn !== "nothing";
  return feeds ? expectedGain(potionOdds(eater, potion)) * item.count : 0;
}

/** The boon that a unique would give this player. */
export function boonOf(player: Player, unique: MonsterId | undefined): BoonId | null {
  const boon = unique && UNIQUES_BOONS[unique];
  return boon === undefined || player.boons.includes(boon) || !feelsHunger(player) ? null : boon;
}

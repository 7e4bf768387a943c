/** Items that are not food. */
import { idsOf } from "../../content/basics.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { BUNCHES } from "../../content/supply/food.js";
import { CURSES, FINDS, PEDLARS_WARES, PILES, TREASURES } from "../../content/supply/treasure.js";
import type { ItemSpec } from "../core/blueprint.js";
import { Dice } from "../dice.js";

/** Settles all that chance decides about an item, so that the order of play cannot. Feast is the food budget's. */
export function specOf(dice: Dice, item: ItemId): ItemSpec {
  const { deck, wand } = ITEMS[item];
  if (wand !== undefined) return { item, charges: dice.roll(wand.charges) };
  if (deck !== undefined) {
    const cards = dice.shuffled(deck.cards.filter((card) => card !== "feast"));
    return { item, cards: cards.slice(0, deck.size) };
  }
  const heap = PILES[item] ?? BUNCHES[item];
  return heap === undefined ? { item } : { item, count: dice.roll(heap) };
}

export function rollTreasures(dice: Dice, depth: number, count: number): ItemSpec[] {
  const weights: Partial<Record<ItemId, number>> = {};
  for (const item of idsOf(TREASURES)) {
    const [shallowest, weight] = TREASURES[item] ?? [0, 0];
    if (depth >= shallowest) weights[item] = weight;
  }
  return Array.from({ length: count }, () => {
    const item = dice.weighted(weights);
    const curse = item === "ring-of-hunger" ? CURSES[item] : CURSES.usual;
    return ITEMS[item].gear !== undefined && dice.percent(curse)
      ? { item, cursed: true }
      : specOf(dice, item);
  });
}

/** This level's share of the things that a game holds once at most. */
export function findsAt(seed: string, depth: number): ItemSpec[] {
  const dice = new Dice(`${seed}/finds`);
  return FINDS.flatMap(({ among, depths, percent }) => {
    const spec = specOf(dice, dice.pick(among));
    const present = dice.percent(percent);
    return dice.roll(depths) === depth && present ? [spec] : [];
  });
}

export function pedlarsWares(dice: Dice): ItemSpec[] {
  return PEDLARS_WARES.map((prices) => {
    const item = dice.pick(idsOf(prices));
    return { ...specOf(dice, item), price: prices[item], barter: true };
  });
}

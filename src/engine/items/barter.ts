/** Paying in food, as the pedlar and the ziggurat ask. No change is given. */
import { ITEMS } from "../../content/items.js";
import { CHUNK_IN_BARTER } from "../../content/wagers.js";
import type { ItemView } from "../core/item-view.js";
import type { Item } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "./describe.js";
import { bodyOf, foodOf, isRotten } from "./item.js";
import { isKnown } from "./looks.js";
import { useUpOne } from "./pack.js";

/** What one of a stack counts for. An untried potion counts for nothing, so that a price cannot tell what it is. */
function barterValue({ player, turn }: World, item: Item): number {
  const { potion } = ITEMS[item.kind];
  if (item.kind === "chunk")
    return bodyOf(item)?.meat === "clean" && !isRotten(item, turn) ? CHUNK_IN_BARTER : 0;
  if (potion === undefined) return foodOf(item)?.nutrition ?? 0;
  const value = potion.blood ?? potion.nutrition ?? 0;
  return isKnown(player, item.kind) && value >= CHUNK_IN_BARTER ? value : 0;
}

/** The food that would be handed over, with an entry for each piece: the smallest that will do. */
export function paymentOf(world: World, price: number): Item[] | undefined {
  const valueOf = (item: Item): number => barterValue(world, item);
  const purse = world.player.pack
    .filter((item) => valueOf(item) > 0)
    .sort((one, other) => valueOf(one) - valueOf(other));
  const offered: Item[] = [];
  let total = 0;
  for (const item of purse) {
    for (let piece = 0; piece < item.count && total < price; piece++) {
      offered.push(item);
      total += valueOf(item);
    }
  }
  if (total < price) return undefined;
  // The last piece may have made some of the earlier ones needless.
  return offered.toReversed().filter((item) => {
    const isNeedless = total - valueOf(item) >= price;
    if (isNeedless) total -= valueOf(item);
    return !isNeedless;
  });
}

export function viewPayment(world: World, payment: readonly Item[]): ItemView[] {
  const countOf = (item: Item): number => payment.filter((piece) => piece === item).length;
  return [...new Set(payment)].map((item) => ({ ...viewItem(world, item), count: countOf(item) }));
}

export function handOver(world: World, payment: readonly Item[]): void {
  emit(world, { type: "paid", items: viewPayment(world, payment) });
  for (const piece of payment) useUpOne(world, piece);
}

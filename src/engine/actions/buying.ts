/** The food shop, which takes gold, and the pedlar, who takes food. */
import { ITEMS } from "../../content/items.js";
import { POTION_NUTRITION } from "../../content/potions.js";
import type { ItemRef } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Item, Player } from "../core/state.js";
import { type World, chronicle, emit } from "../core/world.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { expectedGain, potionOdds } from "../food/odds.js";
import { handOver, paymentOf, viewPayment } from "../items/barter.js";
import { viewItem } from "../items/describe.js";
import { foodOf } from "../items/item.js";
import { identify } from "../items/looks.js";
import { addToPack, findItem, itemsUnderfoot, liftable, takeItem } from "../items/pack.js";
import { endTurn } from "../turn/turn.js";

/** Buys one. */
export function planBuy(world: World, ref: ItemRef): Planned {
  const { player } = world;
  const wares = itemsUnderfoot(world).filter(({ price }) => price !== undefined);
  const item = findItem(world, wares, ref);
  if (item?.price === undefined) return refuse("no-such-item");
  const { price, barter } = item;
  const payment = barter ? paymentOf(world, price) : [];
  if (payment === undefined) return refuse("too-little-food");
  if (!barter && price > player.gold) return refuse("too-dear");
  if (liftable(world, item) === 0) return refuse("too-heavy");

  const buy = (): void => {
    if (barter) {
      handOver(world, payment);
      chronicle(world, { deed: "bartered", item: item.kind });
    } else {
      player.gold -= price;
    }
    receive(world, takeItem(world, item, 1));
    endTurn(world);
  };
  const risks: Risk[] = barter ? [{ risk: "barter", paid: viewPayment(world, payment) }] : [];
  if (isUselessFood(player, item)) risks.push({ risk: "inedible" });
  return plan({ type: "buy", item: item.id }, buy, risks);
}

function receive(world: World, bought: Item): void {
  emit(world, { type: "bought", item: viewItem(world, bought) });
  identify(world, bought.kind);
  bought.price = undefined;
  bought.barter = undefined;
  if (ITEMS[bought.kind].gear !== undefined) bought.tried = true;
  addToPack(world, bought);
}

function isUselessFood(player: Player, item: Item): boolean {
  const eater = eaterOf(player);
  const food = foodOf(item);
  const { potion } = ITEMS[item.kind];
  if (food !== undefined) return dietRefusal(eater, food) !== null;
  if (potion?.nutrition === undefined) return false;
  return eater.feedsOn === "nothing" || expectedGain(potionOdds(eater, potion)) <= POTION_NUTRITION;
}

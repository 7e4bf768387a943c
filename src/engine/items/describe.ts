import { ITEMS } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import type { ItemView } from "../core/item-view.js";
import type { Item, Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { chunkKindFor } from "../food/eater.js";
import { boonIn } from "../growth/flesh.js";
import { sinOf, sinOfMeat } from "../religion/conduct.js";
import { AGES, ageOf, bodyOf, isMeat, isRotten, massOf } from "./item.js";
import { isKnown, looksOf } from "./looks.js";

type Draft = { -readonly [Key in keyof ItemView]: ItemView[Key] };

/** An item as the player knows it. */
export function viewItem(world: World, item: Item, turn = world.turn): ItemView {
  const kind = ITEMS[item.kind];
  // A shop labels what it sells.
  const known = isKnown(world.player, item.kind) || item.price !== undefined;
  const view: Draft = {
    id: item.id,
    item: known ? item.kind : null,
    class: kind.class,
    count: item.count,
    mass: massOf(item),
  };
  const looks = looksOf(world, item.kind);
  if (looks !== undefined) view.looks = looks;
  if (item.of !== undefined) view.of = item.of;
  if (known && item.born !== undefined) describeAge(world.player, item, turn, view);
  const boon = boonIn(world.player, item, turn);
  if (boon !== undefined) view.boon = boon;
  if (item.equipped) view.equipped = true;
  if (item.tried) view.cursed = item.cursed === true;
  if (item.charges !== undefined) view.charges = item.charges;
  if (item.cards !== undefined) view.cardsLeft = item.cards.length;
  if (item.cards !== undefined && item.marked !== undefined) view.marked = item.cards.slice(0, item.marked);
  if (item.blessing !== undefined) view.blessing = item.blessing;
  if (item.price !== undefined) view.price = item.price;
  if (item.barter) view.barter = true;
  if (item.wax !== undefined) view.wax = item.wax;
  const isFlesh = isMeat(item) || item.kind === "beef-jerky";
  if (isFlesh && item.of !== undefined && sinOfMeat(world.player, item.of)) view.forbidden = true;
  if (known && kind.potion?.blood !== undefined && sinOf(world.player, "blood")) view.forbidden = true;
  return view;
}

function describeAge(player: Player, item: Item, turn: number, view: Draft): void {
  const age = ageOf(item, turn);
  const body = bodyOf(item);
  const rotten = isRotten(item, turn);
  const oldest = AGES[item.kind]?.[1] ?? age;
  view.age = age;
  view.decaysIn = (isMeat(item) && !rotten ? DECAY.rotten : oldest + 1) - age;
  if (!isMeat(item) || body === undefined) return;
  view.rotten = rotten;
  view.meat = chunkKindFor(player, body.meat, rotten);
}

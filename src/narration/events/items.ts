import { CARDS } from "../../content/cards.js";
import type { ItemEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { listed } from "../grammar.js";
import { itemName, kindName, theItem } from "../item-names.js";
import { type Wording, bad, good, plain, warning } from "../message.js";
import { nameOf, titleOf } from "../names.js";

export const ITEM_MESSAGES: Wording<ItemEvent> = {
  "picked-up": (event) => plain(`You take ${itemName(event.item)}.`),
  dropped: (event) => plain(`You put down ${itemName(event.item)}.`),
  "left-behind": (event) => warning(`Too heavy to take: ${itemName(event.item)}.`),
  bought: (event) => plain(`You buy ${itemName(event.item)}.`),
  equipped: (event) =>
    plain(`You ${event.item.class === "weapon" ? "take up" : "put on"} ${theItem(event.item)}.`),
  removed: (event) =>
    plain(`You ${event.item.class === "weapon" ? "stow" : "take off"} ${theItem(event.item)}.`),
  used: (event) => plain(`You ${useVerb(event.item)} ${theItem({ ...event.item, count: 1 })}.`),
  threw: (event) =>
    plain(
      `You ${event.item.class === "missile" ? "let fly" : "throw"} ${itemName({ ...event.item, count: 1 })}.`,
    ),
  identified: (event) => plain(`So the ${nameOf(event.looks)} is ${kindName(event.item)}.`),
  card: (event) => (CARDS[event.card].worth < 0 ? bad : good)(`The card turns up: ${titleOf(event.card)}.`),
  "cards-seen": (event) => plain(`The cards show ${listed(event.cards.map(titleOf))}.`),
};

function useVerb(item: ItemView): string {
  if (item.class === "scroll") return "read out";
  return item.class === "deck" ? "cut" : "raise";
}

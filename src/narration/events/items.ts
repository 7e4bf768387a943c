import { CARDS } from "../../content/cards.js";
import type { ItemEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { listed } from "../grammar.js";
import { itemName, kindName, theItem } from "../item-names.js";
import { type Message, bad, good, plain, warning } from "../message.js";
import { nameOf, titleOf } from "../names.js";

export function itemMessage(event: ItemEvent): Message {
  switch (event.type) {
    case "picked-up":
      return plain(`You take ${itemName(event.item)}.`);
    case "dropped":
      return plain(`You put down ${itemName(event.item)}.`);
    case "left-behind":
      return warning(`Too heavy to take: ${itemName(event.item)}.`);
    case "bought":
      return plain(`You buy ${itemName(event.item)}.`);
    case "equipped":
      return plain(`You ${event.item.class === "weapon" ? "take up" : "put on"} ${theItem(event.item)}.`);
    case "removed":
      return plain(`You ${event.item.class === "weapon" ? "stow" : "take off"} ${theItem(event.item)}.`);
    case "used":
      return plain(`You ${useVerb(event.item)} ${theItem({ ...event.item, count: 1 })}.`);
    case "threw":
      return plain(
        `You ${event.item.class === "missile" ? "let fly" : "throw"} ${itemName({ ...event.item, count: 1 })}.`,
      );
    case "identified":
      return plain(`So the ${nameOf(event.looks)} is ${kindName(event.item)}.`);
    case "card":
      return (CARDS[event.card].worth < 0 ? bad : good)(`The card turns up: ${titleOf(event.card)}.`);
    case "cards-seen":
      return plain(`The cards show ${listed(event.cards.map(titleOf))}.`);
  }
}

function useVerb(item: ItemView): string {
  if (item.class === "scroll") return "read out";
  return item.class === "deck" ? "cut" : "raise";
}

/** What items are called. */
import { ITEMS, type ItemId } from "../content/items.js";
import type { ItemView } from "../engine/core/item-view.js";
import { monsterNoun } from "./doings.js";
import { counted, plural, withArticle } from "./grammar.js";
import { nameOf, titleOf } from "./names.js";

/** For the things that English does not count bare. */
const COUNTABLE: Readonly<Partial<Record<ItemId, string>>> = {
  gloves: "pair of gloves",
  gold: "gold piece",
  "beef-jerky": "strip of beef jerky",
  "leather-armour": "suit of leather armour",
  "troll-leather-armour": "suit of troll leather armour",
  "chain-mail": "suit of chain mail",
  "plate-armour": "suit of plate armour",
};

function isUnique(item: ItemId | null): boolean {
  return item === "queens-comb" || (item !== null && ITEMS[item].gear?.artefact === true);
}

/** One of them, with no article: "contaminated orc chunk", "murky potion", "blessed herb". */
export function itemNoun(view: ItemView): string {
  if (view.item === null) return nameOf(view.looks ?? view.class);
  if (view.item === "beef-jerky" && view.of) return `strip of ${monsterNoun(view.of)} jerky`;
  if (view.item === "herb" && view.of !== undefined) return `herb from ${monsterNoun(view.of)}'s larder`;
  return [
    view.cursed ? "cursed" : undefined,
    view.blessing,
    ...meatWords(view),
    view.of && monsterNoun(view.of),
    COUNTABLE[view.item] ?? nameOf(view.item),
  ]
    .filter((word) => word !== undefined)
    .join(" ");
}

/** The kind is always written, since colour alone is lost on some terminals and to some eyes. */
function meatWords({ meat, rotten }: ItemView): string[] {
  if (meat === undefined) return [];
  return rotten && meat !== "rotten" ? ["rotten", nameOf(meat)] : [nameOf(meat)];
}

/** "a meat ration", "2 clean rat chunks", "the Vampire's Tooth". */
export function itemName(view: ItemView): string {
  const noun = itemNoun(view);
  if (view.count !== 1) return counted(view.count, noun);
  if (isUnique(view.item)) return `the ${noun}`;
  return withArticle(noun);
}

/** "the meat ration", "the clean rat chunks". */
export function theItem(view: ItemView): string {
  return `the ${view.count === 1 ? itemNoun(view) : plural(itemNoun(view))}`;
}

/** A kind of item, where there is no particular one: "an apple", "5 stones". */
export function kindName(item: ItemId, count = 1): string {
  return itemName({ id: 0, item, class: ITEMS[item].class, mass: ITEMS[item].mass, count });
}

/** What follows the name in a list: " (wielded)", " (3 charges)", or nothing. */
export function itemSuffix(view: ItemView): string {
  const notes: string[] = [];
  if (view.equipped) notes.push(view.class === "weapon" ? "wielded" : "worn");
  if (view.item === null && view.cursed) notes.push("cursed");
  if (view.boon !== undefined) notes.push(`gives ${titleOf(view.boon)}`);
  if (view.forbidden) notes.push("forbidden");
  if (view.charges !== undefined) notes.push(counted(view.charges, "charge"));
  if (view.cardsLeft !== undefined) notes.push(counted(view.cardsLeft, "card"));
  if (view.marked?.length) notes.push(`next ${view.marked.map(titleOf).join(", ")}`);
  if (view.price !== undefined)
    notes.push(`${view.price} ${view.barter ? "food" : "gold"}${view.count > 1 ? " each" : ""}`);
  if (view.wax !== undefined) notes.push(`in wax, ${counted(view.wax, "turn")} to cut`);
  return notes.length === 0 ? "" : ` (${notes.join("; ")})`;
}

/** A line of an inventory: "a wand of flame (3 charges)". */
export function itemLine(view: ItemView): string {
  return itemName(view) + itemSuffix(view);
}

/** What time will do to it next. Null for what keeps. */
export function nextDecay(view: ItemView): "rots" | "clots" | "gone" | null {
  if (view.decaysIn === undefined) return null;
  if (view.item === "potion-of-blood") return "clots";
  return (view.class === "chunk" || view.class === "corpse") && !view.rotten ? "rots" : "gone";
}

/** "rots in 41", "gone in 120". Null for what keeps. */
export function decayNote(view: ItemView): string | null {
  const decay = nextDecay(view);
  return decay === null ? null : `${decay} in ${view.decaysIn}`;
}

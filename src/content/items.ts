/** Every kind of item in one table, put together from the tables of each class. */
import { recordOf } from "../base/records.js";
import { type Colour, idsOf } from "./basics.js";
import { BOOKS, DECKS, type Deck, SCROLLS, WANDS, type Wand } from "./devices.js";
import type { Effect } from "./effects.js";
import { FOODS, type Food, HERBS } from "./foods.js";
import { GEAR, type Gear, MISSILES, type Slot } from "./gear.js";
import { POTIONS, type Potion } from "./potions.js";
import type { SpellId } from "./spells.js";

export const ITEM_CLASSES = {
  food: { glyph: "%", colour: "yellow", stacks: true },
  chunk: { glyph: "%", colour: "white", stacks: true },
  corpse: { glyph: "%", colour: "lightred", stacks: false },
  skeleton: { glyph: ":", colour: "darkgrey", stacks: false },
  potion: { glyph: "!", colour: "lightblue", stacks: true },
  scroll: { glyph: "?", colour: "white", stacks: true },
  wand: { glyph: "/", colour: "lightmagenta", stacks: false },
  deck: { glyph: "|", colour: "lightmagenta", stacks: false },
  book: { glyph: "+", colour: "lightblue", stacks: false },
  weapon: { glyph: ")", colour: "lightcyan", stacks: false },
  armour: { glyph: "[", colour: "cyan", stacks: false },
  ring: { glyph: "=", colour: "yellow", stacks: false },
  amulet: { glyph: '"', colour: "yellow", stacks: false },
  missile: { glyph: "(", colour: "brown", stacks: true },
  gold: { glyph: "$", colour: "yellow", stacks: true },
  goal: { glyph: "0", colour: "yellow", stacks: false },
} as const satisfies Record<string, { glyph: string; colour: Colour; stacks: boolean }>;
export type ItemClass = keyof typeof ITEM_CLASSES;

export interface ItemKind {
  readonly class: ItemClass;
  /** Of one. A corpse or a skeleton takes its mass from the monster. */
  readonly mass: number;
  readonly food?: Food;
  readonly potion?: Potion;
  readonly gear?: Gear;
  readonly scroll?: readonly Effect[];
  readonly wand?: Wand;
  readonly deck?: Deck;
  readonly spells?: readonly SpellId[];
}

const SLOT_CLASSES: Readonly<Record<Slot, ItemClass>> = {
  weapon: "weapon",
  body: "armour",
  cloak: "armour",
  head: "armour",
  gloves: "armour",
  ring: "ring",
  amulet: "amulet",
};

function kindsOf<Id extends string, Row>(
  table: Readonly<Record<Id, Row>>,
  toKind: (row: Row) => ItemKind,
): Record<Id, ItemKind> {
  return recordOf(idsOf(table), (id) => toKind(table[id]));
}

const KINDS = {
  ...kindsOf(FOODS, (food) => ({ class: "food", mass: food.mass, food })),
  herb: { class: "food", mass: HERBS.uncursed.mass, food: HERBS.uncursed },
  chunk: { class: "chunk", mass: 100 },
  corpse: { class: "corpse", mass: 0 },
  skeleton: { class: "skeleton", mass: 0 },
  ...kindsOf(POTIONS, (potion) => ({ class: "potion", mass: 40, potion })),
  ...kindsOf(SCROLLS, (scroll) => ({ class: "scroll", mass: 20, scroll })),
  ...kindsOf(WANDS, (wand) => ({ class: "wand", mass: 100, wand })),
  ...kindsOf(DECKS, (deck) => ({ class: "deck", mass: 50, deck })),
  ...kindsOf(BOOKS, (spells) => ({ class: "book", mass: 70, spells })),
  ...kindsOf(GEAR, (gear) => ({ class: SLOT_CLASSES[gear.slot], mass: gear.mass, gear })),
  ...kindsOf(MISSILES, ({ mass }) => ({ class: "missile", mass })),
  gold: { class: "gold", mass: 0 },
  "queens-comb": { class: "goal", mass: 0 },
} satisfies Record<string, ItemKind>;
export type ItemId = keyof typeof KINDS;

/** The rows are read many times a turn, which is quicker when they all have the same fields. */
export const ITEMS: Readonly<Record<ItemId, ItemKind>> = kindsOf(KINDS, (kind: ItemKind) => {
  const { mass, food, potion, gear, scroll, wand, deck, spells } = kind;
  return { class: kind.class, mass, food, potion, gear, scroll, wand, deck, spells };
});

export const ITEM_IDS = idsOf(ITEMS);

/** A line of a starting kit. */
export interface KitItem {
  readonly item: ItemId;
  readonly count?: number;
  readonly equipped?: boolean;
}

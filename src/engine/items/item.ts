/** Making items, and the plain facts about one. */
import { type Food, HERBS } from "../../content/foods.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import { type Body, MONSTERS } from "../../content/monsters.js";
import type { ItemSpec } from "../core/blueprint.js";
import type { Item } from "../core/state.js";
import type { World } from "../core/world.js";

/** The kinds of item that age, each with the ages that it can have. */
export const AGES: Readonly<Partial<Record<ItemId, readonly [youngest: number, oldest: number]>>> = {
  chunk: [0, DECAY.meatGone - 1],
  corpse: [0, DECAY.meatGone - 1],
  skeleton: [DECAY.meatGone, DECAY.skeletonGone - 1],
  "potion-of-blood": [0, DECAY.coagulated - 1],
  "potion-of-coagulated-blood": [DECAY.coagulated, DECAY.bloodGone - 1],
};

/**
 * Every field is set, and none is ever deleted. The pack is gone through many times a turn, and that is far
 * quicker when all items have one shape.
 */
export function createItem(world: World, spec: ItemSpec): Item {
  const { deck, wand } = ITEMS[spec.item];
  const dice = world.dice.magic;
  const ages = AGES[spec.item];
  return {
    id: world.nextId++,
    kind: spec.item,
    count: spec.count ?? 1,
    of: spec.of,
    born: ages && world.turn - (spec.age ?? ages[0]),
    work: undefined,
    equipped: undefined,
    cursed: spec.cursed || undefined,
    tried: undefined,
    charges: wand && (spec.charges ?? dice.roll(wand.charges)),
    cards: deck && [...(spec.cards ?? dice.shuffled(deck.cards).slice(0, deck.size))],
    marked: undefined,
    blessing: spec.item === "herb" ? (spec.blessing ?? "uncursed") : undefined,
    price: spec.price,
    barter: spec.barter || undefined,
    wax: spec.wax,
  };
}

export function ageOf(item: Item, turn: number): number {
  return turn - (item.born ?? turn);
}

export function isMeat(item: Item): boolean {
  return item.kind === "chunk" || item.kind === "corpse";
}

export function isRotten(item: Item, turn: number): boolean {
  return isMeat(item) && ageOf(item, turn) >= DECAY.rotten;
}

/** The body that a corpse, a chunk or a skeleton came from. */
export function bodyOf(item: Item): Body | undefined {
  return item.of === undefined ? undefined : MONSTERS[item.of].body;
}

export function foodOf(item: Item): Food | undefined {
  return item.blessing === undefined ? ITEMS[item.kind].food : HERBS[item.blessing];
}

/** Of one. */
export function massOf(item: Item): number {
  if (item.kind === "corpse") return bodyOf(item)?.mass ?? 0;
  if (item.kind === "skeleton") return Math.floor((bodyOf(item)?.mass ?? 0) / 2);
  return ITEMS[item.kind].mass;
}

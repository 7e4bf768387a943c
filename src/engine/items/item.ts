/** Making items, and the plain facts about one. */
import { type Food, HERBS } from "../../content/foods.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import { type Body, MONSTERS } from "../../content/monsters.js";
import type { ItemSpec } from "../core/blueprint.js";
import type { Item } from "../core/state.js";
import { type World, giveHandle } from "../core/world.js";
import { Dice } from "../dice.js";

/** The kinds of item that age, each with the ages that it can have. */
export const AGES: Readonly<Partial<Record<ItemId, readonly [youngest: number, oldest: number]>>> = {
  chunk: [0, DECAY.meatGone - 1],
  corpse: [0, DECAY.meatGone - 1],
  skeleton: [DECAY.meatGone, DECAY.skeletonGone - 1],
  "potion-of-blood": [0, DECAY.coagulated - 1],
  "potion-of-coagulated-blood": [DECAY.coagulated, DECAY.bloodGone - 1],
};

/** For an item that the player sees as it is made. */
export function createItem(world: World, spec: ItemSpec): Item {
  const item = createUnseenItem(world, spec);
  giveHandle(world, item);
  return item;
}

/** Every field is set and none is ever deleted, since going through items of one shape is far quicker. */
export function createUnseenItem(world: World, spec: ItemSpec): Item {
  const { deck, wand } = ITEMS[spec.item];
  const ages = AGES[spec.item];
  // It has dice of its own, so that what lies unseen does not change the player's luck.
  const dice = (): Dice => new Dice(`${world.seed}/${world.nextId}/${JSON.stringify(spec)}`);
  return {
    id: 0,
    kind: spec.item,
    count: spec.count ?? 1,
    of: spec.of,
    born: ages && world.turn - (spec.age ?? ages[0]),
    work: undefined,
    equipped: undefined,
    cursed: spec.cursed || undefined,
    tried: undefined,
    charges: wand && (spec.charges ?? dice().roll(wand.charges)),
    cards: deck && [...(spec.cards ?? dice().shuffled(deck.cards).slice(0, deck.size))],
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

/** The looks of potions and rings, which the seed deals out, and what the player has learnt of them. */
import { RING_LOOKS } from "../../content/gear.js";
import { ITEMS, ITEM_IDS, type ItemId } from "../../content/items.js";
import { POTIONS, POTION_IDS, POTION_LOOKS } from "../../content/potions.js";
import type { Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { Dice } from "../dice.js";

type Looks = Partial<Record<ItemId, string>>;

/** By the dice, which a copy of the world shares with it. */
const dealt = new WeakMap<World["dice"], Looks>();

function dealLooks(seed: string): Looks {
  const dice = new Dice(`${seed}/looks`);
  const potionLooks = dice.shuffled(POTION_LOOKS);
  const ringLooks = dice.shuffled(RING_LOOKS);
  const looks: Looks = {};
  for (const id of POTION_IDS) {
    const own = POTIONS[id].looks;
    looks[id] = `${own === undefined ? potionLooks.pop() : dice.pick(own)}-potion`;
  }
  for (const id of ITEM_IDS) {
    if (ITEMS[id].class === "ring") looks[id] = `${ringLooks.pop()}-ring`;
  }
  return looks;
}

function isDisguised(kind: ItemId): boolean {
  const itemClass = ITEMS[kind].class;
  return itemClass === "potion" || itemClass === "ring";
}

export function looksOf(world: World, kind: ItemId): string | undefined {
  if (!isDisguised(kind)) return undefined;
  if (!dealt.has(world.dice)) dealt.set(world.dice, dealLooks(world.seed));
  return dealt.get(world.dice)?.[kind];
}

export function isKnown(player: Player, kind: ItemId): boolean {
  return !isDisguised(kind) || player.identified.includes(kind);
}

export function identify(world: World, kind: ItemId): void {
  const looks = looksOf(world, kind);
  if (looks === undefined || isKnown(world.player, kind)) return;
  world.player.identified.push(kind);
  emit(world, { type: "identified", looks, item: kind });
}

/** Finding items, and moving them between the pack and the floor. */
import { ITEMS, ITEM_CLASSES } from "../../content/items.js";
import type { ItemRef } from "../commands/command.js";
import { copyWith } from "../core/copy.js";
import type { FloorItem, Item } from "../core/state.js";
import { type World, emit, giveHandle } from "../core/world.js";
import type { Cell } from "../map/grid.js";
import { capacity, carriedMass } from "../player/burden.js";
import { forgetTraits } from "../player/traits.js";
import { viewItem } from "./describe.js";
import { massOf } from "./item.js";
import { isKnown, looksOf } from "./looks.js";

export function itemsAt({ level }: World, cell: Cell): Item[] {
  return level.items.filter(({ at }) => at === cell).map(({ item }) => item);
}

export function itemsUnderfoot(world: World): Item[] {
  return itemsAt(world, world.player.at);
}

export function oldestOf(items: readonly Item[]): Item | undefined {
  return items.toSorted((a, b) => (a.born ?? 0) - (b.born ?? 0) || a.id - b.id)[0];
}

/** The oldest of `items` that answers to `ref`. */
export function findItem(world: World, items: readonly Item[], ref: ItemRef): Item | undefined {
  if (typeof ref === "number") return items.find(({ id }) => id === ref);
  if ("looks" in ref) return oldestOf(items.filter((item) => looksOf(world, item.kind) === ref.looks));
  const named = (item: Item): boolean => isKnown(world.player, item.kind) || item.price !== undefined;
  return oldestOf(
    items.filter(
      (item) => item.kind === ref.item && named(item) && (ref.of === undefined || ref.of === item.of),
    ),
  );
}

/** Looks in the pack before the floor. */
export function findAtHand(world: World, ref: ItemRef): Item | undefined {
  return findItem(world, world.player.pack, ref) ?? findItem(world, itemsUnderfoot(world), ref);
}

export function destroyItem({ player, level }: World, item: Item): void {
  player.pack = player.pack.filter((other) => other !== item);
  level.items = level.items.filter((other) => other.item !== item);
  forgetTraits(player);
}

/** Takes some of a stack from wherever it is. What stays behind keeps the handle. */
export function takeItem(world: World, item: Item, count = item.count): Item {
  if (count >= item.count) {
    destroyItem(world, item);
    return item;
  }
  item.count -= count;
  forgetTraits(world.player);
  return copyWith(item, { id: world.nextId++, count });
}

export function useUpOne(world: World, item: Item): void {
  if (item.count === 1) return destroyItem(world, item);
  item.count--;
  forgetTraits(world.player);
}

function stacksWith(a: Item, b: Item): boolean {
  const alike = a.kind === b.kind && a.of === b.of && a.born === b.born && a.blessing === b.blessing;
  return alike && ITEM_CLASSES[ITEMS[a.kind].class].stacks;
}

export function addToPack({ player }: World, item: Item): void {
  const stack = player.pack.find((other) => stacksWith(item, other));
  if (item.kind === "gold") player.gold += item.count;
  else if (stack === undefined) player.pack.push(item);
  else stack.count += item.count;
  forgetTraits(player);
}

/** Every field is set, like an item's, since the floor is gone through many times a turn. */
export function lyingAt(item: Item, at: Cell, { seen, dropped, stashed }: Partial<FloorItem>): FloorItem {
  return { item, at, seen, dropped, stashed };
}

export function putOnFloor(world: World, item: Item, at: Cell): FloorItem {
  const lying = lyingAt(item, at, { seen: world.sight.has(at) || undefined });
  if (lying.seen) giveHandle(world, item);
  world.level.items.push(lying);
  return lying;
}

/** How many of a stack the player could still lift. */
export function liftable({ player }: World, item: Item): number {
  const mass = massOf(item);
  if (mass === 0) return item.count;
  return Math.max(0, Math.min(item.count, Math.floor((capacity(player) - carriedMass(player)) / mass)));
}

/** Puts a new item in the pack as far as it can be carried, and the rest on the floor. */
export function collect(world: World, item: Item): void {
  const count = liftable(world, item);
  if (count === item.count) return addToPack(world, item);
  if (count > 0) addToPack(world, takeItem(world, item, count));
  putOnFloor(world, item, world.player.at);
  emit(world, { type: "left-behind", item: viewItem(world, item) });
}

/** A game as it might as well be, for all that its player knows. Playing ahead from it gives nothing away. */
import { recordOf } from "../../base/records.js";
import { ITEMS, ITEM_IDS, type ItemId } from "../../content/items.js";
import { CURSES, TREASURES } from "../../content/supply/treasure.js";
import { type Item, type Player, STREAM_IDS } from "../core/state.js";
import type { World } from "../core/world.js";
import { Dice } from "../dice.js";
import { isKnown } from "../items/looks.js";
import { restoreWorld, takeSnapshot } from "./snapshot.js";
import type { Snapshot } from "./snapshot-shape.js";

/**
 * The same position with new dice, new levels where the player has not been, and new natures for the potions,
 * rings, curses and cards that the player has not tried. What is unseen on a visited level stays as it is.
 */
export function redraw(snapshot: Snapshot, seed: string): Snapshot {
  const world = restoreWorld(snapshot);
  const items = everyItem(world);
  const kinds = newKinds(world.player, items, new Dice(`${seed}/untried`));
  for (const [index, item] of items.entries()) {
    // An item and the player's memory of it share a handle, and so come out alike. What is unseen has none.
    redrawItem(item, kinds, new Dice(`${seed}/item/${item.id || `unseen-${index}`}`));
  }
  return takeSnapshot({
    ...world,
    seed,
    dice: recordOf(STREAM_IDS, (stream) => new Dice(`${seed}/${stream}`)),
  });
}

function everyItem({ player, levels }: World): Item[] {
  const onFloors = Object.values(levels).flatMap(({ items, memory }) => [...items, ...memory.items]);
  return [...player.pack, ...onFloors.map(({ item }) => item)];
}

/** Gives each unknown look another nature, as often as the dungeon has it. A potion whose looks give it away is left. */
function newKinds(player: Player, items: readonly Item[], dice: Dice): Map<ItemId, ItemId> {
  const unknown = ITEM_IDS.filter((id) => !isKnown(player, id) && ITEMS[id].potion?.looks === undefined);
  const undealt = new Set(unknown);
  const kinds = new Map<ItemId, ItemId>();
  for (const { kind } of items) {
    if (kinds.has(kind) || !unknown.includes(kind)) continue;
    const alike = [...undealt].filter((id) => ITEMS[id].class === ITEMS[kind].class);
    const dealt = dice.weighted(
      Object.fromEntries(alike.map((id) => [id, TREASURES[id]?.[1] ?? 1])),
    ) as ItemId;
    undealt.delete(dealt);
    kinds.set(kind, dealt);
  }
  return kinds;
}

function redrawItem(item: Item, kinds: ReadonlyMap<ItemId, ItemId>, dice: Dice): void {
  // A shop labels its wares.
  if (item.price !== undefined) return;
  item.kind = kinds.get(item.kind) ?? item.kind;
  const { gear, deck } = ITEMS[item.kind];
  const curse = item.kind === "ring-of-hunger" ? CURSES[item.kind] : CURSES.usual;
  if (gear !== undefined && !item.tried) item.cursed = dice.percent(curse) || undefined;
  if (deck !== undefined && item.cards !== undefined) {
    const seen = item.cards.slice(0, item.marked ?? 0);
    item.cards = [...seen, ...dice.shuffled(deck.cards)].slice(0, item.cards.length);
  }
}

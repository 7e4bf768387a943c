/** Meat and blood going off. An item stores when it was born, so it ages wherever it lies. */
import type { ItemId } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import type { Item } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { ageOf, bodyOf, isMeat } from "../items/item.js";
import { identify, isKnown } from "../items/looks.js";
import { destroyItem } from "../items/pack.js";
import { forgetTraits } from "../player/traits.js";

/** What an item has become by a turn, or null if it is gone. */
export function kindAt(item: Item, turn: number): ItemId | null {
  if (item.born === undefined) return item.kind;
  const age = ageOf(item, turn);
  switch (item.kind) {
    case "chunk":
      return age < DECAY.meatGone ? "chunk" : null;
    case "corpse":
      if (age < DECAY.meatGone) return "corpse";
      return age < DECAY.skeletonGone && bodyOf(item)?.bones ? "skeleton" : null;
    case "skeleton":
      return age < DECAY.skeletonGone ? "skeleton" : null;
    default:
      if (age >= DECAY.bloodGone) return null;
      return age >= DECAY.coagulated ? "potion-of-coagulated-blood" : item.kind;
  }
}

/** Leaves the bones of a corpse whose flesh or blood has been used, if it has any. */
export function spendCorpse(world: World, corpse: Item): void {
  if (!bodyOf(corpse)?.bones) return destroyItem(world, corpse);
  turnInto(world, corpse, "skeleton");
}

function turnInto(world: World, item: Item, kind: ItemId): void {
  item.kind = kind;
  if (kind === "skeleton") item.work = undefined;
  forgetTraits(world.player);
}

/** Brings the pack and this level up to date. Other levels catch up when the player comes back. */
export function decay(world: World): void {
  for (const item of world.player.pack) {
    if (item.born !== undefined) decayItem(world, item, "pack");
  }
  decayFloor(world);
}

export function decayFloor(world: World): void {
  for (const { item, at } of world.level.items) {
    if (item.born !== undefined) decayItem(world, item, world.sight.has(at) ? "floor" : null);
  }
}

/** `where` is null for an item that the player cannot see. */
function decayItem(world: World, item: Item, where: "pack" | "floor" | null): void {
  const kind = kindAt(item, world.turn);
  const rotsNow = isMeat(item) && ageOf(item, world.turn) === DECAY.rotten;
  if (kind === item.kind && !rotsNow) return;

  if (where !== null) {
    const before = viewItem(world, item, world.turn - 1);
    emit(world, { type: "decayed", item: before, into: decayName(kind), where });
  }
  if (kind === null) return destroyItem(world, item);
  // Blood that the player knew is still known once it has clotted in the pack.
  if (where === "pack" && isKnown(world.player, item.kind)) identify(world, kind);
  turnInto(world, item, kind);
}

function decayName(kind: ItemId | null): "rotten" | "coagulated" | "skeleton" | "nothing" {
  if (kind === null) return "nothing";
  if (kind === "skeleton") return "skeleton";
  return kind === "potion-of-coagulated-blood" ? "coagulated" : "rotten";
}

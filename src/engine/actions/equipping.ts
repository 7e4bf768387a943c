/** Wielding, wearing and removing. */
import { type Gear, SLOT_SIZES, type Slot } from "../../content/gear.js";
import { ITEMS } from "../../content/items.js";
import type { RefusalReason } from "../../content/refusals.js";
import type { ItemRef } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Item, Player } from "../core/state.js";
import { type World, emit, notify } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { identify } from "../items/looks.js";
import { findItem } from "../items/pack.js";
import { forgetTraits, hasHands, hasStatus } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";

export function equippedIn(player: Player, slot: Slot): Item[] {
  return player.pack.filter(({ kind, equipped }) => equipped && ITEMS[kind].gear?.slot === slot);
}

export function setEquipped(player: Player, item: Item, equipped: boolean): void {
  item.equipped = equipped || undefined;
  forgetTraits(player);
}

function changingRefusal(player: Player): RefusalReason | null {
  if (hasStatus(player, "berserk")) return "berserk";
  return hasHands(player) ? null : "no-hands";
}

/** Why something in use cannot come off, by whatever command. */
export function removalRefusal(player: Player, item: Item): RefusalReason | null {
  return item.cursed ? "cursed" : changingRefusal(player);
}

/** Of two alike, the one that the command can work on. */
function findGear(world: World, ref: ItemRef, equipped: boolean): Item | undefined {
  const { pack } = world.player;
  const fitting = pack.filter((item) => (item.equipped === true) === equipped);
  return findItem(world, fitting, ref) ?? findItem(world, pack, ref);
}

function curseRisks(item: Item, gear: Gear): Risk[] {
  if (gear.clings) return [{ risk: "known-curse" }];
  if (item.tried) return item.cursed ? [{ risk: "known-curse" }] : [];
  return gear.slot === "weapon" && !gear.sharp ? [{ risk: "untried-blunt-weapon" }] : [];
}

/** What is in the slot comes off in the same turn. */
export function planEquip(world: World, type: "wield" | "wear", ref: ItemRef): Planned {
  const { player } = world;
  const item = findGear(world, ref, false);
  if (item === undefined) return refuse("no-such-item");
  const { gear } = ITEMS[item.kind];
  if (gear === undefined || (gear.slot === "weapon") !== (type === "wield")) return refuse("wrong-item");
  const refusal = item.equipped ? "already-equipped" : changingRefusal(player);
  if (refusal !== null) return refuse(refusal);

  const worn = equippedIn(player, gear.slot);
  const displaced = worn.length < SLOT_SIZES[gear.slot] ? undefined : worn[0];
  if (displaced !== undefined && gear.slot === "ring") return refuse("no-free-finger");
  if (displaced?.cursed) return refuse("cursed");

  const equip = (): void => {
    if (displaced !== undefined) unequip(world, displaced);
    setEquipped(player, item, true);
    item.tried = true;
    if (gear.clings) item.cursed = true;
    if (gear.traits?.gourmand) player.gourmand = 0;
    identify(world, item.kind);
    emit(world, { type: "equipped", item: viewItem(world, item) });
    if (item.cursed) notify(world, "curse-felt");
    endTurn(world);
  };
  return plan({ type, item: item.id }, equip, curseRisks(item, gear));
}

export function planRemove(world: World, ref: ItemRef): Planned {
  const item = findGear(world, ref, true);
  if (item === undefined) return refuse("no-such-item");
  if (!item.equipped) return refuse("not-equipped");
  const refusal = removalRefusal(world.player, item);
  if (refusal !== null) return refuse(refusal);
  return plan({ type: "remove", item: item.id }, () => {
    unequip(world, item);
    endTurn(world);
  });
}

function unequip(world: World, item: Item): void {
  setEquipped(world.player, item, false);
  emit(world, { type: "removed", item: viewItem(world, item) });
}

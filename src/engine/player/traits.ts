/** Traits are always summed afresh, never added and taken back, so no threshold can be farmed. */
import type { Gear } from "../../content/gear.js";
import { BLOOD_STATES, type BloodState } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { MUTATIONS, type MutationId } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { FORM_IDS, STATUSES, type StatusId } from "../../content/statuses.js";
import type { Traits } from "../../content/traits.js";
import type { Item, Player } from "../core/state.js";
import { hungerStateOf, isVampire } from "../food/satiation.js";

/** The row of the vampire's table that applies, for a vampire. */
export function bloodStateOf(player: Player): BloodState | undefined {
  return isVampire(player) ? BLOOD_STATES[hungerStateOf(player.satiation)] : undefined;
}

export function hasStatus(player: Player, status: StatusId): boolean {
  return player.statuses[status] !== undefined;
}

export function formOf(player: Player): StatusId | undefined {
  return FORM_IDS.find((form) => hasStatus(player, form));
}

/** The level at which a mutation works now. A vampire's lack of blood holds back those of the living body. */
export function mutationLevel(player: Player, id: MutationId): number {
  const level = player.mutations[id] ?? 0;
  const blood = level > 0 && MUTATIONS[id].type === "living" ? bloodStateOf(player) : undefined;
  if (blood === undefined) return level;
  const innate = SPECIES[player.species].mutations[id] ?? 0;
  return Math.min(level, Math.max(innate, blood.mutationCap));
}

export function hasHands(player: Player): boolean {
  for (const status in player.statuses) {
    if (STATUSES[status as StatusId].traits?.handless) return false;
  }
  return true;
}

/** What an item does for the player now: nothing unless it is equipped, nor a weapon without hands. */
export function gearInUse(player: Player, item: Item): Gear | undefined {
  if (item.equipped === undefined) return undefined;
  const { gear } = ITEMS[item.kind];
  return gear?.slot === "weapon" && !hasHands(player) ? undefined : gear;
}

export function weaponInHand(player: Player): Item | undefined {
  return player.pack.find((item) => gearInUse(player, item)?.slot === "weapon");
}

export function trait(player: Player, id: keyof Traits): number {
  let sum = (SPECIES[player.species].traits[id] ?? 0) + (bloodStateOf(player)?.traits[id] ?? 0);
  for (const mutation in player.mutations) {
    const perLevel = MUTATIONS[mutation as MutationId].traits?.[id];
    if (perLevel !== undefined) sum += perLevel * mutationLevel(player, mutation as MutationId);
  }
  for (const status in player.statuses) sum += STATUSES[status as StatusId].traits?.[id] ?? 0;
  for (const item of player.pack) {
    if (item.equipped) sum += gearInUse(player, item)?.traits?.[id] ?? 0;
  }
  return sum;
}

export function hasTrait(player: Player, id: keyof Traits): boolean {
  return trait(player, id) > 0;
}

/** Whether blood runs freely enough for rage, and for the magic that works on a living body. */
export function isWarmBlooded(player: Player): boolean {
  if (hasStatus(player, "lich-form")) return false;
  return bloodStateOf(player)?.warm ?? !hasTrait(player, "undead");
}

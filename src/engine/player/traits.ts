/** What species, blood, mutations, statuses and gear add up to. */
import { idsOf } from "../../content/basics.js";
import { BLOOD_STATES, type BloodState } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { MUTATIONS, type MutationId } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import type { TraitBonus, Traits } from "../../content/traits.js";
import type { Item, Player } from "../core/state.js";
import { hungerStateOf, isVampire } from "../food/satiation.js";

/** The row of the vampire's table that applies, for a vampire. */
export function bloodStateOf(player: Player): BloodState | undefined {
  return isVampire(player) ? BLOOD_STATES[hungerStateOf(player.satiation)] : undefined;
}

export function hasStatus(player: Player, status: StatusId): boolean {
  return player.statuses[status] !== undefined;
}

/** The level at which a mutation works now. A vampire's lack of blood holds back those of the living body. */
export function mutationLevel(player: Player, id: MutationId): number {
  const level = player.mutations[id] ?? 0;
  const blood = level > 0 && MUTATIONS[id].type === "living" ? bloodStateOf(player) : undefined;
  if (blood === undefined) return level;
  const innate = SPECIES[player.species].mutations[id] ?? 0;
  return Math.min(level, Math.max(innate, blood.mutationCap));
}

/** The sums are asked for many times a turn and seldom change, so they are kept. */
interface Derived {
  /** The row that they were derived for, since a vampire's traits change with its satiation. */
  readonly blood: BloodState | undefined;
  readonly traits: ReadonlyMap<string, number>;
  readonly form: StatusId | undefined;
  readonly hasHands: boolean;
  readonly inUse: readonly Item[];
  readonly weapon: Item | undefined;
}

const derived = new WeakMap<Player, Derived>();

/** Call after a change to what is equipped, to which statuses are in force, or to the body. */
export function forgetTraits(player: Player): void {
  derived.delete(player);
}

function derivedFor(player: Player): Derived {
  const blood = bloodStateOf(player);
  let known = derived.get(player);
  if (known === undefined || known.blood !== blood) {
    known = derive(player, blood);
    derived.set(player, known);
  }
  return known;
}

function derive(player: Player, blood: BloodState | undefined): Derived {
  const statuses = idsOf(player.statuses);
  const hasHands = !statuses.some((status) => STATUSES[status].traits?.handless);
  const isWeapon = ({ kind }: Item): boolean => ITEMS[kind].gear?.slot === "weapon";
  const inUse = player.pack.filter((item) => item.equipped && (hasHands || !isWeapon(item)));

  const traits = new Map<string, number>();
  const add = (bonus: TraitBonus = {}, times = 1): void => {
    for (const [id, amount] of Object.entries(bonus)) traits.set(id, (traits.get(id) ?? 0) + amount * times);
  };
  add(SPECIES[player.species].traits);
  add(blood?.traits);
  for (const id of idsOf(player.mutations)) add(MUTATIONS[id].traits, mutationLevel(player, id));
  for (const status of statuses) add(STATUSES[status].traits);
  for (const { kind } of inUse) add(ITEMS[kind].gear?.traits);

  const form = statuses.find((status) => STATUSES[status].form);
  return { blood, traits, form, hasHands, inUse, weapon: inUse.find(isWeapon) };
}

export function formOf(player: Player): StatusId | undefined {
  return derivedFor(player).form;
}

export function hasHands(player: Player): boolean {
  return derivedFor(player).hasHands;
}

/** What is equipped, except for a weapon while the player has no hands. */
export function itemsInUse(player: Player): readonly Item[] {
  return derivedFor(player).inUse;
}

export function weaponInHand(player: Player): Item | undefined {
  return derivedFor(player).weapon;
}

export function trait(player: Player, id: keyof Traits): number {
  return derivedFor(player).traits.get(id) ?? 0;
}

export function hasTrait(player: Player, id: keyof Traits): boolean {
  return trait(player, id) > 0;
}

/** Whether blood runs freely enough for rage, and for the magic that works on a living body. */
export function isWarmBlooded(player: Player): boolean {
  if (hasStatus(player, "lich-form")) return false;
  return bloodStateOf(player)?.warm ?? !hasTrait(player, "undead");
}

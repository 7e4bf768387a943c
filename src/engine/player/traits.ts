/** What species, blood, mutations, boons, statuses and gear add up to. */
import { idsOf } from "../../content/basics.js";
import { BOONS } from "../../content/boons.js";
import { BLOOD_STATES, type BloodState, type HungerStateId } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { MUTATIONS, type MutationId } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import type { TraitBonus, Traits } from "../../content/traits.js";
import type { Item, Player } from "../core/state.js";
import { isHungry } from "../food/odds.js";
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
  return Math.min(level, Math.max(lastingLevel(player, id), blood.mutationCap));
}

/** The levels that nothing takes away or holds back: those of the species, and of boons that no other has cancelled. */
export function lastingLevel({ species, boons }: Player, id: MutationId): number {
  const { levels, opposite } = MUTATIONS[id];
  const innate = SPECIES[species].mutations;
  if (opposite !== undefined && opposite in innate) return 0;
  let gained = 0;
  for (const boon of boons) {
    const { mutations } = BOONS[boon];
    if (mutations !== undefined) gained += (mutations[id] ?? 0) - ((opposite && mutations[opposite]) ?? 0);
  }
  return Math.min(levels, (innate[id] ?? 0) + Math.max(0, gained));
}

/** The sums are asked for many times a turn and seldom change, so they are kept. */
interface Derived {
  /** A vampire's traits, and those of some boons, change with satiation. */
  readonly hungerState: HungerStateId;
  readonly traits: ReadonlyMap<string, number>;
  readonly form: StatusId | undefined;
  readonly hasHands: boolean;
  readonly inUse: readonly Item[];
  readonly weapon: Item | undefined;
}

const derived = new WeakMap<Player, Derived>();

/** Call after a change to the pack, to which statuses are in force, or to the body. */
export function forgetTraits(player: Player): void {
  derived.delete(player);
}

/** Makes a function keep its answer for as long as the traits are kept. It may read only what they rest on. */
export function keptWithTraits<T>(work: (player: Player) => T): (player: Player) => T {
  const answers = new WeakMap<Derived, T>();
  return (player) => {
    const key = derivedFor(player);
    const kept = answers.get(key);
    if (kept !== undefined) return kept;
    const answer = work(player);
    answers.set(key, answer);
    return answer;
  };
}

function derivedFor(player: Player): Derived {
  const hungerState = hungerStateOf(player.satiation);
  let known = derived.get(player);
  if (known?.hungerState !== hungerState) {
    known = derive(player, hungerState);
    derived.set(player, known);
  }
  return known;
}

function derive(player: Player, hungerState: HungerStateId): Derived {
  const statuses = idsOf(player.statuses);
  const hasHands = !statuses.some((status) => STATUSES[status].traits?.handless);
  const isWeapon = ({ kind }: Item): boolean => ITEMS[kind].gear?.slot === "weapon";
  const inUse = player.pack.filter((item) => item.equipped && (hasHands || !isWeapon(item)));

  const traits = new Map<string, number>();
  const add = (bonus: TraitBonus = {}, times = 1): void => {
    for (const [id, amount] of Object.entries(bonus)) traits.set(id, (traits.get(id) ?? 0) + amount * times);
  };
  add(SPECIES[player.species].traits);
  add(bloodStateOf(player)?.traits);
  for (const id of idsOf(player.mutations)) add(MUTATIONS[id].traits, mutationLevel(player, id));
  for (const boon of player.boons) {
    add(BOONS[boon].traits);
    add(isHungry(player.satiation) ? BOONS[boon].whileHungry : BOONS[boon].whileFed);
  }
  for (const status of statuses) add(STATUSES[status].traits);
  for (const { kind } of inUse) add(ITEMS[kind].gear?.traits);

  const form = statuses.find((status) => STATUSES[status].form);
  return { hungerState, traits, form, hasHands, inUse, weapon: inUse.find(isWeapon) };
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

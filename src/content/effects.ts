import type { Element, Range, StatId } from "./basics.js";
import type { MonsterId } from "./monsters.js";
import type { CloudKind, MonsterStatusId, StatusId } from "./statuses.js";

/** Which monsters an effect can touch. */
export type Prey = "any" | "living" | "undead" | "demon" | "beast" | "thinking";

/** The monster aimed at, or every enemy in sight. */
export type Reach = "target" | "sight";

export interface Affliction {
  readonly status: MonsterStatusId;
  readonly turns: Range;
}

export interface BoltEffect {
  readonly kind: "bolt";
  readonly element: Element;
  readonly damage: Range;
  readonly pierces?: true;
  readonly afflicts?: Affliction;
  /** What it kills leaves no corpse. */
  readonly disintegrates?: true;
}

export interface BurstEffect {
  readonly kind: "burst";
  readonly element: Element;
  readonly damage: Range;
  readonly radius: number;
  readonly around: "self" | "target";
  /** Half of the damage dealt heals the user. */
  readonly leeches?: true;
}

/** The small set of things that spells, abilities, potions, scrolls, wands, cards and rooms are made of. */
export type Effect =
  | BoltEffect
  | BurstEffect
  | { readonly kind: "cloud"; readonly cloud: CloudKind }
  | ({ readonly kind: "afflict"; readonly reach: Reach; readonly prey: Prey } & Affliction)
  | { readonly kind: "charm"; readonly reach: Reach; readonly prey: Prey }
  | { readonly kind: "pacify"; readonly amount: Range }
  | { readonly kind: "displace" }
  | { readonly kind: "banish" }
  | { readonly kind: "bind-soul" }
  | { readonly kind: "polymorph" }
  | { readonly kind: "mirror" }
  | { readonly kind: "random"; readonly among: readonly Effect[] }
  | { readonly kind: "torment" }
  | { readonly kind: "summon"; readonly monster: MonsterId; readonly count: number; readonly hostile?: true }
  | { readonly kind: "animate"; readonly all: boolean }
  | { readonly kind: "recall" }
  | { readonly kind: "heal"; readonly amount: Range }
  | { readonly kind: "hurt"; readonly amount: Range }
  | { readonly kind: "restore-magic"; readonly amount: Range }
  | { readonly kind: "lose-magic" }
  | { readonly kind: "channel" }
  | { readonly kind: "status"; readonly status: StatusId; readonly turns: Range }
  | { readonly kind: "end"; readonly statuses: readonly StatusId[] }
  | { readonly kind: "berserk" }
  | { readonly kind: "restore-body" }
  | { readonly kind: "drain-stat"; readonly stat: StatId | "any"; readonly amount: Range }
  | { readonly kind: "raise-stat"; readonly stat: StatId }
  | { readonly kind: "mutate"; readonly count: number }
  | { readonly kind: "cure-mutation"; readonly count: number }
  | { readonly kind: "gain-level" }
  | { readonly kind: "grow" }
  /** Takes maximum HP, as rot does. */
  | { readonly kind: "wither"; readonly amount: number }
  | { readonly kind: "set-satiation"; readonly to: number }
  /** Less than 0 takes food away, but never enough to faint. */
  | { readonly kind: "nourish"; readonly amount: number }
  | { readonly kind: "calm-magic" }
  | { readonly kind: "blink" }
  | { readonly kind: "teleport" }
  | { readonly kind: "enter-abyss" }
  | { readonly kind: "leave-abyss" }
  | { readonly kind: "map"; readonly radius: number }
  | { readonly kind: "dig" }
  | { readonly kind: "crumble"; readonly radius: number }
  | { readonly kind: "uncurse" }
  | { readonly kind: "rot-corpses" }
  | { readonly kind: "ignite-poison" }
  | { readonly kind: "sublimate" }
  | { readonly kind: "burn-books" }
  | { readonly kind: "mark-cards"; readonly count: number }
  | { readonly kind: "stack-cards"; readonly count: number }
  | { readonly kind: "draw-best"; readonly count: number }
  | { readonly kind: "renounce" };

export const SUMMONS_TURNS: Range = [40, 70];

/* Shorthand for the effects that the tables use most. */

export function bolt(element: Element, min: number, max: number): BoltEffect {
  return { kind: "bolt", element, damage: [min, max] };
}

/** A bolt that goes on through whatever it hits. */
export function beam(element: Element, min: number, max: number): BoltEffect {
  return { ...bolt(element, min, max), pierces: true };
}

export function blast(element: Element, min: number, max: number, radius: number): BurstEffect {
  return { kind: "burst", element, damage: [min, max], radius, around: "target" };
}

export function status(id: StatusId, min: number, max: number): Effect {
  return { kind: "status", status: id, turns: [min, max] };
}

export function healing(min: number, max: number): Effect {
  return { kind: "heal", amount: [min, max] };
}

export function end(...statuses: readonly StatusId[]): Effect {
  return { kind: "end", statuses };
}

export function summons(monster: MonsterId, count = 1): Effect {
  return { kind: "summon", monster, count };
}

import type { GodId } from "../../content/gods.js";
import type { ItemView } from "../core/item-view.js";
import type { MealOdds, Sin } from "../core/meal.js";
import type { CommandFault } from "./text.js";

/** Every reason for which a command can be refused. */
export type RefusalReason =
  | "bad-command"
  | "game-over"
  // Moving.
  | "blocked"
  | "barred"
  | "lava"
  | "no-stairs"
  | "no-offer"
  | "enemy-in-sight"
  | "no-enemy"
  | "no-prey"
  | "no-route"
  | "already-there"
  | "explored"
  | "nothing-to-recover"
  // Items.
  | "no-such-item"
  | "nothing-here"
  | "wrong-item"
  | "too-heavy"
  | "for-sale"
  | "too-dear"
  | "cursed"
  | "already-equipped"
  | "not-equipped"
  | "no-free-finger"
  | "no-hands"
  | "no-charges"
  | "no-launcher"
  | "no-missiles"
  | "berserk"
  // Food.
  | "cannot-eat"
  | "cannot-drink"
  | "blood-only"
  | "engorged"
  | "not-hungry"
  | "no-meat"
  | "no-plants"
  | "no-corpse"
  | "no-blade"
  | "gloved"
  | "weapon-stuck"
  | "not-a-vampire"
  | "alive"
  | "no-blood"
  | "blood-spoiled"
  | "cannot-bottle"
  | "too-young-to-bottle"
  | "no-fountain"
  | "no-bush"
  | "bare-bush"
  | "no-smokehouse"
  | "too-little-meat"
  | "too-little-food"
  // Magic.
  | "starving"
  | "cannot-afford"
  | "too-hungry"
  | "not-thirsty"
  | "needs-life"
  | "exhausted"
  | "bat-form"
  | "no-mp"
  | "unknown-spell"
  | "known-spell"
  | "no-book"
  | "spell-too-hard"
  | "unknown-ability"
  | "no-target"
  | "no-deck"
  | "wrong-place"
  | "anchored"
  // Religion.
  | "no-god"
  | "god-refuses"
  | "penance";

/** A refused command changes nothing: no turn, no satiation, no random draw. */
export interface Refusal {
  readonly ok: false;
  readonly reason: RefusalReason;
  /** What was wrong with the text, for `bad-command`. */
  readonly fault?: CommandFault;
}

export function refuse(reason: RefusalReason): Refusal {
  return { ok: false, reason };
}

/** Harm that time alone will bring. `starvation` is death within the step, where `starving` is the state. */
export type Peril = "sinking" | "cloud" | "poison" | "rot" | "starvation";

/** Something about a command that a player should agree to first. The engine never asks: the interface does. */
export type Risk =
  | { readonly risk: "bad-meal"; readonly odds: MealOdds }
  | { readonly risk: "sin"; readonly sin: Sin }
  /** The lowest satiation at which a rage could end, or that a cost could leave. */
  | { readonly risk: "rage" | "cost"; readonly satiation: number }
  /** The food that would be handed over. */
  | { readonly risk: "barter"; readonly paid: readonly ItemView[] }
  /** Long work, with the turns that it still takes. */
  | { readonly risk: "smoke" | "prise"; readonly turns: number }
  /** `food` is what the whole of the cutting would cost. */
  | { readonly risk: "rouse-hive"; readonly turns: number; readonly food: number }
  | { readonly risk: "join"; readonly god: GodId }
  | {
      readonly risk:
        | "starving"
        | "deep-water"
        | Peril
        | "inedible"
        | "trap"
        | "ripples"
        | "trespass"
        | "leave-cover"
        | "teleporter"
        | "pool"
        | "take-one"
        | "landing"
        | "untried-blunt-weapon"
        | "known-curse"
        | "harmful-potion"
        | "offering"
        | "tithe-owed"
        | "attack-neutral"
        | "renounce"
        | "no-effect"
        | "quit";
    };

/** Whether a command would be taken, found without taking it. */
export type Verdict = Refusal | { readonly ok: true; readonly risks: readonly Risk[] };

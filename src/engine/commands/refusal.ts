import type { GodId } from "../../content/gods.js";
import type { RefusalReason } from "../../content/refusals.js";
import type { ItemView } from "../core/item-view.js";
import type { MealOdds, Sin } from "../core/meal.js";
import type { CommandFault } from "./text.js";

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

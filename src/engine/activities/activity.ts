import type { RefusalReason } from "../../content/refusals.js";
import type { StepCommand } from "../commands/command.js";
import type { StopReason } from "../core/events.js";
import type { Direction } from "../map/grid.js";

/** How an activity runs out: a refusal if it never took a step, and otherwise perhaps a reason to give. */
export interface Halt {
  readonly refusal: RefusalReason;
  readonly why?: StopReason;
}

/** A `move` never attacks. An activity that means to strike has to say so. */
export type Proposal = StepCommand | { readonly type: "strike"; readonly direction: Direction };

/** Proposes one ordinary step after another. It only reads the game, and is resumed after each step has been taken. */
export type Activity<End = Halt> = Generator<Proposal, End, void>;

export const NO_ROUTE: Halt = { refusal: "no-route", why: "blocked" };
export const ARRIVED: Halt = { refusal: "already-there" };

/** What a meal may do, as events, risks and menus state it. */
import type { Odds } from "../../content/basics.js";
import type { Conduct, GodId } from "../../content/gods.js";

export type Hazard = "sickness" | "poison" | "rot" | "mutation" | "bad-mutation";

export interface MealOdds {
  /** What it gives when all goes well, at face value. */
  readonly gain: number;
  readonly turns: number;
  /** The chance that all goes well. */
  readonly safe: Odds;
  /** What it still gives otherwise. */
  readonly otherwise: number;
  /** What else happens otherwise. */
  readonly hazard: Hazard | null;
}

/** What a deed would cost with the player's god. */
export interface Sin {
  readonly god: GodId;
  readonly conduct: Conduct;
  /** The most piety that it can cost, and the most penance that it can bring. */
  readonly piety: number;
  readonly penance: number;
}

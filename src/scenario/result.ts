/** What running a scenario gives. Other people's scripts read these names, so none may change. */
import type { RefusalReason } from "../content/refusals.js";
import type { Summary } from "../engine/summary-shape.js";
import type { EventCounts } from "./events.js";

/** A command that was refused and skipped. `index` counts from 0. */
export interface NotedRefusal {
  readonly index: number;
  readonly reason: RefusalReason;
}

/** All that can be expected. */
export interface Figures extends Summary {
  readonly events: Readonly<EventCounts>;
  readonly refusals: readonly NotedRefusal[];
  /** How many commands were left when the game ended. */
  readonly unrun: number;
}

export interface Failure {
  readonly path: string;
  readonly expected: unknown;
  /** Null if the result has nothing there. */
  readonly actual: unknown;
  /** Its place among the commands, unless it is one of the expectations at the end. */
  readonly index?: number;
}

/** One line of `run --json`, but for its `file`. */
export interface Result extends Figures {
  readonly passed: boolean;
  /** It expects nothing, so it has not passed, even though nothing has failed. */
  readonly experiment: boolean;
  readonly failures: readonly Failure[];
}

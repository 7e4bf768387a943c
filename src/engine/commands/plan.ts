import type { RefusalReason } from "../../content/refusals.js";
import type { Cell } from "../map/grid.js";
import type { StepCommand } from "./command.js";
import type { Peril, Refusal, Risk } from "./refusal.js";

/** What a step does with its time. Left out, it is one turn on the spot that costs and mends nothing. */
export interface Course {
  readonly turns?: number;
  readonly to?: Cell;
  /** The most food that it can cost. */
  readonly cost?: number;
  readonly relieves?: readonly Peril[];
}

/**
 * A command that has been checked and may be run. Planning only reads the game and running never refuses, which
 * is why a refusal changes nothing, and why a menu can ask what would happen.
 */
export interface Plan {
  readonly ok: true;
  /** With its items and its target resolved. */
  readonly command: StepCommand;
  readonly risks: readonly Risk[];
  readonly course: Course;
  run(): void;
}

export type Planned = Plan | Refusal;

export function plan(
  command: StepCommand,
  run: () => void,
  risks: readonly Risk[] = [],
  course: Course = {},
): Plan {
  return { ok: true, command, risks, course, run };
}

export function reasonOf(planned: Planned): RefusalReason | null {
  return planned.ok ? null : planned.reason;
}

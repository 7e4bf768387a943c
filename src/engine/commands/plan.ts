import type { StepCommand } from "./command.js";
import type { Refusal, RefusalReason, Risk } from "./refusal.js";

/**
 * A command that has been checked and may be run. Planning only reads the game and running never refuses, which
 * is why a refusal changes nothing, and why a menu can ask what would happen.
 */
export interface Plan {
  readonly ok: true;
  /** With its items and its target resolved. */
  readonly command: StepCommand;
  readonly risks: readonly Risk[];
  run(): void;
}

export type Planned = Plan | Refusal;

export function plan(command: StepCommand, run: () => void, risks: readonly Risk[] = []): Plan {
  return { ok: true, command, risks, run };
}

export function reasonOf(planned: Planned): RefusalReason | null {
  return planned.ok ? null : planned.reason;
}

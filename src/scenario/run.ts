import { fullStop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { RefusalReason } from "../engine/commands/refusal.js";
import { startGame } from "../engine/engine.js";
import type { Engine, Outcome } from "../engine/game.js";
import { type Setup, SetupError } from "../engine/setup/setup.js";
import type { Summary } from "../engine/summary-shape.js";
import { explainSetupFault } from "../narration/faults.js";
import { type Failure, unmet } from "./expectations.js";
import { type CheckedScenario, TOO_MANY_TURNS } from "./scenario.js";

/** A command that was refused and skipped. `index` counts from 0. */
export interface NotedRefusal {
  readonly index: number;
  readonly reason: RefusalReason;
}

/** One line of `run --json`, but for its `file`. */
export interface Result extends Summary {
  readonly passed: boolean;
  readonly refusals: readonly NotedRefusal[];
  readonly failures: readonly Failure[];
}

/** Starts a set-up that a user wrote, so that a fault in it becomes an error at its place. */
export function startChecked(setup: Setup, errorAt: CheckedScenario["errorAt"]): Engine {
  try {
    return startGame(setup);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw errorAt(error.path, fullStop(explainSetupFault(error.fault)));
  }
}

/** Gives the scenario's commands to a game that was started from its set-up. */
export function playScenario(
  scenario: CheckedScenario,
  engine: Engine,
  onCommand?: (command: string, outcome: Outcome) => void,
): Result {
  const refusals: NotedRefusal[] = [];
  for (const [index, command] of scenario.commands.entries()) {
    const outcome = engine.act(command);
    if (!outcome.ok && outcome.reason === "game-over") break;
    if (!outcome.ok) refusals.push({ index, reason: outcome.reason });
    if (engine.checkpoint().turn > LIMITS.turns) throw scenario.errorAt(["commands", index], TOO_MANY_TURNS);
    onCommand?.(command, outcome);
  }
  const summary = engine.summary();
  const failures = unmet(scenario.expect, { ...summary, refusals });
  const { seed, rulesVersion, hash, ...figures } = summary;
  return { seed, rulesVersion, passed: failures.length === 0, ...figures, refusals, failures, hash };
}

/** Fails each refusal that the expectations do not mention, as if they expected nothing there. */
export function judgeStrictly(result: Result, { expect }: CheckedScenario): Result {
  const paths = Object.keys(expect);
  if (paths.includes("refusals") || paths.includes("refusals.length")) return result;
  const unforeseen = result.refusals
    .map((actual, index) => ({ path: `refusals.${index}`, expected: null, actual }))
    .filter(({ path }) => !paths.some((mentioned) => `${mentioned}.`.startsWith(`${path}.`)));
  const failures = [...result.failures, ...unforeseen];
  return { ...result, passed: failures.length === 0, failures };
}

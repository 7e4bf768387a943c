/** Playing a scenario, and judging it. */
import { fullStop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { startGame } from "../engine/engine.js";
import type { Engine, Outcome } from "../engine/game.js";
import { type Setup, SetupError } from "../engine/setup/setup.js";
import { explainSetupFault } from "../narration/faults.js";
import { countEvents } from "./events.js";
import { type Expectations, unmet } from "./expectations.js";
import type { Failure, Figures, NotedRefusal, Result } from "./result.js";
import { type CheckedScenario, TOO_MANY_TURNS, expectedPaths } from "./scenario.js";

interface PlayOptions {
  /** Judges the commands of a scenario that expects nothing, too. */
  readonly strict?: boolean;
  readonly onCommand?: (command: string, outcome: Outcome) => void;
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
  engine: Engine = startChecked(scenario.setup, scenario.errorAt),
  { strict = false, onCommand }: PlayOptions = {},
): Result {
  const lastTurn = engine.checkpoint().turn + LIMITS.turns;
  const events = countEvents(engine);
  const refusals: NotedRefusal[] = [];
  const unrun: number[] = [];
  const failures: Failure[] = [];
  const figuresNow = (): Figures => ({
    ...engine.summary(),
    events: { ...events },
    refusals: [...refusals],
    unrun: unrun.length,
  });
  // A checkpoint is far cheaper than a summary, and a cut expects only its figures between commands.
  const unmetNow = (expect: Expectations): Failure[] => {
    const checkpoint = engine.checkpoint();
    return unmet(expect, Object.keys(expect).every((path) => path in checkpoint) ? checkpoint : figuresNow());
  };

  for (const [index, command] of scenario.commands.entries()) {
    if (typeof command !== "string") {
      failures.push(...unmetNow(command.expect).map((failure) => ({ ...failure, index })));
      continue;
    }
    const outcome = engine.act(command);
    if (!outcome.ok && outcome.reason === "game-over") {
      unrun.push(index);
      continue;
    }
    if (!outcome.ok) refusals.push({ index, reason: outcome.reason });
    if (engine.checkpoint().turn > lastTurn) throw scenario.errorAt(["commands", index], TOO_MANY_TURNS);
    onCommand?.(command, outcome);
  }

  const final = figuresNow();
  const experiment = expectedPaths(scenario).length === 0;
  const skipped = experiment && !strict ? [] : skippedCommands(scenario, refusals, unrun);
  const all = [...failures, ...unmet(scenario.expect, final), ...skipped];
  const { seed, rulesVersion, hash, ...figures } = final;
  const passed = !experiment && all.length === 0;
  return { seed, rulesVersion, passed, experiment, ...figures, failures: all, hash };
}

/** Whether a failure is that of a command which was refused or never run, and not that of an expectation. */
export function isSkipped({ index = -1 }: Failure, { commands }: CheckedScenario): boolean {
  return typeof commands[index] === "string";
}

/** A refused or unrun command is a failure, unless an expectation that comes after it mentions it. */
function skippedCommands(
  scenario: CheckedScenario,
  refusals: readonly NotedRefusal[],
  unrun: readonly number[],
): Failure[] {
  const lastMentions = new Map(expectedPaths(scenario).map(({ path, index }) => [path, index]));
  const isMentioned = (paths: readonly string[], index: number): boolean =>
    paths.some((path) => (lastMentions.get(path) ?? -1) > index);

  const failures = refusals.flatMap((refusal, nth): Failure[] => {
    const path = `refusals.${nth}`;
    const paths = ["refusals", "refusals.length", path, `${path}.index`, `${path}.reason`];
    return isMentioned(paths, refusal.index)
      ? []
      : [{ path, expected: null, actual: refusal, index: refusal.index }];
  });
  const last = unrun.at(-1);
  if (last === undefined || isMentioned(["unrun"], last)) return failures;
  return [...failures, { path: "unrun", expected: 0, actual: unrun.length, index: unrun[0] }];
}

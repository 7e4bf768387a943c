/** Reading a scenario: a set-up, commands, and what should follow. */
import * as v from "valibot";
import type { Document, Path } from "../base/document.js";
import { fullStop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { type Shape, check, faultless, fields, isFields, list, text, whole } from "../base/shapes.js";
import { parseCommand } from "../engine/commands/text.js";
import { NAME, SETUP_FIELDS } from "../engine/setup/setup-shape.js";
import type { Setup } from "../engine/setup/setup.js";
import { explainCommandFault } from "../narration/faults.js";
import { EXPECTATIONS, type Expectations } from "./expectations.js";
import type { ResultPath } from "./result-paths.js";

/** A scenario as it is written. docs/scenarios.md describes each key. */
export interface Scenario extends Omit<Setup, "seed"> {
  readonly $schema?: string;
  readonly name?: string;
  readonly description?: string;
  readonly seed?: string | number;
  readonly rulesVersion?: number;
  readonly commands?: readonly (string | Pick<Required<Scenario>, "expect">)[];
  readonly expect?: Readonly<Partial<Record<ResultPath, unknown>>>;
}

/** A command's text, or what should hold at that point. */
export type Entry = string | { readonly expect: Expectations };

export interface CheckedScenario {
  readonly name: string | undefined;
  /** The rules that its expectations were worked out under, if it says. */
  readonly rulesVersion: number | undefined;
  readonly setup: Setup;
  readonly commands: readonly Entry[];
  readonly expect: Expectations;
  /** For the faults that only running it can find. */
  errorAt(path: Path, cause: string): Error;
}

const LONGEST_COMMAND = 200;
const LONGEST_NOTE = 10_000;

const COMMAND = faultless(text(LONGEST_COMMAND), (command) => {
  const parsed = parseCommand(command);
  return parsed.ok ? null : fullStop(explainCommandFault(parsed));
});

function turnsAskedFor(commands: readonly Entry[]): number {
  return commands
    .filter((entry) => typeof entry === "string")
    .reduce((sum, command) => {
      const parsed = parseCommand(command);
      return sum + (parsed.ok && "turns" in parsed.command ? (parsed.command.turns ?? 0) : 0);
    }, 0);
}

export const TOO_MANY_TURNS = `that is too long a game. The limit is ${LIMITS.turns} turns.`;

const EXPECTATION = fields({ expect: EXPECTATIONS });

/** A union would not say what is wrong with an entry. It serves for the JSON Schema, which asks with no value. */
const ENTRY: Shape<Entry> = v.lazy((entry) => {
  if (entry === undefined) return v.union([COMMAND, EXPECTATION], "it is missing.");
  return isFields(entry) ? EXPECTATION : COMMAND;
});

const COMMANDS = v.pipe(
  list(ENTRY, LIMITS.commands),
  v.check((commands) => turnsAskedFor(commands) <= LIMITS.turns, TOO_MANY_TURNS),
);

export const SCENARIO = fields({
  $schema: v.optional(text(LONGEST_NOTE)),
  name: v.optional(NAME),
  description: v.optional(text(LONGEST_NOTE)),
  rulesVersion: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  ...SETUP_FIELDS,
  commands: v.optional(COMMANDS),
  expect: v.optional(EXPECTATIONS),
});

/** Throws an InputError that names the place and the cause. */
export function scenarioFrom(document: Document): CheckedScenario {
  const { name, rulesVersion, commands = [], expect = {}, ...rest } = check(document, SCENARIO);
  const setup = Object.fromEntries(Object.entries(rest).filter(([key]) => key in SETUP_FIELDS)) as Setup;
  return { name, rulesVersion, setup, commands, expect, errorAt: document.errorAt };
}

/** Each path that is expected, in order, with its place among the commands. Those at the end come after them all. */
export function expectedPaths({ commands, expect }: CheckedScenario): { path: string; index: number }[] {
  return [...commands, { expect }].flatMap((entry, index) =>
    typeof entry === "string" ? [] : Object.keys(entry.expect).map((path) => ({ path, index })),
  );
}

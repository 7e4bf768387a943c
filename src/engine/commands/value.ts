import { DIRECTION_IDS, type Point } from "../map/grid.js";
import type { Command } from "./command.js";
import type { Refusal } from "./refusal.js";
import { type CommandFault, VERBS, formatCommand, parseCommand } from "./text.js";

/** The keys that each type of command takes. */
const KEYS: Readonly<Partial<Record<Command["type"], readonly string[]>>> = {
  ...takes(["wait", "rest"], "turns"),
  ...takes(["move", "run"], "direction"),
  ...takes(["eat", "quaff", "read", "wield", "wear", "remove", "buy", "butcher", "drain", "bottle"], "item"),
  ...takes(["pickup", "drop"], "item", "count"),
  ...takes(["evoke", "throw"], "item", "target"),
  ...takes(["fire", "hunt"], "target"),
  travel: ["to"],
  cast: ["spell", "target"],
  memorise: ["spell"],
  grow: ["boon"],
  ability: ["ability", "target"],
};

function takes(types: readonly Command["type"][], ...keys: string[]): Record<string, string[]> {
  return Object.fromEntries(types.map((type) => [type, keys]));
}

/** The shape of every value that a command can hold. Its text then checks the ids and the ranges. */
const SHAPES: Readonly<Record<string, (value: unknown) => boolean>> = {
  turns: isNumeric,
  count: isNumeric,
  direction: isText,
  spell: isText,
  boon: isText,
  ability: isText,
  item: (value) =>
    isNumeric(value) ||
    isJust(value, { item: isText, of: orNone(isText) }) ||
    isJust(value, { looks: isText }),
  target: (value) => isText(value) || holds(value, { dx: isNumeric, dy: isNumeric }),
  to: (value) => isText(value) || holds(value, { place: orNone(isText), at: orNone(isPoint) }),
};

type Test = (value: unknown) => boolean;

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isNumeric(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && /^-?\d+$/.test(value));
}

/** A landmark or a known item will do for a point, so its other keys are let be. */
function isPoint(value: unknown): boolean {
  const { x, y } = Object(value) as Partial<Point>;
  return isNumeric(x) && isNumeric(y);
}

function orNone(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function holds(value: unknown, tests: Readonly<Record<string, Test>>): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(tests).every(([key, test]) => test((value as Record<string, unknown>)[key]));
}

function isJust(value: unknown, tests: Readonly<Record<string, Test>>): boolean {
  return holds(value, tests) && Object.keys(value as object).every((key) => key in tests);
}

/**
 * Reads a command as a caller gave it. A typed command goes through its text too, so that one from untyped code
 * gets the same checks, and so that nothing can be done that a recording could not hold.
 */
export function readCommandValue(given: Command | string): { ok: true; command: Command } | Refusal {
  const misfit = typeof given === "string" ? undefined : misfitIn(given);
  if (misfit !== undefined) return { ok: false, reason: "bad-command", fault: misfit };
  // Most commands are steps and waits, and those are quicker to check than to spell out.
  if (isMove(given)) return { ok: true, command: { type: "move", direction: given.direction } };
  if (isBareWait(given)) return { ok: true, command: { type: "wait" } };
  const parsed = parseCommand(textOf(given));
  if (parsed.ok) return parsed;
  const { ok, ...fault } = parsed;
  return { ok, reason: "bad-command", fault };
}

/** An unknown type is left to the parser, which suggests the nearest. */
function misfitIn(given: Command): CommandFault | undefined {
  const { type, ...values } = Object(given) as Command;
  if (!VERBS.includes(type)) return undefined;
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) continue;
    if (!KEYS[type]?.includes(key)) return { fault: "stray-key", key };
    if (!SHAPES[key]?.(value)) return { fault: "bad-value", key };
  }
  return undefined;
}

function isMove(given: Command | string | undefined): given is Extract<Command, { type: "move" }> {
  return typeof given === "object" && given?.type === "move" && DIRECTION_IDS.includes(given.direction);
}

function isBareWait(given: Command | string | undefined): boolean {
  return typeof given === "object" && given?.type === "wait" && !("turns" in given);
}

function textOf(given: Command | string): string {
  if (typeof given === "string") return given;
  try {
    return formatCommand(given);
  } catch {
    // It was not even shaped like a command, which the parser reports as a missing one.
    return "";
  }
}

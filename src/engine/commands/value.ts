import { DIRECTION_IDS } from "../map/grid.js";
import type { Command } from "./command.js";
import type { Refusal } from "./refusal.js";
import { formatCommand, parseCommand } from "./text.js";

/**
 * Reads a command as a caller gave it. A typed command goes through its text too, so that one from untyped code
 * gets the same checks, and so that nothing can be done that a recording could not hold.
 */
export function readCommandValue(given: Command | string): { ok: true; command: Command } | Refusal {
  // Most commands are steps and waits, and those are quicker to check than to spell out.
  if (isMove(given)) return { ok: true, command: { type: "move", direction: given.direction } };
  if (isBareWait(given)) return { ok: true, command: { type: "wait" } };
  const parsed = parseCommand(textOf(given));
  if (parsed.ok) return parsed;
  const { ok, ...fault } = parsed;
  return { ok, reason: "bad-command", fault };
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

/** Reading a command as a program gave it, typed or as text. */
import * as v from "valibot";
import { nearestId } from "../../base/ids.js";
import { all } from "../../base/records.js";
import type { Command } from "./command.js";
import type { Refusal } from "./refusal.js";
import { type CommandFault, VERBS, formatCommand, parseCommand } from "./text.js";

const ID = v.optional(v.string());
const NUMBER = v.optional(v.number());
const ITEM = v.optional(
  v.union([v.number(), v.strictObject({ item: v.string(), of: ID }), v.strictObject({ looks: v.string() })]),
);
// A monster in a view will do for a target, and a landmark for a point, so these may have other keys.
const TARGET = v.optional(v.union([v.string(), v.object({ dx: v.number(), dy: v.number() })]));
const POINT = v.optional(v.object({ x: v.number(), y: v.number() }));
const DESTINATION = v.optional(v.union([v.string(), v.object({ place: ID, at: POINT })]));

/** A key that is undefined counts as left out. */
function takes(types: readonly Command["type"][], keys: v.ObjectEntries): Record<string, v.GenericSchema> {
  const shape = v.objectWithRest({ type: v.string(), ...keys }, v.undefined());
  return all(shape, ...types);
}

/** The keys that each type of command takes. Its text then checks the ids, the ranges and what is missing. */
const SHAPES = {
  ...takes(VERBS, {}),
  ...takes(["wait", "rest"], { turns: NUMBER }),
  ...takes(["move", "run"], { direction: ID }),
  ...takes(["eat", "quaff", "read", "wield", "wear", "remove", "buy"], { item: ITEM }),
  ...takes(["butcher", "drain", "bottle"], { item: ITEM }),
  ...takes(["pickup", "drop"], { item: ITEM, count: NUMBER }),
  ...takes(["evoke", "throw"], { item: ITEM, target: TARGET }),
  ...takes(["fire", "hunt"], { target: TARGET }),
  ...takes(["travel"], { to: DESTINATION }),
  ...takes(["cast"], { spell: ID, target: TARGET }),
  ...takes(["memorise"], { spell: ID }),
  ...takes(["grow"], { boon: ID }),
  ...takes(["ability"], { ability: ID, target: TARGET }),
};

/** A typed command goes through its text too, so that nothing can be done that a recording could not hold. */
export function readCommandValue(given: Command | string): { ok: true; command: Command } | Refusal {
  const text = textOf(given);
  if (typeof text !== "string") return text;
  const parsed = parseCommand(text);
  if (parsed.ok) return parsed;
  const { ok, ...fault } = parsed;
  return { ok, reason: "bad-command", fault };
}

/** Untyped code may give anything at all. */
export function textOf(given: Command | string): string | Refusal {
  if (typeof given === "string") return given;
  const fault = faultIn(given);
  return fault === undefined ? formatCommand(given) : { ok: false, reason: "bad-command", fault };
}

function faultIn(given: Command): CommandFault | undefined {
  if (typeof given?.type !== "string") return { fault: "missing", wanted: "command" };
  if (!VERBS.includes(given.type)) {
    return { fault: "unknown", wanted: "command", text: given.type, nearest: nearestId(given.type, VERBS) };
  }
  const [issue] = v.safeParse(SHAPES[given.type] as v.GenericSchema, given).issues ?? [];
  return (
    issue && {
      fault: issue.type === "undefined" ? "stray-key" : "bad-value",
      key: String(issue.path?.[0].key),
    }
  );
}

/** Why a command was not taken. */
import { REFUSALS, type RefusalReason } from "../content/refusals.js";
import type { Refusal } from "../engine/commands/refusal.js";
import { explainCommandFault } from "./faults.js";
import { capitalise } from "./grammar.js";

/** A whole sentence. */
export function explainRefusal(refusal: Refusal | RefusalReason): string {
  if (typeof refusal === "string") return REFUSALS[refusal][1];
  if (refusal.fault === undefined) return REFUSALS[refusal.reason][1];
  const fault = capitalise(explainCommandFault(refusal.fault));
  return fault.endsWith("?") ? fault : `${fault}.`;
}

/** At most 18 characters, for a greyed row of a menu. */
export function briefRefusal(reason: RefusalReason): string {
  return REFUSALS[reason][0];
}

import { findId, nearestId } from "./ids.js";
import { quoted } from "./text.js";

/** Something that the user can put right. Its message is a whole sentence, shown with no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** What the work gives, or else the InputError that it throws. Any other error is a bug, and is thrown on. */
export function attempt<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function unknownId(text: string, ids: readonly string[], noun: string): string {
  return `there is no ${noun} ${quoted(text)}. Did you mean "${nearestId(text, ids)}"?`;
}

/** Reads an id as people type it. `source` names the flag or the argument that it came from. */
export function requireId<Id extends string>(
  text: string,
  ids: readonly Id[],
  noun: string,
  source: string,
): Id {
  const id = findId(text, ids);
  if (id === undefined) throw new InputError(`${source}: ${unknownId(text, ids, noun)}`);
  return id;
}

/** Ends a clause, unless it is a question. */
export function fullStop(clause: string): string {
  return clause.endsWith("?") ? clause : `${clause}.`;
}

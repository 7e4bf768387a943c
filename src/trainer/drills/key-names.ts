/** A drill's text may name an action in braces, such as `{eat}`, which is shown as the player's key for it. */
import type { Document, Path } from "../../base/document.js";
import { fullStop, unknownId } from "../../base/input-error.js";

const KEY_NAME = /\{([\w-]+)\}/g;

/** Throws an InputError at the first name that is no action's. */
export function checkKeyNames(document: Document, actions: readonly string[]): void {
  const visit = (value: unknown, path: Path): void => {
    if (typeof value === "string") {
      const unknown = [...value.matchAll(KEY_NAME)].find(([, name = ""]) => !actions.includes(name))?.[1];
      if (unknown !== undefined)
        throw document.errorAt(path, fullStop(unknownId(unknown, actions, "action")));
    } else if (Array.isArray(value)) {
      value.forEach((entry, index) => visit(entry, [...path, index]));
    } else if (typeof value === "object" && value !== null) {
      // A map is drawn in symbols, and is no text.
      for (const [key, entry] of Object.entries(value)) if (key !== "scenario") visit(entry, [...path, key]);
    }
  };
  visit(document.value, []);
}

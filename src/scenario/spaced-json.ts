import { isFields } from "../base/shapes.js";
import { jsonLine } from "../base/text.js";

/** JSON on one line, spaced as people write it in a scenario: `{ "at": [1, 2] }`. */
export function spacedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spacedJson).join(", ")}]`;
  if (!isFields(value)) return jsonLine(value);
  const entries = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => `${jsonLine(key)}: ${spacedJson(entry)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

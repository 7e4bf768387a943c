/** A position as the text of a scenario file, laid out for a person to read and trim. */
import { isFields } from "../base/shapes.js";
import { jsonLine } from "../base/text.js";
import type { Setup } from "../engine/setup/setup.js";
import { spacedJson } from "./spaced-json.js";

const NEW_DICE = "Its dice are new, so the same commands may turn out differently.";
const NUMBERS_IN_A_LINE = 24;

export interface Caption {
  readonly name: string;
  /** A sentence on where the position comes from. */
  readonly origin: string;
}

/** It is strict JSON, with a line for each row of the map, figure of the character, item and monster. */
export function scenarioText(position: Setup, { name, origin }: Caption): string {
  const scenario = { name, description: `${origin} ${NEW_DICE}`, ...position, commands: [], expect: {} };
  const entries = definedEntries(scenario).map(([key, value]) => `  ${jsonLine(key)}: ${spreadOut(value)}`);
  return `{\n${entries.join(",\n")}\n}\n`;
}

function spreadOut(value: unknown): string {
  if (Array.isArray(value)) return bracketed("[", listLines(value), "]");
  if (!isFields(value)) return jsonLine(value);
  const lines = definedEntries(value).map(([key, entry]) => `${jsonLine(key)}: ${spacedJson(entry)}`);
  return bracketed("{", lines, "}");
}

/** Numbers, which are many and mean little one by one, share lines. */
function listLines(list: readonly unknown[]): string[] {
  if (typeof list[0] !== "number") return list.map(spacedJson);
  return Array.from({ length: Math.ceil(list.length / NUMBERS_IN_A_LINE) }, (_, line) =>
    list.slice(line * NUMBERS_IN_A_LINE, (line + 1) * NUMBERS_IN_A_LINE).join(", "),
  );
}

function bracketed(open: string, lines: readonly string[], close: string): string {
  return lines.length === 0 ? open + close : `${open}\n    ${lines.join(",\n    ")}\n  ${close}`;
}

function definedEntries(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

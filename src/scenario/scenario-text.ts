/** A scenario as the text of its file, laid out for a person to read and trim. */
import { isFields } from "../base/shapes.js";
import { jsonLine } from "../base/text.js";

const WIDTH = 100;

/** It is strict JSON. What is too long for one line has a line for each row of the map, item, monster and so on. */
export function scenarioText(scenario: object): string {
  return `{\n  ${fieldsOf(scenario, spreadOut).join(",\n  ")}\n}\n`;
}

/** JSON on one line, spaced as people write it in a scenario: `{ "at": [1, 2] }`. */
export function spacedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spacedJson).join(", ")}]`;
  if (!isFields(value)) return jsonLine(value);
  const fields = fieldsOf(value, spacedJson);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

function fieldsOf(object: object, write: (value: unknown, key: string) => string): string[] {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined);
  return entries.map(([key, value]) => `${jsonLine(key)}: ${write(value, key)}`);
}

function spreadOut(value: unknown, key: string): string {
  const line = spacedJson(value);
  if (typeof value !== "object" || value === null || (line.length <= WIDTH && key !== "map")) return line;
  if (!Array.isArray(value)) return `{\n    ${fieldsOf(value, spacedJson).join(",\n    ")}\n  }`;
  const entries = value.map(spacedJson);
  const lines = key === "commands" || key === "explored" ? filled(entries) : entries;
  return `[\n    ${lines.join(",\n    ")}\n  ]`;
}

/** Short entries share lines. */
function filled(entries: readonly string[]): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const joined = `${lines.at(-1)}, ${entry}`;
    if (lines.length > 0 && joined.length <= WIDTH && !joined.includes("{")) lines[lines.length - 1] = joined;
    else lines.push(entry);
  }
  return lines;
}

/** HTML that is safe by default: whatever is put into a template is escaped, unless it is itself a template. */
import { printable } from "../../base/text.js";

export class Markup {
  constructor(readonly source: string) {}
}

type Part = string | number | Markup | readonly Part[];

export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(
    strings.reduce((source, string, index) => source + sourceOf(parts[index - 1] ?? "") + string),
  );
}

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (typeof part === "object") return part.map(sourceOf).join("\n");
  return printable(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

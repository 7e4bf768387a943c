/** Making text from a seed, a name or a file safe to show, and safe to name a file after. */
import { UNPRINTABLE } from "../narration/quoting.js";

export { printable, quoted } from "../narration/quoting.js";

const LONGEST_SLUG = 24;

/** JSON on one line. `JSON.stringify` alone lets through the controls above 127, which terminals obey. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escape);
}

/** A part of a file name: only lower-case letters, digits and hyphens. */
export function slug(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? ["game"];
  return words.join("-").slice(0, LONGEST_SLUG);
}

/** Making text from a seed, a name or a file safe to show, and safe to name a file after. */

/** Control characters, line and paragraph separators, bidirectional overrides and halves of pairs. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const LONGEST_QUOTE = 60;

/** One line that cannot move the cursor or change a colour. */
export function printable(text: string): string {
  return text.replace(/[\t\n]/g, " ").replace(UNPRINTABLE, "");
}

/** Someone's text inside an error message. */
export function quoted(text: string): string {
  const shown = printable(text.slice(0, LONGEST_QUOTE));
  return text.length > LONGEST_QUOTE ? `"${shown}..."` : `"${shown}"`;
}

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

/** Showing text that someone else wrote. */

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

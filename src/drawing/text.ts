/** Styled text, and how to measure, cut and wrap it. */
import { eastAsianWidth } from "get-east-asian-width";
import type { Colour } from "../content/basics.js";

/** `shadow` is for borders, which recede further than `darkgrey` text, and `memory` for ground that is out of sight. */
export type Ink = Colour | "shadow" | "memory";

/** How brightly a square of the map is lit, from 1 at the edge of sight to this beside the player. */
export const BRIGHTEST = 4;

export interface Style {
  readonly colour?: Ink;
  readonly bold?: boolean;
  readonly reverse?: boolean;
  readonly underline?: boolean;
  /** The light on a square of the map, which shows as a glow behind the character. */
  readonly light?: number;
  /** Ground dims as the light fails. Creatures and items do not, so they are always the brightest. */
  readonly ground?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

/** One line of text. */
export type Text = string | Span | readonly Text[];

export function ink(colour: Ink, text: string): Span {
  return { text, colour };
}

export function strong(text: string, colour: Ink = "white"): Span {
  return { text, colour, bold: true };
}

export function faint(text: string): Span {
  return ink("darkgrey", text);
}

/** A footer such as "Enter choose  Esc back", from pairs of a key and what it does. */
export function keyHints(...pairs: readonly (readonly [key: string, does: string])[]): Text {
  const hints = pairs.map(([key, does]) => [ink("yellow", key), faint(` ${does}`)]);
  return joined(hints, "  ");
}

/** The parts with a mark between each and the next. */
export function joined(parts: readonly Text[], mark: Text): Text {
  return parts.map((part, index) => (index > 0 ? [mark, part] : part));
}

function spansOf(text: Text): Span[] {
  if (typeof text === "string") return [{ text }];
  return "text" in text ? [text] : text.flatMap(spansOf);
}

export function unstyled(text: Text): string {
  if (typeof text === "string") return text;
  return "text" in text ? text.text : text.map(unstyled).join("");
}

export function restyle(text: Text, style: Style): Span[] {
  return spansOf(text).map((span) => ({ ...span, ...style }));
}

const FIRST_UNUSUAL_CODE = 0x300;
/** Nearly all that is drawn: ASCII, and the characters for boxes and bars. */
const ONE_COLUMN_EACH = /^[ -~\u00b7\u2500-\u259f]*$/;
const UNPRINTABLE = /[\p{C}\p{M}\p{Zl}\p{Zp}]/u;

/** Columns that a character takes. Control characters and marks take none, and are never drawn. */
export function columnsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x20 || (code >= 0x7f && code < 0xa0) || code === 0xad) return 0;
  if (code < FIRST_UNUSUAL_CODE || (code >= 0x2500 && code < 0x25a0)) return 1;
  return UNPRINTABLE.test(character) ? 0 : eastAsianWidth(code);
}

export function widthOf(text: Text): number {
  if (typeof text !== "string") {
    return "text" in text ? widthOf(text.text) : text.reduce<number>((sum, part) => sum + widthOf(part), 0);
  }
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += columnsOf(character);
  return width;
}

export function widest(lines: readonly Text[]): number {
  return lines.reduce<number>((most, line) => Math.max(most, widthOf(line)), 0);
}

/** Cuts text that is wider than `width`, and marks the cut. */
export function clip(text: Text, width: number): Text {
  if (widthOf(text) <= width) return text;
  const kept: Span[] = [];
  let room = width - 1;
  for (const span of spansOf(text)) {
    let part = "";
    for (const character of span.text) {
      room -= columnsOf(character);
      if (room < 0) return width > 0 ? [...kept, { ...span, text: `${part}…` }] : "";
      part += character;
    }
    kept.push({ ...span, text: part });
  }
  return kept;
}

export function padEnd(text: Text, width: number): Text {
  const fitted = clip(text, width);
  return [fitted, " ".repeat(Math.max(0, width - widthOf(fitted)))];
}

export function padStart(text: Text, width: number): Text {
  return [" ".repeat(Math.max(0, width - widthOf(text))), text];
}

/** Each word, with the spaces before it. One that no line could hold, such as a path, comes in pieces that fit. */
function wordsOf(text: string, room: number): string[] {
  return (text.match(/ *[^ ]+| +/g) ?? []).flatMap((word) => {
    if (widthOf(word.trimStart()) <= room) return [word];
    const pieces: string[] = [];
    let piece = "";
    for (const character of word) {
      if (widthOf(piece.trimStart() + character) > room) {
        pieces.push(piece);
        piece = "";
      }
      piece += character;
    }
    return [...pieces, piece];
  });
}

/** Breaks text between words. Lines after the first keep the first one's indent. */
export function wrap(text: Text, width: number): Text[] {
  if (widthOf(text) <= width) return [text];
  const indent = /^ */.exec(unstyled(text))?.[0] ?? "";
  const lines: Span[][] = [];
  let line: Span[] = [];
  let used = 0;
  for (const span of spansOf(text)) {
    for (const word of wordsOf(span.text, width - indent.length)) {
      const overflows = used > indent.length && used + widthOf(word) > width;
      if (overflows) {
        lines.push(line);
        line = [];
        used = 0;
      }
      const part = overflows ? indent + word.trimStart() : word;
      line.push({ ...span, text: part });
      used += widthOf(part);
    }
  }
  return [...lines, line];
}

/**
 * Lines up rows of cells. `align` has a letter for each column, `l` or `r`; left is the default.
 * The last cell of a short row runs on across the columns that are left.
 */
export function tabulate(rows: readonly (readonly Text[])[], align = ""): Text[] {
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const runsOn = (row: readonly Text[], column: number): boolean =>
    row.length < columns && column === row.length - 1;
  const widths = Array.from({ length: columns }, (_, column) =>
    widest(rows.map((row) => (runsOn(row, column) ? "" : (row[column] ?? "")))),
  );
  return rows.map((row) =>
    row.map((cell, column) => {
      const width = runsOn(row, column) ? widthOf(cell) : (widths[column] ?? 0);
      const pad = align[column] === "r" ? padStart : padEnd;
      return width === 0 ? "" : [column > 0 ? "  " : "", pad(cell, width)];
    }),
  );
}

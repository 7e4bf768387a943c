/** A screenful of characters. Every screen is a function that draws on one, which a test can then read. */
import { type Ink, type Style, type Text, columnsOf, widthOf } from "./text.js";
import { INKS, type Theme } from "./theme.js";

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Painter = (grid: Canvas) => void;

/** Screens draw in Unicode, and these stand in for it where the terminal has only ASCII. */
const STAND_INS: readonly (readonly [unicode: string, ascii: string])[] = [
  ["█▉▊▋▌▀▆▇■", "#"],
  ["▍▎▏░·▁", "."],
  ["▂▃", "_"],
  ["━▄▅", "="],
  ["─–—−", "-"],
  ["│┊┃", "|"],
  ["╭╮╰╯┌┐└┘├┤┬┴┼", "+"],
  ["▸▶→", ">"],
  ["◂◀←", "<"],
  ["▲↑", "^"],
  ["▼↓", "v"],
  ["★●•✓", "*"],
  ["☆○", "o"],
  ["…≈", "~"],
  ["×", "x"],
  ["§", "4"],
  ["÷", "7"],
  ["‘’", "'"],
  ["“”", '"'],
];
const ASCII = new Map(STAND_INS.flatMap(([all, ascii]) => [...all].map((one) => [one, ascii] as const)));

function asciiFor(character: string): string {
  if (character <= "~") return character;
  const unaccented = character.normalize("NFD").charAt(0);
  return ASCII.get(character) ?? (unaccented <= "~" ? unaccented : "?");
}

const INK_CODES = new Map<Ink, number>(INKS.map((colour, index) => [colour, index + 1]));
const [INK_MASK, BOLD, REVERSE, UNDERLINE, GROUND] = [31, 32, 64, 128, 256];
const LIGHT_SHIFT = 9;
const STYLE_BITS = 12;

function encode({ colour, bold, reverse, underline, ground, light = 0 }: Style): number {
  const code = colour === undefined ? 0 : (INK_CODES.get(colour) ?? 0);
  const flags = (bold ? BOLD : 0) | (reverse ? REVERSE : 0) | (underline ? UNDERLINE : 0);
  return code | flags | (ground ? GROUND : 0) | (light << LIGHT_SHIFT);
}

export function decodeStyle(code: number): Style {
  return {
    colour: INKS[(code & INK_MASK) - 1],
    bold: (code & BOLD) !== 0,
    reverse: (code & REVERSE) !== 0,
    underline: (code & UNDERLINE) !== 0,
    ground: (code & GROUND) !== 0,
    light: code >> LIGHT_SHIFT,
  };
}

/** A cell is one number: a code point, and under it the bits of a style. */
function cellOf(code: number, style: number): number {
  return (code << STYLE_BITS) | style;
}

const STYLE_MASK = (1 << STYLE_BITS) - 1;
const BLANK = cellOf(0x20, 0);
/** The code in the cell that the right half of a wide character covers. */
const COVERED = 0;

export function styleIn(cell: number): number {
  return cell & STYLE_MASK;
}

/** It is empty for the right half of a wide character. */
export function characterIn(cell: number): string {
  return isCovered(cell) ? "" : String.fromCodePoint(cell >>> STYLE_BITS);
}

export function isCovered(cell: number | undefined): boolean {
  return cell !== undefined && cell >>> STYLE_BITS === COVERED;
}

/** Whatever is drawn outside it is dropped, and so is any control character. */
export class Canvas implements Area {
  readonly x = 0;
  readonly y = 0;
  /** Row after row. */
  readonly cells: Int32Array;
  /** Where the terminal's cursor goes, which a screen reader follows. It is hidden while this is null. */
  cursor: { readonly x: number; readonly y: number } | null = null;
  hasWideCharacters = false;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly theme: Theme,
  ) {
    this.cells = new Int32Array(width * height).fill(BLANK);
  }

  /** Draws a line of text. One that is wider than `width` is cut, and the cut is marked. */
  write(x: number, y: number, text: Text, width = Infinity): void {
    const end = x + width;
    const isCut = this.writeUpTo(end, x, y, text) > end;
    if (isCut && width > 0) this.put(end - 1, y, "…", this.styleAt(end - 1, y));
  }

  /** Draws a line that ends just before column `end`, and returns the column where it starts. */
  writeRight(end: number, y: number, text: Text): number {
    const start = end - widthOf(text);
    this.write(start, y, text);
    return start;
  }

  writeCentred(y: number, text: Text): void {
    this.write(Math.max(0, (this.width - widthOf(text)) >> 1), y, text, this.width);
  }

  writeLines(area: Area, lines: readonly Text[]): void {
    lines.slice(0, Math.max(0, area.height)).forEach((line, row) => {
      this.write(area.x, area.y + row, line, area.width);
    });
  }

  /** Draws the first character of `glyph` on one square. */
  put(x: number, y: number, glyph: string, style: Style): void {
    const character = glyph.charAt(0);
    this.set(x, y, columnsOf(character) === 1 ? character : "?", encode(style));
  }

  placeCursor(x: number, y: number): void {
    if (this.holds(x, y)) this.cursor = { x, y };
  }

  clear(area: Area): void {
    const blanks = " ".repeat(Math.max(0, area.width));
    for (let y = area.y; y < area.y + area.height; y++) this.write(area.x, y, blanks);
  }

  /** Fades all that is drawn so far, to put something in front of it. */
  fade(): void {
    const shadow = encode({ colour: "shadow" });
    this.cells.set(this.cells.map((cell) => (cell & ~STYLE_MASK) | shadow));
  }

  styleAt(x: number, y: number): Style {
    return decodeStyle(styleIn(this.cells[y * this.width + x] ?? BLANK));
  }

  characterAt(x: number, y: number): string {
    return characterIn(this.cells[y * this.width + x] ?? BLANK);
  }

  lines(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let line = "";
      for (let x = 0; x < this.width; x++) line += this.characterAt(x, y);
      return line.trimEnd();
    });
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Draws what fits before column `end`, and gives the column that would follow the whole text. */
  private writeUpTo(end: number, x: number, y: number, text: Text): number {
    if (typeof text === "string") return this.writeRun(end, x, y, text, 0);
    if ("text" in text) return this.writeRun(end, x, y, text.text, encode(text));
    return text.reduce<number>((column, part) => this.writeUpTo(end, column, y, part), x);
  }

  private writeRun(end: number, x: number, y: number, text: string, style: number): number {
    let column = x;
    for (const character of text) {
      const columns = columnsOf(character);
      if (columns === 1 && column < end) this.set(column, y, character, style);
      if (columns === 2 && column + 1 < end) this.setWide(column, y, character, style);
      column += columns;
    }
    return column;
  }

  private setWide(x: number, y: number, character: string, style: number): void {
    const isWhole = !this.theme.ascii && x >= 0 && x + 1 < this.width;
    this.set(x, y, isWhole ? character : "?", style);
    this.set(x + 1, y, isWhole ? "" : "?", style);
    this.hasWideCharacters = true;
  }

  private set(x: number, y: number, character: string, style: number): void {
    if (!this.holds(x, y)) return;
    const index = y * this.width + x;
    // Half of a wide character cannot be shown, so its other half goes too.
    if (this.hasWideCharacters && isCovered(this.cells[index])) this.cells[index - 1] = BLANK;
    if (this.hasWideCharacters && isCovered(this.cells[index + 1])) this.cells[index + 1] = BLANK;
    const shown = this.theme.ascii ? asciiFor(character) : character;
    this.cells[index] = cellOf(shown.codePointAt(0) ?? COVERED, style);
  }
}

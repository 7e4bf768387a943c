/** The one adapter to blessed, which sends a terminal only the cells that changed. */
import { EventEmitter } from "node:events";
import blessed, { type Row, type Screen } from "blessed";
import { type Canvas, characterIn, decodeStyle, styleIn } from "../../drawing/canvas.js";
import { type Theme, penOf } from "../../drawing/theme.js";
import { assetPath } from "../../storage/assets.js";
import type { Display } from "./terminal.js";

/** In this mode a terminal marks pasted text, so that it can be told from keys. */
const BRACKETED_PASTE = "?2004";
const DEFAULT_COLOUR = 511;
const FLAGS = { bold: 1, underline: 2, reverse: 8 } as const;

export class BlessedDisplay implements Display {
  private readonly screen = openScreen();
  /** For each style that has been drawn in the present theme. */
  private attributes: number[] = [];
  private shown: { readonly grid: Canvas; readonly lines: Row[] } | null = null;
  private entered = true;

  constructor(onResize: () => void) {
    this.screen.on("resize", onResize);
    this.screen.program.setMode(BRACKETED_PASTE);
  }

  size(): { width: number; height: number } {
    return { width: this.screen.width, height: this.screen.height };
  }

  paint(grid: Canvas): void {
    if (!this.entered) return;
    const { lines, olines, program } = this.screen;
    // blessed's cells lie all over the heap, so it is much quicker to find the changes in the last grid.
    const last = this.shown?.lines === lines && this.shown.grid.theme === grid.theme ? this.shown.grid : null;
    if (last === null) this.attributes = [];
    this.shown = { grid, lines };
    for (const index of changedCells(grid, last)) {
      const y = Math.floor(index / grid.width);
      const row = lines[y];
      const target = row?.[index % grid.width];
      if (row === undefined || target === undefined) continue;
      const cell = grid.cells[index] ?? 0;
      target[0] = this.attributes[styleIn(cell)] ??= attributeOf(grid.theme, styleIn(cell));
      target[1] = characterIn(cell);
      // blessed skips unchanged cells by counting them, which goes wrong around a wide character.
      if (!row.dirty && grid.hasWideCharacters) olines[y]?.forEach((shown) => (shown[0] = -1));
      row.dirty = true;
    }
    this.screen.draw(0, lines.length - 1);
    this.placeCursor(grid);
    program.flush();
  }

  /** Gives the shell its screen back. Nothing is painted until `enter`. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.screen.program.resetMode(BRACKETED_PASTE);
    this.screen.leave();
  }

  enter(): void {
    this.entered = true;
    this.screen.enter();
    this.screen.program.setMode(BRACKETED_PASTE);
  }

  close(): void {
    this.leave();
    this.screen.destroy();
  }

  private placeCursor({ cursor }: Canvas): void {
    const { program } = this.screen;
    if (cursor !== null) program.cursorPos(cursor.y, cursor.x);
    if (cursor !== null && program.cursorHidden) program.showCursor();
    if (cursor === null && !program.cursorHidden) program.hideCursor();
  }
}

function changedCells({ cells }: Canvas, last: Canvas | null): number[] {
  const before = last?.cells;
  const changed: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== before?.[index]) changed.push(index);
  }
  return changed;
}

function openScreen(): Screen {
  // Its parser fails on today's terminfo files, and it compiles the whole of one at launch. So it gets a short one.
  blessed.Tput.ipaths = [assetPath("terminfo")];
  // We decode keys ourselves, so blessed gets a dummy in place of standard input.
  return blessed.screen({ input: new EventEmitter(), terminal: "starveling", forceUnicode: true });
}

function attributeOf(theme: Theme, code: number): number {
  const style = decodeStyle(code);
  const pen = penOf(theme, style);
  const flags =
    (style.bold || pen.bold ? FLAGS.bold : 0) |
    (style.underline ? FLAGS.underline : 0) |
    (style.reverse ? FLAGS.reverse : 0);
  return (flags << 18) | ((pen.index ?? DEFAULT_COLOUR) << 9) | (pen.background ?? DEFAULT_COLOUR);
}

/** Text to read, which scrolls if it is longer than the screen. */
import { InputError } from "../../base/input-error.js";
import type { Canvas } from "../../drawing/canvas.js";
import { type Text, keyHints, widest, wrap } from "../../drawing/text.js";
import type { Key } from "./keys.js";
import { type Panel, drawPanel, drawScrollMarks, innerWidth } from "./panel.js";
import type { Terminal } from "./terminal.js";

export interface Page extends Panel {
  /** Paragraphs, which are wrapped to fit. A function is told the width that there is to fill. */
  readonly lines: readonly Text[] | ((width: number) => readonly Text[]);
  /** The most columns that a line may take. */
  readonly width?: number;
  readonly fromEnd?: boolean;
  /** Keys that close the page, besides Escape, Enter and `q`. */
  readonly closers?: readonly Key[];
}

/** Longer lines than this are hard to read. */
const WIDEST = 100;

/** Gives the key that closed the page. */
export async function showPage(terminal: Terminal, page: Page): Promise<Key> {
  const closers = ["escape", "enter", "q", ...(page.closers ?? [])];
  let top = page.fromEnd ? Infinity : 0;
  let height = 1;
  for (;;) {
    const key = await terminal.ask((grid) => ({ top, height } = drawPage(grid, page, top)));
    if (closers.includes(key)) return key;
    top = scrolled(top, height, key);
  }
}

/** Gives what the work gives. If that throws an InputError, its message is shown in the panel, and this gives null. */
export async function explainingErrors<Result>(
  terminal: Terminal,
  panel: Panel,
  work: () => Result | Promise<Result>,
): Promise<Result | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await showPage(terminal, { ...panel, lines: [error.message] });
    return null;
  }
}

function scrolled(top: number, height: number, key: Key): number {
  if (key === "home") return 0;
  if (key === "end") return Infinity;
  if (key === "up" || key === "k") return top - 1;
  if (key === "down" || key === "j") return top + 1;
  if (key === "pageup" || key === "b") return top - height + 1;
  return key === "pagedown" || key === "space" ? top + height - 1 : top;
}

function drawPage(grid: Canvas, page: Page, wantedTop: number): { top: number; height: number } {
  const room = innerWidth(grid, page, page.width ?? WIDEST);
  const paragraphs = typeof page.lines === "function" ? page.lines(room) : page.lines;
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, room));
  const scrolls = lines.length > grid.height - 2;
  const footer = scrolls ? keyHints(["↑↓ Space", "scroll"], ["Esc", "back"]) : keyHints(["Esc", "back"]);
  const area = drawPanel(grid, { footer, ...page }, widest(lines), lines.length);
  const top = Math.max(0, Math.min(wantedTop, lines.length - area.height));
  grid.writeLines(area, lines.slice(top, top + area.height));
  drawScrollMarks(grid, area, top, lines.length);
  return { top, height: area.height };
}

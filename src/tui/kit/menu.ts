/** A list to pick from, by its letters or with the arrows. */
import type { Area, Canvas } from "../../drawing/canvas.js";
import {
  type Text,
  faint,
  ink,
  keyHints,
  padEnd,
  restyle,
  tabulate,
  widest,
  wrap,
} from "../../drawing/text.js";
import type { Key } from "./keys.js";
import { type Panel, drawPanel, drawScrollMarks, innerWidth, rule } from "./panel.js";
import type { Terminal } from "./terminal.js";

export interface Choice<Value> {
  readonly value: Value;
  readonly text: Text;
  /** Columns after the text, which a menu lines up with those of its other choices. */
  readonly cells?: readonly Text[];
  /** Lines that always stand under it in a menu. */
  readonly under?: readonly Text[];
  readonly key?: Key;
  /** Greyed. It can be pointed at, to read its detail, but not picked. */
  readonly disabled?: boolean;
  /** Paragraphs shown under the list while it is pointed at. */
  readonly detail?: readonly Text[];
}

export type Row<Value> = Choice<Value> | { readonly heading: Text };

export interface Menu<Value> extends Panel {
  /** Lines that stay above the list, indented to line up with the choices' text. */
  readonly header?: readonly Text[];
  /** For the text and the cells of the choices: a heading over each, and `l` or `r` for the side that it keeps to. */
  readonly headings?: readonly string[];
  readonly align?: string;
  readonly rows: readonly Row<Value>[];
  /** The value to point at first. With null nothing is pointed at, so Enter picks nothing until an arrow is pressed. */
  readonly start?: Value | null;
  /** More keys. Each gives the value to pick, or undefined for none. */
  readonly shortcuts?: Readonly<Record<Key, () => Value | undefined>>;
}

/** `j` and `k` move the pointer, and a `y` typed out of habit must never pick anything. */
const LETTERS: readonly Key[] = [..."abcdefghilmnopqrstuvwxzABCDEFGHIJKLMNOPQRSTUVWXZ"];

/** Columns that the pointer and the key take before a choice's text. */
export const KEY_COLUMNS = 5;
const INDENT = " ".repeat(KEY_COLUMNS);
const DETAIL_WIDTH = 60;
const PAGE = 10;
const MOVES: Readonly<Record<Key, number>> = {
  up: -1,
  down: 1,
  k: -1,
  j: 1,
  tab: 1,
  "shift-tab": -1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** The letter for the nth choice of a list, while the letters last. */
export function letterAt(index: number): Key | undefined {
  return LETTERS[index];
}

/** Gives the value picked, or null on Escape. */
export async function choose<Value>(terminal: Terminal, given: Menu<Value>): Promise<Value | null> {
  const menu = linedUp(given);
  const list = new List(menu.rows, menu.start);
  for (;;) {
    const key = await terminal.ask((grid) => drawMenu(grid, menu, list));
    if (key === "escape") return null;
    const shortcut = menu.shortcuts?.[key]?.();
    if (shortcut !== undefined) return shortcut;
    const picked = list.handle(key);
    if (picked) return picked.value;
  }
}

function linedUp<Value>({ headings = [], header = [], align, ...menu }: Menu<Value>): Menu<Value> {
  const cells = menu.rows.map((row) => ("heading" in row ? [] : [row.text, ...(row.cells ?? [])]));
  const [top = "", ...lines] = tabulate([headings.map(faint), ...cells], align);
  const rows = menu.rows.flatMap((row, index): Row<Value>[] => {
    if ("heading" in row) return [row];
    const under = (row.under ?? []).map((line) => ({ heading: [INDENT, line] }));
    return [{ ...row, text: lines[index] ?? "" }, ...under];
  });
  return { ...menu, rows, header: headings.length > 0 ? [...header, top] : header };
}

/** The state of a list: what is pointed at, and how far it has scrolled. */
export class List<Value> {
  private readonly choices: readonly Choice<Value>[];
  private index: number;
  private top = 0;

  constructor(
    private readonly rows: readonly Row<Value>[],
    start?: Value | null,
  ) {
    this.choices = rows.filter((row) => "value" in row);
    const wanted = this.choices.findIndex((choice) => choice.value === start);
    const firstEnabled = this.choices.findIndex((choice) => !choice.disabled);
    this.index = wanted >= 0 || start === null ? wanted : Math.max(0, firstEnabled);
  }

  get pointed(): Choice<Value> | undefined {
    return this.choices[this.index];
  }

  /** Acts on a key, and gives the choice if that picked one. */
  handle(key: Key): Choice<Value> | undefined {
    const lettered = this.choices.findIndex((choice) => choice.key === key);
    if (lettered >= 0) this.index = lettered;
    if (lettered >= 0 || key === "enter") return this.pointed?.disabled ? undefined : this.pointed;
    const move = MOVES[key];
    if (move === undefined) return undefined;
    const count = Math.max(1, this.choices.length);
    if (Math.abs(move) === 1 && this.index >= 0) this.index = (this.index + move + count) % count;
    else this.index = Math.max(0, Math.min(count - 1, this.index + move));
    return undefined;
  }

  draw(grid: Canvas, area: Area): void {
    const at = this.pointed ? this.rows.indexOf(this.pointed) : 0;
    this.top = this.index <= 0 ? 0 : Math.min(this.top, at - 1, this.rows.length - area.height);
    this.top = Math.max(0, this.top, at - area.height + 1);
    const shown = this.rows.slice(this.top, this.top + area.height);
    grid.writeLines(
      area,
      shown.map((row) => lineOf(row, row === this.pointed, area.width)),
    );
    if (this.pointed) grid.placeCursor(area.x, area.y + at - this.top);
    drawScrollMarks(grid, area, this.top, this.rows.length);
  }
}

function lineOf<Value>(row: Row<Value>, pointed: boolean, width: number): Text {
  if ("heading" in row) return row.heading;
  const text = row.disabled ? restyle(row.text, { colour: "darkgrey" }) : row.text;
  const key = row.disabled || row.key === undefined ? "   " : [ink("yellow", row.key), faint(") ")];
  if (!pointed) return ["  ", key, text];
  return [ink("yellow", "▸ "), key, restyle(padEnd(text, width - KEY_COLUMNS), { bold: true })];
}

function drawMenu<Value>(grid: Canvas, menu: Menu<Value>, list: List<Value>): void {
  const panel = { footer: keyHints(["Enter", "choose"], ["Esc", "back"]), ...menu };
  const header = (menu.header ?? []).map((line) => [INDENT, line]);
  const texts = menu.rows.map((row) => ("heading" in row ? row.heading : [INDENT, row.text]));
  const details = menu.rows.map((row) => ("heading" in row ? [] : (row.detail ?? [])));
  const wanted = Math.max(widest([...header, ...texts]), Math.min(DETAIL_WIDTH, widest(details.flat())));
  const width = innerWidth(grid, panel, wanted);

  // Room is kept for the longest detail, so that the box holds still while the pointer moves.
  const wrapped = (detail: readonly Text[]): Text[] => detail.flatMap((line) => wrap(line, width));
  const longest = details.reduce((most, detail) => Math.max(most, wrapped(detail).length), 0);
  const detailHeight = longest > 0 ? Math.min(longest + 1, grid.height >> 1) : 0;
  const area = drawPanel(grid, panel, width, header.length + menu.rows.length + detailHeight);
  const listHeight = area.height - header.length - detailHeight;

  grid.writeLines(area, header);
  list.draw(grid, { ...area, y: area.y + header.length, height: listHeight });
  const below = { ...area, y: area.y + area.height - detailHeight, height: detailHeight };
  grid.writeLines(below, [rule(width), ...wrapped(list.pointed?.detail ?? [])]);
}

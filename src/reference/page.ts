/** What a page of the rules is made of, and how it is laid out in a given width. */
import { printable } from "../base/text.js";
import { type Text, tabulate, unstyled, widthOf, wrap } from "../drawing/text.js";

type Cell = string | number;

export type Block = { readonly type: "heading" | "text"; readonly text: string } | Table;

export interface Table {
  readonly type: "table";
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The index of a row to point at. */
  readonly marked?: number;
}

export interface Topic {
  /** One line, for the list of topics. */
  readonly about: string;
  blocks(): Block[];
  /** The same facts for programs, one object for each entry. */
  entries(): object[];
}

export interface PageLine {
  readonly text: string;
  readonly style: "title" | "heading" | "text" | "header" | "marked";
}

export const heading = (words: string): Block => ({ type: "heading", text: words });

/** A paragraph, from its sentences. */
export const prose = (...sentences: string[]): Block => ({ type: "text", text: sentences.join(" ") });

export const table = (header: Table["header"], rows: Table["rows"]): Table => ({
  type: "table",
  header,
  rows,
});

const BLANK: PageLine = { text: "", style: "text" };
const GAP = "  ";
const POINTER = "> ";

/** A last column is never squeezed to less than this, however narrow the page. */
const NARROWEST = 12;

/** A blank line parts the blocks, but a heading stays with what follows it. */
export function layOut(blocks: readonly Block[], width: number): PageLine[] {
  return blocks.flatMap((block, index) => {
    const isParted = index > 0 && blocks[index - 1]?.type !== "heading";
    const lines =
      block.type === "table"
        ? tableLines(block, width)
        : wrap(block.text, width).map((line) => ({ text: unstyled(line), style: block.type }));
    return isParted ? [BLANK, ...lines] : lines;
  });
}

/** For a pipe or a file, which have no styles. Text from a seed or a name is made safe to show. */
export function plainText(blocks: readonly Block[], width = 80): string {
  return layOut(blocks, width)
    .map(({ text }) => printable(text))
    .join("\n");
}

const FIGURE = /^[-+]?[\d.]+(-\d+)?[%+]?$|^-?$/;

/** Figures are set to the right. The last column wraps in whatever room the others leave. */
function tableLines({ header, rows, marked }: Table, width: number): PageLine[] {
  const isFigures = (column: number): boolean => rows.every((row) => FIGURE.test(String(row[column] ?? "")));
  const align = header.map((_, column) => (isFigures(column) ? "r" : "l")).join("");
  const cells = [header, ...rows].map((row) => header.map((_, column) => String(row[column] ?? "")));
  return tabulate(cells, align).flatMap((row, index) => {
    const style = styleOf(index - 1, marked);
    const columns = row as readonly Text[];
    const lead = (style === "marked" ? POINTER : GAP) + unstyled(columns.slice(0, -1));
    const parts = wrap(unstyled(columns.slice(-1)).trimEnd(), Math.max(NARROWEST, width - widthOf(lead)));
    return parts.map((part, line) => ({
      text: ((line === 0 ? lead : " ".repeat(widthOf(lead))) + unstyled(part)).trimEnd(),
      style,
    }));
  });
}

function styleOf(row: number, marked: number | undefined): PageLine["style"] {
  if (row < 0) return "header";
  return row === marked ? "marked" : "text";
}

/** What a page of the rules is made of, and how it is laid out in a given width. */
import wordWrap from "word-wrap";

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
        : wrap(block.text, width).map((line) => ({ text: line, style: block.type }));
    return isParted ? [BLANK, ...lines] : lines;
  });
}

function wrap(words: string, width: number): string[] {
  return wordWrap(words, { width, indent: "", trim: true }).split("\n");
}

const FIGURE = /^[-+]?[\d.]+(-\d+)?[%+]?$|^-?$/;

/** Figures are set to the right. The last column wraps in whatever room the others leave. */
function tableLines({ header, rows, marked }: Table, width: number): PageLine[] {
  const columns = header.map((title, index) => {
    const cells = rows.map((row) => String(row[index] ?? ""));
    const size = Math.max(title.length, ...cells.map((cell) => cell.length));
    const isFigures = cells.every((cell) => FIGURE.test(cell));
    return (cell: Cell = ""): string => (isFigures ? String(cell).padStart(size) : String(cell).padEnd(size));
  });

  const rowLines = (row: readonly Cell[], style: PageLine["style"]): PageLine[] => {
    const cells = columns.map((align, index) => align(row[index]));
    const last = (cells.pop() ?? "").trimEnd();
    const lead = (style === "marked" ? POINTER : GAP) + cells.map((cell) => cell + GAP).join("");
    const room = Math.max(NARROWEST, width - lead.length);
    const parts = last.length <= room ? [last] : wrap(last, room);
    return parts.map((part, index) => ({
      text: ((index === 0 ? lead : " ".repeat(lead.length)) + part).trimEnd(),
      style,
    }));
  };

  return [
    ...rowLines(header, "header"),
    ...rows.flatMap((row, index) => rowLines(row, index === marked ? "marked" : "text")),
  ];
}

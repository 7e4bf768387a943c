/** Questions: a yes that must be meant, and a line of text. */
import type { Canvas } from "../../drawing/canvas.js";
import { type Text, columnsOf, ink, keyHints, widthOf, wrap } from "../../drawing/text.js";
import type { Key } from "./keys.js";
import { showPage } from "./pager.js";
import { type Panel, drawPanel, innerWidth } from "./panel.js";
import type { Terminal } from "./terminal.js";

interface Question extends Panel {
  readonly lines: readonly Text[];
}

const PROMPT_WIDTH = 60;

/** Only a capital Y agrees, and only one typed after the question appeared, since `y` is also a move. */
export async function confirm(terminal: Terminal, question: Question): Promise<boolean> {
  const footer = keyHints(["Y", "yes (capital)"], ["n", "no"]);
  await terminal.dropKeys();
  const closers = ["Y", "n", "N", "space"];
  return (await showPage(terminal, { footer, closers, width: PROMPT_WIDTH, ...question })) === "Y";
}

interface Field extends Question {
  readonly initial?: string;
  readonly maxLength?: number;
}

/** Gives what was typed, or null on Escape. */
export async function askText(terminal: Terminal, field: Field): Promise<string | null> {
  const footer = keyHints(["Enter", "accept"], ["Esc", "back"]);
  let text = field.initial ?? "";
  for (;;) {
    const key = await terminal.askForText((grid) => drawField(grid, { footer, ...field }, text));
    if (key === "escape") return null;
    if (key === "enter") return text.trim();
    text = edited(text, key, field.maxLength ?? PROMPT_WIDTH);
  }
}

/** A line of input after a key. */
export function edited(text: string, key: Key, maxLength: number): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  if (key === "ctrl-w") return text.replace(/\S*\s*$/, "");
  const character = key === "space" ? " " : key;
  const typable = [...character].length === 1 && columnsOf(character) > 0;
  return typable && text.length + character.length <= maxLength ? text + character : text;
}

/** Shows the end of the text, with room for the cursor after it. */
export function inputLine(text: string, width: number): Text {
  const shown = [...text];
  while (widthOf(shown) > width - 3) shown.shift();
  return [ink("yellow", "> "), ink("white", shown.join(""))];
}

function drawField(grid: Canvas, field: Field, text: string): void {
  const width = innerWidth(grid, field, PROMPT_WIDTH);
  const input = inputLine(text, width);
  const lines = [...field.lines.flatMap((line) => wrap(line, width)), input];
  const area = drawPanel(grid, field, width, lines.length);
  grid.writeLines(area, lines);
  grid.placeCursor(area.x + widthOf(input), area.y + area.height - 1);
}

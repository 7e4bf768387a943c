/** Questions: a yes that must be meant, and a line of text. */
import type { Area, Canvas } from "../../drawing/canvas.js";
import { type Text, columnsOf, ink, keyHints, widthOf, wrap } from "../../drawing/text.js";
import type { Key } from "./keys.js";
import { type Panel, drawPanel, innerWidth, widest } from "./panel.js";
import type { Terminal } from "./terminal.js";

interface Question extends Panel {
  readonly lines: readonly Text[];
}

const PROMPT_WIDTH = 60;

/** Only a capital Y agrees, and only one typed after the question appeared, since `y` is also a move. */
export async function confirm(terminal: Terminal, question: Question): Promise<boolean> {
  const footer = keyHints(["Y", "yes (capital)"], ["n", "no"]);
  await terminal.dropKeys();
  for (;;) {
    const key = await terminal.ask((grid) => drawQuestion(grid, { footer, ...question }));
    if (key === "Y") return true;
    if (["n", "N", "escape", "enter", "space"].includes(key)) return false;
  }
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

/** Gives the room that the lines took. */
function drawQuestion(grid: Canvas, question: Question, leastWidth = 0): Area {
  const room = innerWidth(grid, question, PROMPT_WIDTH);
  const lines = question.lines.flatMap((line) => wrap(line, room));
  const area = drawPanel(grid, question, Math.max(leastWidth, widest(lines)), lines.length);
  grid.writeLines(area, lines);
  return area;
}

function drawField(grid: Canvas, field: Field, text: string): void {
  const input = inputLine(text, PROMPT_WIDTH);
  const area = drawQuestion(grid, { ...field, lines: [...field.lines, input] }, PROMPT_WIDTH);
  grid.placeCursor(area.x + widthOf(input), area.y + area.height - 1);
}

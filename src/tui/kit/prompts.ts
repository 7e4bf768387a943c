/** Questions: a yes that must be meant, and a line of text. */
import type { Painter } from "./canvas.js";
import type { Key } from "./keys.js";
import { type Panel, drawPanel, innerWidth, widest } from "./panel.js";
import type { Terminal } from "./terminal.js";
import { type Text, columnsOf, ink, keyHints, widthOf, wrap } from "./text.js";

interface Question extends Panel {
  readonly lines: readonly Text[];
}

const PROMPT_WIDTH = 60;

/** Only a capital Y agrees, and only one typed after the question appeared, since `y` is also a move. */
export async function confirm(terminal: Terminal, question: Question): Promise<boolean> {
  const footer = keyHints(["Y", "yes (capital)"], ["n", "no"]);
  const painter = boxed({ footer, ...question });
  await terminal.dropKeys();
  for (;;) {
    const key = await terminal.ask(painter);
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
    const lines = [...field.lines, inputLine(text, PROMPT_WIDTH)];
    const key = await terminal.ask(boxed({ footer, ...field, lines }, PROMPT_WIDTH));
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

/** Shows the end of the text, and a cursor after it. */
export function inputLine(text: string, width: number): Text {
  const shown = [...text];
  while (widthOf(shown) > width - 3) shown.shift();
  return [ink("yellow", "> "), ink("white", shown.join("")), { text: " ", reverse: true }];
}

function boxed(question: Question, leastWidth = 0): Painter {
  return (grid) => {
    const room = innerWidth(grid, question, PROMPT_WIDTH);
    const lines = question.lines.flatMap((line) => wrap(line, room));
    grid.writeLines(drawPanel(grid, question, Math.max(leastWidth, widest(lines)), lines.length), lines);
  };
}

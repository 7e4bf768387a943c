/** A replay with no terminal: one screen, or a stretch of them as asciicast v2. */
import { jsonLine, printable } from "../../base/text.js";
import { type Canvas, characterIn, decodeStyle, isCovered, styleIn } from "../../drawing/canvas.js";
import { Camera } from "../../drawing/map.js";
import { STILL_SIZE, drawStill } from "../../drawing/still.js";
import { type Theme, penOf } from "../../drawing/theme.js";
import type { Recording } from "../../recording/recording.js";
import { frameAt } from "../../recording/seek.js";
import { logAt } from "./log.js";

const MILLISECONDS = { step: 100, stepWithMessages: 500, lastScreen: 2000 } as const;

const CSI = "\x1b[";
const CLEAR_SCREEN = `${CSI}2J`;
const HIDE_CURSOR = `${CSI}?25l`;
const SHOW_CURSOR = `${CSI}?25h`;
const PLAIN_STYLE = `${CSI}0m`;

export function screenAt(recording: Recording, position: number, ascii: boolean, camera?: Camera): Canvas {
  return drawStill({ frame: frameAt(recording, position), log: logAt(recording, position), camera }, ascii);
}

/** From one position to another, both included. */
export function castOf(recording: Recording, from: number, to: number, ascii: boolean): string {
  const { name, title, seed } = frameAt(recording, from);
  const caption = printable(`Starveling: ${name} the ${title}, seed ${seed}`);
  const lines = [jsonLine({ version: 2, ...STILL_SIZE, title: caption, env: { TERM: "xterm-256color" } })];
  let now = 0;
  const output = (text: string): void => void lines.push(jsonLine([now / 1000, "o", text]));

  const camera = new Camera();
  let shown: Canvas | undefined;
  for (let position = from; position <= to; position++) {
    // The last screen is centred afresh, so that it is the very one that --print gives.
    const screen = screenAt(recording, position, ascii, position === to ? undefined : camera);
    output((shown === undefined ? HIDE_CURSOR + CLEAR_SCREEN : "") + changesOn(screen, shown));
    shown = screen;
    const hasMessages = (recording.steps[position - 1]?.messages.length ?? 0) > 0;
    now += hasMessages ? MILLISECONDS.stepWithMessages : MILLISECONDS.step;
  }
  now += MILLISECONDS.lastScreen;
  output(moveTo(0, STILL_SIZE.height - 1) + SHOW_CURSOR);
  return `${lines.join("\n")}\n`;
}

/** What a terminal must be sent to go from showing one screen to showing the next. */
function changesOn({ cells, width, theme }: Canvas, before: Canvas | undefined): string {
  let text = "";
  let cursor: number | undefined;
  let style: number | undefined;
  for (const [index, cell] of cells.entries()) {
    if (cell === before?.cells[index] || isCovered(cell)) continue;
    if (index !== cursor || index % width === 0) text += moveTo(index % width, Math.floor(index / width));
    if (styleIn(cell) !== style) text += styleCodes(theme, styleIn(cell));
    text += characterIn(cell);
    style = styleIn(cell);
    cursor = index + 1;
  }
  return text + PLAIN_STYLE;
}

function moveTo(x: number, y: number): string {
  return `${CSI}${y + 1};${x + 1}H`;
}

function styleCodes(theme: Theme, code: number): string {
  const style = decodeStyle(code);
  const { bold, underline, reverse } = style;
  const pen = penOf(theme, style);
  const codes = ["0"];
  if (bold || pen.bold) codes.push("1");
  if (underline) codes.push("4");
  if (reverse) codes.push("7");
  if (pen.index !== null) codes.push(`38;5;${pen.index}`);
  if (pen.background !== null) codes.push(`48;5;${pen.background}`);
  return `${CSI}${codes.join(";")}m`;
}

/** The names of keys, and the codes that terminals send for them. */
import { EventEmitter } from "node:events";
import { type Key as Keypress, emitKeypressEvents } from "node:readline";

/** A printable character, or a name such as `enter`, `space`, `up`, `shift-up`, `ctrl-f` or `f1`. */
export type Key = string;

export const ESCAPE = "\x1b";

const CONTROLS: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  " ": "space",
  [ESCAPE]: "escape",
};

const NAMES = new Set([
  ...Object.values(CONTROLS),
  ...["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "centre", "insert", "delete"],
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
]);

/** The numpad's digits, on a terminal that keeps it in application mode. */
const NUMPAD = "pqrstuvwxy";

export function isKey(name: string): boolean {
  return [...name].length === 1 || /^ctrl-[a-z]$/.test(name) || NAMES.has(name.replace(/^shift-/, ""));
}

/** A key as the help shows it. */
export function keyLabel(key: Key): string {
  if ([...key].length === 1) return key;
  return key === "escape" ? "Esc" : key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function keyOfCharacter(character: string): Key {
  const control = `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
  return CONTROLS[character] ?? (character < " " ? control : character);
}

/** The code is what follows Escape. A key held with Alt or Ctrl has no name, so it never acts as the plain one. */
export function keyOfCode(code: string): Key | undefined {
  if (code === "OM") return "enter";
  if (/^O[p-y]$/.test(code)) return String(NUMPAD.indexOf(code.slice(1)));
  // The middle of the numpad ends in E or in G. Node knows the first, as "clear".
  const { name = "", shift, ctrl, meta } = keypressOf(ESCAPE + code.replace(/G$/, "E"));
  const key = name === "clear" ? "centre" : name;
  if (ctrl || meta || !NAMES.has(key)) return undefined;
  return shift ? `shift-${key}` : key;
}

/** Node knows the codes of xterm, rxvt and the Linux console, but offers them only by way of a stream. */
function keypressOf(sequence: string): Keypress {
  let pressed: Keypress = {};
  const input = new EventEmitter().once("keypress", (_, key: Keypress) => (pressed = key));
  emitKeypressEvents(input as NodeJS.ReadableStream);
  input.emit("data", sequence);
  return pressed;
}

/** The names of keys, and the codes that terminals send for them. */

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

const BY_LETTER: Readonly<Record<string, Key>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "centre",
  G: "centre",
  F: "end",
  H: "home",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
  Z: "shift-tab",
};

/** Codes that follow no pattern. */
const IRREGULAR: Readonly<Record<string, Key>> = {
  OM: "enter",
  // rxvt.
  "[a": "shift-up",
  "[b": "shift-down",
  "[c": "shift-right",
  "[d": "shift-left",
  // The Linux console.
  "[[A": "f1",
  "[[B": "f2",
  "[[C": "f3",
  "[[D": "f4",
  "[[E": "f5",
};

const BY_NUMBER: Readonly<Record<string, Key>> = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  11: "f1",
  12: "f2",
  13: "f3",
  14: "f4",
  15: "f5",
  17: "f6",
  18: "f7",
  19: "f8",
  20: "f9",
  21: "f10",
  23: "f11",
  24: "f12",
};

/** The numpad's digits, on a terminal that keeps it in application mode. */
const NUMPAD = "pqrstuvwxy";

/** The modifier in a key's code that stands for Shift alone. */
const SHIFT = "2";

const NAMES = new Set([...Object.values(CONTROLS), ...Object.values(BY_LETTER), ...Object.values(BY_NUMBER)]);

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
  if (code in IRREGULAR) return IRREGULAR[code];
  if (/^O[p-y]$/.test(code)) return String(NUMPAD.indexOf(code.slice(1)));

  // rxvt ends a code with $ for Shift.
  const [, number, modifier, end] = /^\[(\d+)(?:;(\d+))?([~$])$/.exec(code) ?? [];
  if (number !== undefined) return modified(BY_NUMBER[number], end === "$" ? SHIFT : modifier);

  const [, letterModifier, letter = ""] = /^[[O](?:1;)?(\d*)([A-Z])$/.exec(code) ?? [];
  return modified(BY_LETTER[letter], letterModifier);
}

function modified(key: Key | undefined, modifier = ""): Key | undefined {
  if (key === undefined || modifier === "" || modifier === "1") return key;
  if (modifier !== SHIFT) return undefined;
  return key.startsWith("shift-") ? key : `shift-${key}`;
}

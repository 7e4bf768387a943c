/**
 * From the bytes that a terminal sends to the names of keys. blessed's own decoder counts Enter twice, loses
 * a key that follows Escape, and mistakes an arrow that arrives in two reads.
 */

/** A printable character, or a name such as `enter`, `space`, `up`, `shift-up`, `ctrl-f` or `f1`. */
export type Key = string;

const ESCAPE = "\x1b";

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
  M: "enter",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
  Z: "shift-tab",
  // rxvt's shifted arrows.
  a: "shift-up",
  b: "shift-down",
  c: "shift-right",
  d: "shift-left",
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

/** What may follow Escape: a key's code, or the terminal's answer about its background colour. */
const KEY_CODE = /^(?:\[([0-?]*)[ -/]*|O(\d*))([@-~])/;
const UNFINISHED = /^(?:\[[0-?]*[ -/]*|O\d*|\](?:1(?:1(?:;.*)?)?)?)?$/s;
// eslint-disable-next-line no-control-regex -- the answer ends with a control character
const BACKGROUND = /^\]11;([^\x07\x1b]*)(?:\x07|\x1b\\)/;

const NAMES = new Set([...Object.values(CONTROLS), ...Object.values(BY_LETTER), ...Object.values(BY_NUMBER)]);

export function isKey(name: string): boolean {
  return [...name].length === 1 || /^ctrl-[a-z]$/.test(name) || NAMES.has(name.replace(/^shift-/, ""));
}

/** A key as the help shows it. */
export function keyLabel(key: Key): string {
  if ([...key].length === 1) return key;
  return key === "escape" ? "Esc" : key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export class KeyDecoder {
  private held = "";
  private afterReturn = false;

  constructor(private readonly onBackground: (light: boolean) => void = () => undefined) {}

  /** Whether it holds what may be the start of a key's code. Call `flush` if no more comes soon. */
  get waiting(): boolean {
    return this.held !== "";
  }

  feed(input: string): Key[] {
    return this.decode(this.held + input, false);
  }

  flush(): Key[] {
    return this.decode(this.held, true);
  }

  private decode(input: string, final: boolean): Key[] {
    const keys: Key[] = [];
    this.held = "";
    let at = 0;
    while (at < input.length) {
      const character = String.fromCodePoint(input.codePointAt(at) ?? 0);
      at += character.length;
      const endsLine = character === "\n" && this.afterReturn;
      this.afterReturn = character === "\r";
      if (endsLine) continue;
      if (character === ESCAPE) {
        const rest = input.slice(at);
        const length = this.readSequence(rest, keys);
        at += length;
        if (length > 0) continue;
        if (!final && UNFINISHED.test(rest)) {
          this.held = ESCAPE + rest;
          break;
        }
      }
      keys.push(nameOfCharacter(character));
    }
    return keys;
  }

  /** Takes a whole sequence from the start of `rest`, if one is there, and returns its length. */
  private readSequence(rest: string, keys: Key[]): number {
    const answer = BACKGROUND.exec(rest);
    if (answer) {
      this.onBackground(isLight(answer[1] ?? ""));
      return answer[0].length;
    }
    const code = KEY_CODE.exec(rest);
    if (!code) return 0;
    const key = nameOfCode(code[1] ?? `;${code[2]}`, code[3] ?? "", rest.startsWith("O"));
    if (key !== undefined) keys.push(key);
    return code[0].length;
  }
}

function nameOfCharacter(character: string): Key {
  const control = `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
  return CONTROLS[character] ?? (character < " " ? control : character);
}

function nameOfCode(parameters: string, letter: string, application: boolean): Key | undefined {
  if (application && NUMPAD.includes(letter)) return String(NUMPAD.indexOf(letter));
  const [number = "", modifier] = parameters.split(";");
  const key = letter === "~" ? BY_NUMBER[number] : BY_LETTER[letter];
  return key !== undefined && modifier === "2" ? `shift-${key}` : key;
}

/** Reads a colour such as `rgb:ffff/ffff/dddd`. */
function isLight(colour: string): boolean {
  const channels = colour.replace(/^rgba?:/, "").split("/");
  const [red = 0, green = 0, blue = 0] = channels.map((hex) => parseInt(hex, 16) / 16 ** hex.length);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}

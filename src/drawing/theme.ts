/** What the terminal can show, and which of its colours stands for each of the game's. */
import type { Colour } from "../content/basics.js";
import type { Ink } from "./text.js";

export interface Theme {
  readonly colours: 0 | 8 | 256;
  readonly ascii: boolean;
  readonly light: boolean;
  /** The player's own choices: another of the game's colours, or one of the terminal's 256. */
  readonly overrides: Readonly<Partial<Record<Colour, Colour | number>>>;
}

export interface ThemeOptions {
  readonly ascii?: boolean;
  /** Left out, the terminal is asked. */
  readonly background?: "dark" | "light";
  readonly colours?: Theme["overrides"];
}

/** A colour of the terminal, where null is its ordinary text colour. */
interface Pen {
  readonly index: number | null;
  readonly bold: boolean;
}

type Shades = readonly [
  onDark: number | null,
  onLight: number | null,
  ofEight: number | null,
  bright: boolean,
];

/** With eight colours, bold stands in for bright. Bold black would vanish on many terminals, so it is not used. */
const SHADES: Readonly<Record<Ink, Shades>> = {
  shadow: [240, 248, 4, false],
  darkgrey: [245, 243, null, false],
  lightgrey: [null, null, null, false],
  white: [231, 16, null, true],
  red: [196, 124, 1, false],
  lightred: [209, 160, 1, true],
  green: [71, 22, 2, false],
  lightgreen: [119, 28, 2, true],
  brown: [172, 94, 3, false],
  yellow: [221, 130, 3, true],
  blue: [33, 19, 4, false],
  lightblue: [111, 26, 4, true],
  magenta: [134, 90, 5, false],
  lightmagenta: [213, 163, 5, true],
  cyan: [37, 23, 6, false],
  lightcyan: [123, 31, 6, true],
};

export const INKS = Object.keys(SHADES) as Ink[];

export function penOf(theme: Theme, wanted: Ink): Pen {
  if (theme.colours === 0) return { index: null, bold: false };
  const override = wanted === "shadow" ? undefined : theme.overrides[wanted];
  if (typeof override === "number" && override < theme.colours) return { index: override, bold: false };
  const [onDark, onLight, ofEight, bright] = SHADES[typeof override === "string" ? override : wanted];
  if (theme.colours === 8) return { index: ofEight, bold: bright && !theme.light };
  return { index: theme.light ? onLight : onDark, bold: false };
}

export function themeOf(env: NodeJS.ProcessEnv, options: ThemeOptions = {}): Theme {
  return {
    colours: colourDepth(env),
    ascii: options.ascii ?? !speaksUtf8(env),
    light: options.background ? options.background === "light" : /;(7|15)$/.test(env.COLORFGBG ?? ""),
    overrides: options.colours ?? {},
  };
}

function colourDepth({ NO_COLOR, COLORTERM, WT_SESSION, TERM = "" }: NodeJS.ProcessEnv): Theme["colours"] {
  if (NO_COLOR || /^vt[12]\d\d|-m(ono)?$/.test(TERM)) return 0;
  const rich = /256|direct|kitty|alacritty|foot|ghostty|wezterm/.test(TERM);
  return rich || COLORTERM || WT_SESSION ? 256 : 8;
}

export function speaksUtf8({ LC_ALL, LC_CTYPE, LANG, WT_SESSION }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : WT_SESSION !== undefined;
}

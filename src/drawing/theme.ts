/** What the terminal can show, and which of its colours stands for each of the game's. */
import { WriteStream } from "node:tty";
import type { Colour } from "../content/basics.js";
import type { Ink, Style } from "./text.js";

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

/** Colours of the terminal's palette, where null is the terminal's own text colour or background. */
interface Pen {
  readonly index: number | null;
  readonly background: number | null;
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
  memory: [60, 110, 4, false],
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

/** For each level of light from 1 up: the share of its colour that ground keeps, and the grey that glows behind it. */
const LIGHTS = [
  { share: 0.52, onDark: 233, onLight: 255 },
  { share: 0.63, onDark: 234, onLight: 255 },
  { share: 0.74, onDark: 235, onLight: 254 },
  { share: 0.85, onDark: 236, onLight: 253 },
] as const;

/** After its 16 named colours, the palette has a cube of six steps a side, and then a ramp of greys. */
const CUBE = { first: 16, steps: 6 } as const;
const GREYS = { first: 232, last: 255, ofText: 252, ofTextOnLight: 236 } as const;

export function penOf(theme: Theme, { colour = "lightgrey", light = 0, ground = false }: Style): Pen {
  const pen = { ...inkOf(theme, colour), background: null };
  const lit = LIGHTS[light - 1];
  if (theme.colours < 256 || lit === undefined) return pen;
  // Colours fade sooner towards white than towards black, so a light background takes less off them.
  const full = pen.index ?? (theme.light ? GREYS.ofTextOnLight : GREYS.ofText);
  return {
    index: ground ? dimmed(full, theme.light ? Math.sqrt(lit.share) : lit.share, theme.light) : pen.index,
    background: theme.light ? lit.onLight : lit.onDark,
    bold: false,
  };
}

function inkOf(theme: Theme, wanted: Ink): Omit<Pen, "background"> {
  if (theme.colours === 0) return { index: null, bold: false };
  const override = wanted === "shadow" || wanted === "memory" ? undefined : theme.overrides[wanted];
  if (typeof override === "number" && override < theme.colours) return { index: override, bold: false };
  const [onDark, onLight, ofEight, bright] = SHADES[typeof override === "string" ? override : wanted];
  if (theme.colours === 8) return { index: ofEight, bold: bright && !theme.light };
  return { index: theme.light ? onLight : onDark, bold: false };
}

/** The colour that lies `share` of the way from the background to this one. */
function dimmed(index: number, share: number, onLight: boolean): number {
  const between = (background: number, step: number): number =>
    Math.round(background + (step - background) * share);
  if (index < CUBE.first) return index;
  if (index >= GREYS.first) return between(onLight ? GREYS.last : GREYS.first, index);
  const channels = [CUBE.steps ** 2, CUBE.steps, 1].map((place) => {
    const step = Math.floor((index - CUBE.first) / place) % CUBE.steps;
    return place * between(onLight ? CUBE.steps - 1 : 0, step);
  });
  return channels.reduce((sum, channel) => sum + channel, CUBE.first);
}

export function themeOf(env: NodeJS.ProcessEnv, options: ThemeOptions = {}): Theme {
  return {
    colours: colourDepth(env),
    ascii: options.ascii ?? (!speaksUtf8(env) || isEastAsian(env)),
    light: options.background ? options.background === "light" : /;(7|15)$/.test(env.COLORFGBG ?? ""),
    overrides: options.colours ?? {},
  };
}

function colourDepth(env: NodeJS.ProcessEnv): Theme["colours"] {
  // An empty NO_COLOR asks for nothing, which Node knows only from version 24.
  const bits = WriteStream.prototype.getColorDepth({ ...env, NO_COLOR: env.NO_COLOR || undefined });
  if (bits >= 8) return 256;
  return bits > 1 ? 8 : 0;
}

function localeOf({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): string {
  return LC_ALL || LC_CTYPE || LANG || "";
}

/** Windows has no locale in its environment, and Node writes Unicode to its console whatever the code page. */
export function speaksUtf8(env: NodeJS.ProcessEnv): boolean {
  const locale = localeOf(env);
  return locale === "" ? process.platform === "win32" : /utf-?8/i.test(locale);
}

/** Terminals there may draw dots, bars and box lines two columns wide, which would tear the screen apart. */
function isEastAsian(env: NodeJS.ProcessEnv): boolean {
  return /^(ja|ko|zh)([_.]|$)/.test(localeOf(env));
}

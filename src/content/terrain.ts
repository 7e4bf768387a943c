import { type Colour, idsOf } from "./basics.js";
import { GODS, GOD_IDS, type GodId } from "./gods.js";

export interface Terrain {
  /** Its one character in scenario maps and snapshots. Saves depend on these, so they never change. */
  readonly symbol: string;
  /** What the screen shows, in Unicode and in ASCII. */
  readonly glyph: string;
  readonly ascii: string;
  readonly colour: Colour;
  /** `liquid` can be flown and shot over, but not walked on. */
  readonly footing: "firm" | "liquid" | "solid";
  readonly opaque?: true;
  /** Worth stopping for, and worth finding again. */
  readonly landmark?: true;
  readonly altar?: GodId;
  /** The turns that a step into it takes on foot, if that is more than one. */
  readonly turns?: number;
  /** What a step onto it sets off. */
  readonly springs?: "trap" | "teleporter";
}

function firm(symbol: string, colour: Colour, ascii = symbol, glyph = ascii): Terrain {
  return { symbol, glyph, ascii, colour, footing: "firm" };
}

function landmark(symbol: string, colour: Colour, ascii = symbol, glyph = ascii): Terrain {
  return { ...firm(symbol, colour, ascii, glyph), landmark: true };
}

const PLAIN = {
  wall: { symbol: "#", glyph: "#", ascii: "#", colour: "lightgrey", footing: "solid", opaque: true },
  floor: firm(".", "lightgrey", ".", "·"),
  door: { ...firm("+", "brown"), opaque: true },
  "open-door": firm("'", "brown"),
  "deep-water": { symbol: "~", glyph: "≈", ascii: "~", colour: "blue", footing: "liquid" },
  lava: { symbol: "^", glyph: "^", ascii: "^", colour: "red", footing: "liquid" },
  ice: firm("-", "lightcyan"),
  "stairs-down": landmark(">", "white"),
  "stairs-up": landmark("<", "white"),
  "branch-stairs": landmark("]", "yellow"),
  "water-fountain": landmark("{", "lightblue"),
  "blood-fountain": landmark("!", "red", "}"),
  "sparkling-fountain": landmark("*", "lightcyan"),
  "dry-fountain": firm("}", "darkgrey", "`"),
  "herb-bush": landmark('"', "lightgreen", "&", "♣"),
  moss: firm(",", "green"),
  smokehouse: landmark("&", "lightred", "8", "Ω"),
  "cold-smokehouse": firm(";", "darkgrey", "6", "ω"),
  pool: landmark("P", "lightmagenta", "O", "○"),
  pedlar: landmark("M", "lightgreen", "P", "Þ"),
  portal: landmark("O", "lightmagenta", "U", "Π"),
  threshold: firm(":", "yellow", ";"),
  trap: { ...firm("T", "lightred", "x", "×"), springs: "trap" },
  teleporter: { ...firm("X", "magenta", "X", "¤"), springs: "teleporter" },
  "sealed-door": { ...landmark("S", "yellow", "H", "╬"), footing: "solid", opaque: true },
  "shallow-water": { ...firm("=", "cyan", "=", "≡"), turns: 2 },
  ripples: { ...firm("R", "lightblue", "9", "∞"), turns: 2 },
  "food-shop": landmark("$", "yellow", "\\", "∩"),
} satisfies Record<string, Terrain>;

export type AltarId = `altar-of-${GodId}`;
export type TerrainId = keyof typeof PLAIN | AltarId;

/** Altars are written A to L, in the order of the gods' table. */
const ALTARS = Object.fromEntries(
  GOD_IDS.map((god, index) => [
    `altar-of-${god}`,
    { ...landmark(String.fromCharCode("A".charCodeAt(0) + index), GODS[god].colour, "_"), altar: god },
  ]),
) as Record<AltarId, Terrain>;

export const TERRAIN: Readonly<Record<TerrainId, Terrain>> = { ...PLAIN, ...ALTARS };
export const TERRAIN_IDS = idsOf(TERRAIN);

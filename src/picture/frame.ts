/**
 * A picture of the game at one step: all that the map and the sidebar show, already in words and colours.
 * It names nothing in the content tables, so a recording made of frames plays back under any later rules.
 * Countdowns are kept as the turn on which they end, so that they do not change from step to step.
 */
import type { Colour } from "../content/basics.js";

export const FRAME_VERSION = 1;

/** A monster's health is kept in this many parts. */
export const HEALTH_STEPS = 5;

/** What a square is drawn with, in Unicode and in ASCII. */
export type Tile = readonly [glyph: string, ascii: string, colour: Colour];

/** Something that covers the terrain of a square. The square is y * width + x. */
export type Mark = readonly [cell: number, glyph: string, colour: Colour];

/** A monster's mark. One that is no danger just now is set off from the rest. */
export type MonsterMark = readonly [cell: number, glyph: string, colour: Colour, mood: Mood];
/** `awake` is a threat, and `calm` is awake but busy with something else. */
export type Mood = "awake" | "calm" | "asleep" | "remembered" | "friendly";

/** A hunger state, as a stretch of the gauge. */
export interface Band {
  readonly upTo: number;
  readonly name: string;
  readonly colour: Colour;
}

export interface StatusLine {
  readonly name: string;
  readonly colour: Colour;
  readonly endsAt: number | null;
}

export interface LarderLine {
  /** With the count, such as "2 orc chunks". */
  readonly name: string;
  readonly colour: Colour;
  /** The kind of meat, or "" for other food. */
  readonly kind: string;
  /** Of one serving. */
  readonly gain: number;
  /** The chance, in per cent, that a serving does no harm. */
  readonly safe: number;
  /** What time will do to it, such as "rot", and on which turn. */
  readonly decay: readonly [what: string, at: number] | null;
}

export interface SightLine {
  readonly glyph: string;
  readonly colour: Colour;
  readonly mood: Mood;
  /** With the count, if there are several alike. */
  readonly name: string;
  /** The health of the worst hurt, in fifths from 1 to 5. */
  readonly health: number;
  /** What it would be as food, such as "good meat" or "no meat". */
  readonly meat: string;
  readonly meatColour: Colour;
  /** Such as "1-4", or "". */
  readonly chunks: string;
  /** Such as "grazing", or for a threat how bad it is. The oldest frames have only the mood. */
  readonly doing?: string;
  readonly doingColour?: Colour;
  /** Where the nearest is, such as "3 NE". It is given when another kind in sight has the same glyph. */
  readonly where?: string;
}

export interface OfferLine {
  readonly name: string;
  readonly price: number;
  /** The stomach could pay for it now. */
  readonly affordable: boolean;
}

/** It is flat, so that a step need only store the fields that changed. */
export interface Frame {
  readonly version: number;
  readonly seed: string;
  readonly turn: number;

  readonly width: number;
  /** One character of `legend` for each square, or a space for an unknown one. */
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, Tile>>;
  /** The lengths of alternating runs of squares out of sight and in sight. */
  readonly sight: readonly number[];
  readonly items: readonly Mark[];
  readonly clouds: readonly Mark[];
  readonly monsters: readonly MonsterMark[];
  /** The player's square. */
  readonly at: number;

  readonly name: string;
  /** Such as "Hill Orc Fighter". */
  readonly title: string;
  readonly place: string;
  readonly level: number;
  /** Per cent of the way to the next XL, or null at the highest. */
  readonly progress: number | null;
  readonly hp: number;
  readonly maxHp: number;
  /** Maximum HP lost to rot. */
  readonly rot: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly armour: number;
  readonly evasion: number;
  readonly gold: number;
  readonly weapon: string;
  /** Such as "Zin 35", or "". */
  readonly faith: string;
  /** Timed effects, burden, and the lasting effect of the room. */
  readonly statuses: readonly StatusLine[];

  readonly satiation: number;
  /** From the hungriest up. */
  readonly bands: readonly Band[];
  readonly rate: number;
  /** What changes the rate from the species' own, such as "haste adds 5", or "". */
  readonly causes: string;
  /** What is coming at this rate, soonest first, such as `["Hungry", 1134]`. */
  readonly forecast: readonly (readonly [what: string, at: number])[];
  readonly larder: readonly LarderLine[];
  /** The worst threat first. */
  readonly inSight: readonly SightLine[];
  /** The boons on offer at this level's stairs, once those are found. Frames from before growth have none. */
  readonly offers?: readonly OfferLine[];
}

/** The hunger state that a frame shows. */
export function bandOf({ bands, satiation }: Pick<Frame, "bands" | "satiation">): Band {
  return bands.find((band) => satiation <= band.upTo) ?? { upTo: satiation, name: "", colour: "lightgrey" };
}

/** Parsers for the values of flags. Each throws an InputError that names the flag. */
import { InputError, requireId } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { printable, quoted } from "../base/text.js";
import { BACKGROUND_IDS, type BackgroundId } from "../content/backgrounds.js";
import { SPECIES_IDS, type SpeciesId } from "../content/species.js";

const MOST_JOBS = 256;

export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
    throw new InputError(`${flag} takes a whole number from ${range}, not ${quoted(text)}.`);
  };
}

export function turn(flag: string): (text: string) => number {
  return wholeNumber(flag, 0, Number.MAX_SAFE_INTEGER);
}

export const jobs = wholeNumber("--jobs", 1, MOST_JOBS);

export function speciesFlag(text: string): SpeciesId {
  return requireId(text, SPECIES_IDS, "species", "--species");
}

export function background(text: string): BackgroundId {
  return requireId(text, BACKGROUND_IDS, "background", "--background");
}

export function seed(text: string): string {
  return limited("--seed", text.normalize("NFC"), LIMITS.seedLength);
}

export function name(text: string): string {
  return limited("--name", printable(text).trim(), LIMITS.nameLength);
}

export function record(file: string): string {
  if (file !== "" && file !== "-") return file;
  throw new InputError("--record takes the name of a new file.");
}

function limited(flag: string, text: string, longest: number): string {
  if (text.length >= 1 && text.length <= longest) return text;
  throw new InputError(`${flag} takes from 1 to ${longest} characters.`);
}

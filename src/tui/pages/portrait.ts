/** A small drawing of the creature that the player has become. */
import type { BoonId } from "../../content/boons.js";
import type { SpeciesId } from "../../content/species.js";
import { type Ink, type Text, ink } from "../../drawing/text.js";
import type { View } from "../../engine/view/view.js";

const BODY = String.raw`
                   
      .---.        
     ( o o )       
      \ - /        
   .--'   '--.     
   | |     | |     
   ' |_____| '     
     /_/ \_\       `
  .split("\n")
  .slice(1);

/** Text to draw over the body from a row and a column. Its spaces let the body show through. */
type Part = readonly [row: number, column: number, text: string, colour: Ink];

const SPECIES_PARTS: Readonly<Partial<Record<SpeciesId, Part>>> = {
  troll: [3, 7, "^-^", "white"],
  ghoul: [3, 7, "###", "white"],
  vampire: [3, 7, "v-v", "red"],
  spriggan: [2, 4, "<       >", "lightgreen"],
  kobold: [1, 5, "^     ^", "white"],
};

const BOON_PARTS: Readonly<Partial<Record<BoonId, Part>>> = {
  horns: [0, 5, "(\\   /)", "yellow"],
  "deep-mind": [0, 7, "* *", "lightblue"],
  "fevered-mind": [1, 7, "~~~", "lightred"],
  "keen-eye": [2, 7, "0 0", "lightcyan"],
  rage: [2, 7, "> <", "red"],
  "wolfs-gut": [3, 7, "VVV", "white"],
  "spit-poison": [3, 12, ". o O", "lightgreen"],
  "breathe-fire": [3, 12, "-=<{{{", "lightred"],
  "breathe-frost": [3, 12, "-=***", "lightcyan"],
  hellfire: [5, 15, ")))", "red"],
  quills: [4, 1, "\\\\           //", "brown"],
  "giant-strength": [5, 2, "(           )", "white"],
  bulk: [5, 4, "(       )", "white"],
  blubber: [6, 4, "(       )", "yellow"],
  robust: [4, 7, "_ _", "white"],
  scales: [5, 6, "VVVVV", "lightgreen"],
  carapace: [5, 6, "#####", "brown"],
  tortoise: [6, 6, "#####", "green"],
  "trolls-blood": [4, 8, "+", "lightgreen"],
  "long-reach": [6, 1, "--           --", "white"],
  claws: [7, 2, "/|\\       /|\\", "yellow"],
  fleet: [7, 0, "==", "lightcyan"],
  blink: [1, 1, "+   ", "lightmagenta"],
};

const DEAD_EYES: Part = [2, 7, "x x", "lightred"];

export function portraitOf({ player, outcome }: View): Text[] {
  const rows = BODY.map((line) => [...line].map((character) => ink("darkgrey", character)));
  const parts = [SPECIES_PARTS[player.species], ...player.boons.map((boon) => BOON_PARTS[boon])];
  if (outcome === "dead") parts.push(DEAD_EYES);
  for (const [row, column, text, colour] of parts.filter((part) => part !== undefined)) {
    [...text].forEach((character, index) => {
      if (character !== " ") rows[row]?.splice(column + index, 1, ink(colour, character));
    });
  }
  return rows;
}

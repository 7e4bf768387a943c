/** Those with a name. Each keeps a larder, drawn among the set pieces. The figures are level, HP, armour, evasion and speed. */
import { bites, butts, claws, family, flesh, hits, shoots } from "./kind.js";

const named = family({ intelligence: "normal", holiness: "natural", unique: true });

export const UNIQUES = {
  "king-tallow": named("r", "lightmagenta", [3, 24, 2, 10, 10], {
    attacks: [bites(8)],
    body: flesh(290, "contaminated"),
    habits: ["scavenger", "guard"],
    intelligence: "animal",
    genus: "rat",
  }),
  pilfer: named("g", "lightmagenta", [3, 20, 1, 15, 12], {
    attacks: [hits(7)],
    body: flesh(400, "contaminated"),
    habits: ["thief", "guard"],
    genus: "goblin",
  }),
  moonhart: named("Y", "lightmagenta", [7, 48, 2, 13, 14], {
    attacks: [butts(20)],
    body: flesh(900, "clean"),
    habits: ["grazer"],
    wind: 50,
    intelligence: "animal",
    genus: "deer",
  }),
  greymuzzle: named("h", "lightmagenta", [6, 40, 3, 14, 15], {
    attacks: [bites(13)],
    body: flesh(440, "clean"),
    habits: ["predator", "companion", "guard"],
    intelligence: "animal",
    genus: "hound",
  }),
  "bailiff-crake": named("@", "lightmagenta", [6, 44, 4, 11, 10], {
    attacks: [hits(16)],
    body: flesh(550, "contaminated"),
    habits: ["coward", "guard"],
    wind: 20,
    genus: "human",
  }),
  "mother-grist": named("O", "lightmagenta", [8, 66, 2, 6, 10], {
    attacks: [hits(25)],
    body: flesh(590, "contaminated"),
    habits: ["scavenger", "guard"],
    genus: "ogre",
  }),
  quill: named("c", "lightmagenta", [8, 52, 4, 9, 14], {
    attacks: [hits(14)],
    ranged: [shoots("physical", 18)],
    body: flesh(590, "clean"),
    habits: ["guard", "skirmisher"],
    genus: "centaur",
  }),
  "sister-marrow": named("n", "lightmagenta", [9, 64, 5, 11, 10], {
    attacks: [claws(20, "rot"), bites(10)],
    body: flesh(500, "rot-inducing"),
    habits: ["scavenger", "guard"],
    holiness: "undead",
    genus: "ghoul",
  }),
};

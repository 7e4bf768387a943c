/** Fur and feather. The figures are level, HP, armour, evasion and speed. */
import { bites, butts, claws, family, flesh, hits } from "./kind.js";

const beast = family({ intelligence: "animal", holiness: "natural" });

export const BEASTS = {
  rat: beast("r", "brown", [1, 3, 1, 10, 10], {
    attacks: [bites(3)],
    body: flesh(200, "clean"),
    habits: ["scavenger"],
  }),
  "giant-bat": beast("b", "lightgrey", [1, 4, 1, 14, 20], {
    attacks: [hits(1)],
    body: flesh(150, "clean"),
    flies: true,
  }),
  jackal: beast("h", "brown", [1, 6, 2, 12, 14], {
    attacks: [bites(3)],
    body: flesh(200, "contaminated"),
    habits: ["scavenger", "pack"],
    genus: "hound",
  }),
  hound: beast("h", "yellow", [3, 17, 2, 13, 15], {
    attacks: [bites(6)],
    body: flesh(300, "clean"),
    habits: ["predator", "companion"],
  }),
  wolf: beast("h", "lightgrey", [4, 22, 3, 15, 17], {
    attacks: [bites(8), claws(2), claws(2)],
    body: flesh(450, "clean"),
    habits: ["predator", "companion", "pack"],
    genus: "hound",
  }),
  sheep: beast("Y", "lightgrey", [3, 17, 2, 7, 10], {
    attacks: [bites(13)],
    body: flesh(1200, "clean"),
    habits: ["grazer"],
    wind: 30,
  }),
  yak: beast("Y", "brown", [7, 39, 4, 7, 10], { attacks: [butts(18)], body: flesh(1200, "clean") }),
  hog: beast("h", "red", [6, 33, 2, 9, 13], {
    attacks: [bites(14)],
    body: flesh(700, "clean"),
    habits: ["coward", "scavenger"],
  }),
  "black-bear": beast("U", "blue", [6, 27, 2, 8, 10], {
    attacks: [bites(4), claws(4), claws(4)],
    body: flesh(1800, "clean"),
    habits: ["coward", "predator"],
    genus: "bear",
  }),

  // The famine has left nothing on these to butcher.
  "starved-rat": beast("r", "darkgrey", [1, 4, 0, 10, 10], {
    attacks: [bites(3)],
    habits: ["scavenger", "pack"],
    genus: "rat",
  }),
  "starved-hound": beast("h", "darkgrey", [3, 13, 1, 12, 13], {
    attacks: [bites(6)],
    habits: ["predator", "companion"],
    genus: "hound",
  }),
  "starved-hyena": beast("h", "magenta", [5, 19, 2, 11, 12], {
    attacks: [bites(10)],
    habits: ["scavenger", "pack"],
    genus: "hyena",
  }),
  "starved-bear": beast("U", "darkgrey", [8, 42, 3, 7, 10], {
    attacks: [bites(13), claws(9)],
    habits: ["coward", "predator"],
    genus: "bear",
  }),
  hare: beast("r", "white", [1, 4, 0, 12, 14], {
    attacks: [bites(2)],
    body: flesh(200, "clean"),
    habits: ["grazer"],
    wind: 14,
  }),
  goat: beast("Y", "yellow", [2, 11, 1, 9, 11], {
    attacks: [butts(7)],
    body: flesh(280, "clean"),
    habits: ["grazer"],
    wind: 24,
  }),
  deer: beast("Y", "lightred", [4, 22, 1, 12, 13], {
    attacks: [butts(14)],
    body: flesh(440, "clean"),
    habits: ["grazer"],
    wind: 32,
  }),
  magpie: beast("b", "white", [2, 8, 0, 13, 12], {
    attacks: [bites(3)],
    body: flesh(100, "contaminated"),
    habits: ["thief"],
    flies: true,
  }),
  harpy: beast("H", "green", [6, 28, 2, 13, 15], {
    attacks: [claws(9), claws(7)],
    body: flesh(400, "contaminated"),
    habits: ["thief"],
    flies: true,
  }),
};

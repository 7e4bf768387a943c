/** The dead who walk. The figures are level, HP, armour, evasion and speed. */
import { bites, claws, family, flesh, hits, shoots } from "./kind.js";

const undead = family({ intelligence: "normal", holiness: "undead" });

export const UNDEAD = {
  necrophage: undead("n", "lightgrey", [5, 28, 2, 10, 10], {
    attacks: [hits(8, "rot")],
    body: flesh(500, "rot-inducing"),
    habits: ["scavenger"],
    genus: "ghoul",
  }),
  ghoul: undead("n", "red", [4, 22, 4, 10, 10], {
    attacks: [hits(4), claws(9, "rot")],
    body: flesh(500, "rot-inducing"),
    habits: ["scavenger"],
  }),
  "hungry-ghost": undead("p", "green", [7, 39, 0, 17, 10], {
    attacks: [hits(5, "hunger")],
    genus: "ghost",
    flies: true,
  }),
  "small-zombie": undead("z", "brown", [1, 9, 0, 5, 8], { attacks: [hits(4)], intelligence: "plant" }),
  "small-skeleton": undead("z", "lightgrey", [1, 7, 0, 3, 8], { attacks: [hits(4)], intelligence: "plant" }),
  mummy: undead("M", "lightgrey", [3, 20, 3, 6, 6], { attacks: [hits(20)], intelligence: "animal" }),
  vampire: undead("V", "red", [6, 33, 7, 10, 10], {
    attacks: [hits(7), bites(12, "negative")],
    ranged: [shoots("negative", 12)],
  }),
  "large-zombie": undead("Z", "brown", [6, 40, 2, 4, 8], { attacks: [hits(14)], intelligence: "plant" }),
  "skeletal-warrior": undead("z", "cyan", [8, 40, 7, 10, 10], { attacks: [hits(18)], intelligence: "plant" }),
  wight: undead("z", "green", [3, 16, 3, 10, 10], { attacks: [hits(8, "negative")] }),
  wraith: undead("W", "white", [6, 30, 5, 11, 10], { attacks: [hits(11, "negative")], flies: true }),

  "phantasmal-warrior": undead("W", "lightblue", [9, 38, 6, 11, 10], {
    attacks: [hits(20, "weakness")],
    habits: ["blinker"],
    flies: true,
  }),
  "skeletal-archer": undead("z", "yellow", [5, 18, 2, 9, 10], {
    attacks: [hits(6)],
    ranged: [shoots("physical", 12)],
    habits: ["skirmisher"],
    intelligence: "plant",
  }),
  gaunt: undead("p", "white", [4, 24, 1, 8, 9], { attacks: [claws(9, "weakness")], habits: ["tracker"] }),
  "elder-gaunt": undead("p", "lightred", [10, 58, 4, 10, 9], {
    attacks: [claws(21, "weakness")],
    habits: ["tracker"],
    genus: "gaunt",
  }),
};

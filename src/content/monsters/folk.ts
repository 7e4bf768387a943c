/** Those who think, and mostly carry weapons. The figures are level, HP, armour, evasion and speed. */
import { bites, claws, family, flesh, hits, shoots } from "./kind.js";

const folk = family({ intelligence: "normal", holiness: "natural" });

export const FOLK = {
  goblin: folk("g", "lightgrey", [1, 4, 0, 12, 10], {
    attacks: [hits(4)],
    body: flesh(400, "contaminated"),
    habits: ["coward"],
  }),
  hobgoblin: folk("g", "brown", [1, 6, 2, 10, 10], {
    attacks: [hits(5)],
    body: flesh(500, "contaminated"),
    genus: "goblin",
  }),
  kobold: folk("K", "brown", [1, 4, 2, 12, 10], {
    attacks: [hits(4)],
    ranged: [shoots("physical", 3)],
    body: flesh(400, "poisonous"),
  }),
  "big-kobold": folk("K", "yellow", [5, 28, 3, 12, 10], {
    attacks: [hits(7)],
    body: flesh(500, "poisonous"),
    genus: "kobold",
  }),
  gnoll: folk("g", "yellow", [2, 13, 2, 9, 10], {
    attacks: [hits(9)],
    body: flesh(750, "contaminated"),
    habits: ["coward", "pack"],
  }),
  orc: folk("o", "lightred", [1, 7, 0, 10, 10], {
    attacks: [hits(5)],
    body: flesh(600, "contaminated"),
    habits: ["pack"],
  }),
  "orc-warrior": folk("o", "yellow", [4, 28, 0, 13, 10], {
    attacks: [hits(20)],
    body: flesh(600, "contaminated"),
    genus: "orc",
  }),
  "orc-wizard": folk("o", "magenta", [3, 15, 1, 12, 10], {
    attacks: [hits(5)],
    ranged: [shoots("fire", 7), shoots("cold", 7)],
    body: flesh(600, "contaminated"),
    habits: ["skirmisher"],
    genus: "orc",
  }),
  "orc-priest": folk("o", "green", [3, 15, 1, 10, 10], {
    attacks: [hits(6)],
    ranged: [shoots("negative", 8)],
    body: flesh(600, "contaminated"),
    genus: "orc",
  }),
  "orc-sorcerer": folk("o", "lightmagenta", [9, 32, 5, 12, 10], {
    attacks: [hits(7)],
    ranged: [shoots("negative", 16), shoots("fire", 16)],
    body: flesh(600, "contaminated"),
    intelligence: "high",
    genus: "orc",
  }),
  ogre: folk("O", "brown", [5, 28, 1, 6, 10], {
    attacks: [hits(17)],
    body: flesh(1300, "contaminated"),
    habits: ["scavenger"],
  }),
  "ogre-mage": folk("O", "magenta", [10, 55, 1, 7, 10], {
    attacks: [hits(12)],
    ranged: [shoots("cold", 16)],
    body: flesh(1300, "contaminated"),
    intelligence: "high",
    genus: "ogre",
  }),
  troll: folk("T", "brown", [7, 39, 3, 10, 10], {
    attacks: [bites(20), claws(15), claws(15)],
    body: flesh(1500, "contaminated"),
    habits: ["predator"],
  }),
  centaur: folk("c", "brown", [4, 22, 3, 7, 15], {
    attacks: [hits(10)],
    ranged: [shoots("physical", 8)],
    body: flesh(1500, "clean"),
    habits: ["skirmisher"],
  }),
  "centaur-warrior": folk("c", "yellow", [9, 50, 4, 8, 15], {
    attacks: [hits(16)],
    ranged: [shoots("physical", 14)],
    body: flesh(1500, "clean"),
    habits: ["skirmisher"],
    intelligence: "high",
    genus: "centaur",
  }),
  human: folk("@", "lightgrey", [5, 28, 2, 12, 10], {
    attacks: [hits(10)],
    body: flesh(550, "contaminated"),
    habits: ["coward"],
  }),
  wizard: folk("@", "magenta", [10, 40, 0, 13, 10], {
    attacks: [hits(6)],
    ranged: [shoots("lightning", 15), shoots("dispel", 20)],
    body: flesh(550, "contaminated"),
    intelligence: "high",
    genus: "human",
  }),
  elf: folk("e", "red", [7, 32, 2, 14, 10], {
    attacks: [hits(10)],
    ranged: [shoots("physical", 10)],
    body: flesh(450, "contaminated"),
    habits: ["skirmisher"],
    intelligence: "high",
  }),
  "deep-elf-soldier": folk("e", "red", [3, 14, 0, 12, 10], {
    attacks: [hits(6)],
    ranged: [shoots("cold", 8)],
    body: flesh(450, "contaminated"),
    intelligence: "high",
    genus: "elf",
  }),
  "deep-elf-fighter": folk("e", "lightred", [6, 27, 0, 13, 10], {
    attacks: [hits(9)],
    ranged: [shoots("fire", 10)],
    body: flesh(450, "contaminated"),
    intelligence: "high",
    genus: "elf",
  }),
  "deep-elf-mage": folk("e", "magenta", [4, 18, 0, 13, 10], {
    attacks: [hits(5)],
    ranged: [shoots("negative", 11), shoots("dispel", 14)],
    body: flesh(450, "contaminated"),
    intelligence: "high",
    genus: "elf",
  }),
  naga: folk("N", "green", [5, 28, 6, 10, 8], {
    attacks: [hits(17)],
    ranged: [shoots("poison", 7)],
    body: flesh(750, "poisonous"),
  }),
  "guardian-naga": folk("N", "lightgreen", [8, 44, 6, 14, 15], {
    attacks: [hits(26)],
    body: flesh(350, "mutagenic"),
    intelligence: "high",
    genus: "naga",
  }),
  draconian: folk("d", "brown", [7, 56, 9, 10, 10], {
    attacks: [hits(15)],
    ranged: [shoots("fire", 14)],
    body: flesh(900, "contaminated"),
    intelligence: "high",
  }),
  "hill-giant": folk("C", "lightred", [11, 61, 3, 4, 10], {
    attacks: [hits(30)],
    ranged: [shoots("physical", 18)],
    body: flesh(1600, "contaminated"),
  }),

  "granary-guard": folk("@", "cyan", [7, 36, 5, 9, 10], {
    attacks: [hits(16)],
    body: flesh(550, "contaminated"),
    habits: ["guard"],
    genus: "human",
  }),
  warden: folk("@", "lightblue", [9, 46, 6, 9, 10], {
    attacks: [hits(18, "anchor")],
    body: flesh(550, "contaminated"),
    habits: ["guard"],
    genus: "human",
  }),
};

/** Scales and slime. The figures are level, HP, armour, evasion and speed. */
import { bites, family, flesh, hits, shoots } from "./kind.js";

const reptile = family({ intelligence: "insect", holiness: "natural" });

export const REPTILES = {
  "small-snake": reptile("S", "green", [1, 4, 0, 11, 12], {
    attacks: [bites(2, "poison")],
    body: flesh(100, "clean"),
    genus: "snake",
  }),
  snake: reptile("S", "lightgreen", [2, 11, 1, 15, 13], {
    attacks: [bites(5, "poison")],
    body: flesh(200, "clean"),
    habits: ["predator"],
  }),
  "giant-newt": reptile("l", "green", [1, 2, 0, 15, 10], {
    attacks: [bites(3)],
    body: flesh(150, "clean"),
    genus: "giant-lizard",
  }),
  "giant-gecko": reptile("l", "yellow", [1, 6, 1, 14, 12], {
    attacks: [bites(5)],
    body: flesh(250, "clean"),
    habits: ["predator"],
    genus: "giant-lizard",
  }),
  "giant-iguana": reptile("l", "blue", [3, 17, 5, 9, 10], {
    attacks: [bites(15)],
    body: flesh(400, "clean"),
    habits: ["predator"],
    genus: "giant-lizard",
  }),
  "giant-frog": reptile("F", "green", [4, 22, 0, 12, 15], {
    attacks: [hits(9)],
    body: flesh(500, "clean"),
    habits: ["predator"],
    intelligence: "animal",
  }),

  "shock-serpent": reptile("S", "lightblue", [6, 28, 2, 12, 13], {
    attacks: [bites(12, "lightning")],
    retaliates: shoots("lightning", 6),
    body: flesh(400, "clean"),
    genus: "snake",
  }),
  bullfrog: reptile("F", "lightgreen", [2, 10, 0, 10, 12], {
    attacks: [bites(4)],
    body: flesh(300, "clean"),
    habits: ["grazer"],
    wind: 12,
  }),
  "mud-eel": reptile("S", "brown", [5, 24, 1, 12, 12], { attacks: [bites(11, "slow")] }),
};

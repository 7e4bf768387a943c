/** Things that magic made. The figures are level, HP, armour, evasion and speed. */
import { family, flesh, hits, pulp, shoots } from "./kind.js";

const oddity = family({ intelligence: "animal", holiness: "natural" });

export const ODDITIES = {
  "eye-of-draining": oddity("G", "lightgrey", [7, 39, 3, 1, 5], {
    attacks: [],
    ranged: [shoots("negative", 6)],
    body: pulp(400, "mutagenic"),
    intelligence: "plant",
    genus: "giant-eyeball",
    flies: true,
  }),
  "ugly-thing": oddity("u", "brown", [8, 44, 3, 10, 10], {
    attacks: [hits(12)],
    body: flesh(600, "contaminated"),
  }),
  "very-ugly-thing": oddity("u", "red", [12, 66, 4, 8, 8], {
    attacks: [hits(17)],
    body: flesh(750, "mutagenic"),
    genus: "ugly-thing",
  }),
  shapeshifter: oddity("@", "lightred", [7, 39, 0, 10, 10], {
    attacks: [hits(5)],
    body: pulp(600, "mutagenic"),
    intelligence: "high",
  }),
  jelly: oddity("J", "lightred", [3, 23, 0, 2, 9], {
    attacks: [hits(8, "acid")],
    habits: ["scavenger"],
    intelligence: "plant",
  }),
  "ice-beast": oddity("I", "lightcyan", [5, 27, 4, 9, 10], {
    attacks: [hits(9, "cold")],
    habits: ["predator"],
  }),
};

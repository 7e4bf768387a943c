/** Worms, bugs and the Hive. The figures are level, HP, armour, evasion and speed. */
import { bites, family, pulp, stings } from "./kind.js";

const bug = family({ intelligence: "insect", holiness: "natural" });

export const VERMIN = {
  worm: bug("w", "lightred", [5, 28, 1, 5, 6], {
    attacks: [bites(12)],
    body: pulp(350, "clean"),
    habits: ["scavenger"],
    intelligence: "plant",
  }),
  "giant-cockroach": bug("a", "brown", [1, 5, 3, 10, 12], {
    attacks: [bites(2)],
    body: pulp(250, "contaminated"),
    habits: ["scavenger"],
  }),
  "giant-mite": bug("s", "lightred", [2, 11, 1, 7, 10], {
    attacks: [bites(5, "poison")],
    body: pulp(350, "poisonous"),
  }),
  "giant-ant": bug("a", "red", [3, 17, 4, 10, 12], {
    attacks: [bites(8, "poison")],
    body: pulp(700, "clean"),
    habits: ["scavenger"],
  }),
  "giant-beetle": bug("B", "blue", [5, 50, 10, 3, 5], {
    attacks: [bites(20)],
    body: pulp(1000, "poisonous"),
  }),
  scorpion: bug("s", "lightgrey", [3, 17, 5, 10, 10], {
    attacks: [stings(10, "poison")],
    body: pulp(500, "poisonous"),
  }),
  "killer-bee": bug("k", "yellow", [5, 19, 2, 18, 20], {
    attacks: [stings(12, "poison")],
    body: pulp(150, "poisonous"),
    habits: ["swarm"],
    flies: true,
  }),
  "killer-bee-larva": bug("w", "yellow", [1, 6, 1, 5, 5], {
    attacks: [bites(3)],
    body: pulp(150, "poisonous"),
    intelligence: "plant",
    genus: "killer-bee",
  }),
  "queen-bee": bug("Q", "yellow", [14, 135, 10, 10, 10], {
    attacks: [stings(32, "poison")],
    body: pulp(200, "poisonous"),
    habits: ["swarm"],
    genus: "killer-bee",
    flies: true,
  }),
  "yellow-wasp": bug("y", "yellow", [4, 22, 5, 14, 15], {
    attacks: [stings(13, "slow")],
    body: pulp(220, "poisonous"),
    intelligence: "plant",
    flies: true,
  }),

  "soldier-bee": bug("k", "lightred", [8, 32, 4, 10, 12], {
    attacks: [bites(16, "acid")],
    habits: ["swarm"],
    genus: "killer-bee",
    flies: true,
  }),
  "honey-aphid": bug("a", "lightgreen", [3, 18, 3, 6, 10], {
    attacks: [bites(8)],
    body: pulp(300, "clean"),
    habits: ["grazer"],
    wind: 20,
  }),
};

/** Demons, and one angel. The figures are level, HP, armour, evasion and speed. */
import { claws, family, hits, shoots } from "./kind.js";

const spirit = family({ intelligence: "high", holiness: "demonic" });

export const SPIRITS = {
  imp: spirit("5", "red", [3, 14, 3, 14, 10], { attacks: [hits(4)], habits: ["blinker"], flies: true }),
  "white-imp": spirit("5", "white", [2, 11, 3, 11, 10], {
    attacks: [hits(4, "cold")],
    ranged: [shoots("cold", 6)],
    intelligence: "normal",
    genus: "imp",
    flies: true,
  }),
  tormentor: spirit("3", "yellow", [7, 34, 6, 11, 12], {
    attacks: [claws(9)],
    ranged: [shoots("torment", 0)],
  }),
  "fire-demon": spirit("2", "lightred", [9, 50, 7, 11, 12], { attacks: [claws(16, "fire")] }),
  reaper: spirit("1", "lightgrey", [12, 66, 8, 10, 10], { attacks: [hits(30)] }),
  angel: spirit("A", "white", [10, 58, 9, 12, 12], {
    attacks: [hits(22, "holy")],
    holiness: "holy",
    flies: true,
  }),
};

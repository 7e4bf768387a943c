/** What `routine` does with the food at hand. It is a baseline for the balance, so these choices must not get worse. */
import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/roster.js";
import { KNIFE, chunk, corpse, play } from "../engine/support.js";

const SATIATIONS = [6000, 2500, 1400, 900, 400];

const LARDERS = {
  ration: [{ item: "bread-ration" }],
  "ration and fruit": [{ item: "bread-ration" }, { item: "apple" }],
  "clean chunk and ration": [chunk("rat"), { item: "meat-ration" }],
  "contaminated chunk and sausage": [chunk("orc"), { item: "sausage" }],
  "old chunk and fresh": [chunk("rat", { age: 185 }), chunk("yak")],
  "rotten chunk": [chunk("rat", { age: 250 })],
  "poisonous chunk": [chunk("kobold")],
  blood: [{ item: "potion-of-blood" }],
};

/** What it eats, or else what it does about food, or "-" for nothing. */
function choice(setup) {
  const { view } = play(setup);
  const { type, item: handle } = BOTS.routine("1")(view);
  const item = view.pack.find(({ id }) => id === handle);
  if (type === "eat") return item.of ?? item.item;
  return ["quaff", "butcher", "drain", "bottle"].includes(type) ? type : "-";
}

test.each([
  ["human", "ration", "- - - bread-ration bread-ration"],
  ["human", "ration and fruit", "- - - apple apple"],
  ["human", "clean chunk and ration", "- rat rat rat rat"],
  ["human", "contaminated chunk and sausage", "- orc orc orc orc"],
  ["human", "old chunk and fresh", "- rat rat rat rat"],
  ["human", "rotten chunk", "- - - - -"],
  ["human", "poisonous chunk", "- - - - -"],
  ["human", "blood", "- - - quaff quaff"],
  ["troll", "clean chunk and ration", "rat rat rat rat rat"],
  ["troll", "rotten chunk", "rat rat rat rat rat"],
  ["troll", "ration and fruit", "- - - apple apple"],
  ["ghoul", "old chunk and fresh", "- rat rat rat rat"],
  ["ghoul", "poisonous chunk", "- kobold kobold kobold kobold"],
  ["spriggan", "ration and fruit", "- - - apple apple"],
  ["spriggan", "blood", "- - - - quaff"],
])("a %s with %s", (species, larder, choices) => {
  const pack = [KNIFE, ...LARDERS[larder]];
  expect(SATIATIONS.map((satiation) => choice({ player: { species, satiation }, pack })).join(" ")).toBe(
    choices,
  );
});

test.each([
  ["human", "- butcher butcher butcher"],
  ["troll", "butcher butcher butcher butcher"],
  ["spriggan", "- - - -"],
  ["vampire", "drain drain drain drain"],
])("a %s over a corpse", (species, choices) => {
  const setups = SATIATIONS.slice(0, -1).map((satiation) => ({
    player: { species, satiation },
    pack: [KNIFE],
    floor: [corpse("yak")],
  }));
  expect(setups.map(choice).join(" ")).toBe(choices);
});

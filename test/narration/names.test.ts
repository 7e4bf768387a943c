import { describe, expect, test } from "vitest";
import { quoted } from "../../src/base/text.js";
import { counted, listed, plural, withArticle } from "../../src/narration/grammar.js";
import { decayNote, itemLine, itemName, kindName } from "../../src/narration/item-names.js";
import {
  featureName,
  godName,
  hungerStateName,
  outcomeName,
  placeName,
  titleOf,
} from "../../src/narration/names.js";
import { percent, span } from "../../src/narration/numbers.js";

const chunk = { id: 1, item: "chunk", class: "chunk", count: 1, mass: 100, of: "orc", meat: "contaminated" };

describe("grammar", () => {
  test.each([
    ["slice of pizza", "slices of pizza"],
    ["royal jelly", "royal jellies"],
    ["knife", "knives"],
    ["staff of energy", "staves of energy"],
    ["sheep", "sheep"],
    ["deep elf", "deep elves"],
    ["potion of coagulated blood", "potions of coagulated blood"],
  ])("the plural of %s is %s", (one, many) => expect(plural(one)).toBe(many));

  test("articles, counts and lists agree with what they join", () => {
    expect([withArticle("orc"), withArticle("rat")]).toEqual(["an orc", "a rat"]);
    expect([0, 1, 2].map((count) => counted(count, "turn"))).toEqual(["0 turns", "1 turn", "2 turns"]);
    expect([listed(["a"]), listed(["a", "b"]), listed(["a", "b", "c"], "or")]).toEqual([
      "a",
      "a and b",
      "a, b or c",
    ]);
  });

  test("quoted text is short, and holds nothing that a terminal would obey", () => {
    expect(quoted("\u001b[31m\u009b\u202ered")).toBe('"[31mred"');
    expect(quoted("x".repeat(5000)).length).toBeLessThan(70);
  });
});

describe("numbers", () => {
  test.each([
    [[2, 3], "67%"],
    [[14, 15], "93%"],
    [[44, 45], "98%"],
    [[1, 1], "100%"],
    [[0, 1], "0%"],
    [[8999, 9000], "99%"],
    [[1, 9000], "1%"],
  ])("odds of %j read %s, and a risk is never rounded away", (odds, shown) =>
    expect(percent(odds)).toBe(shown),
  );

  test("a range with one value is that value", () => {
    expect([span([51, 100]), span([1, 1])]).toEqual(["51-100", "1"]);
  });
});

describe("names", () => {
  test("titles keep small words small and apostrophes in place", () => {
    expect(["hill-orc", "sublimation-of-blood", "the-shining-one", "trogs-hand"].map(titleOf)).toEqual([
      "Hill Orc",
      "Sublimation of Blood",
      "The Shining One",
      "Trog's Hand",
    ]);
    expect(godName("the-shining-one")).toBe("the Shining One");
  });

  test("a vampire has its own names for the hunger states", () => {
    const states = ["starving", "near-starving", "very-hungry", "hungry", "engorged"];
    expect(states.map((state) => hungerStateName(state, true))).toEqual([
      "Bloodless",
      "Near Bloodless",
      "Very Thirsty",
      "Thirsty",
      "Alive",
    ]);
  });

  test("places, features and endings read as English", () => {
    expect(["hive-2", "temple"].map(placeName)).toEqual(["level 2 of the Hive", "the Temple"]);
    expect(["altar-of-zin", "herb-bush", "lava"].map(featureName)).toEqual([
      "an altar of Zin",
      "a herb bush",
      "lava",
    ]);
    expect(outcomeName("dead", "ogre")).toBe("killed by an ogre");
    expect(outcomeName("dead", "starvation")).toBe("starved to death");
  });
});

describe("item names", () => {
  test("a chunk's kind is always written", () => {
    expect(itemName({ ...chunk, count: 2 })).toBe("2 contaminated orc chunks");
    expect(itemName({ ...chunk, of: "rat", meat: "clean" })).toBe("a clean rat chunk");
    expect(itemName({ ...chunk, meat: "rotten", rotten: true })).toBe("a rotten orc chunk");
    expect(itemName({ ...chunk, of: "kobold", meat: "poisonous", rotten: true })).toBe(
      "a rotten poisonous kobold chunk",
    );
  });

  test("an untried potion goes by its looks", () => {
    const potion = { id: 1, item: null, class: "potion", looks: "oily-potion", count: 1, mass: 40 };
    expect(itemName(potion)).toBe("an oily potion");
  });

  test("artefacts are definite, and what English does not count gets a measure", () => {
    expect([kindName("vampires-tooth"), kindName("gloves"), kindName("gold", 30)]).toEqual([
      "the Vampire's Tooth",
      "a pair of gloves",
      "30 gold pieces",
    ]);
  });

  test("a list shows curses, use, prices and time left", () => {
    const club = { id: 1, item: "club", class: "weapon", count: 1, mass: 50, cursed: true, equipped: true };
    expect(itemLine(club)).toBe("a cursed club (wielded)");
    expect(itemLine({ id: 1, item: "pear", class: "food", count: 2, mass: 20, price: 40 })).toBe(
      "2 pears (40 gold each)",
    );
    expect(decayNote({ ...chunk, decaysIn: 41 })).toBe("rots in 41");
    expect(decayNote({ ...chunk, rotten: true, decaysIn: 41 })).toBe("gone in 41");
  });
});

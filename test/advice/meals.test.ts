import { describe, expect, test } from "vitest";
import { KNIFE, RATION, bestOf, chunk, corpse, mistakeOf, warningOf } from "./support.js";

const human = (satiation, more = {}) => ({ satiation, ...more });
const as = (species, satiation, more = {}) => ({ species, satiation, ...more });
const orcAt = (dx) => [{ monster: "orc", at: [dx, 0] }] as const;

describe("the best move", () => {
  // prettier-ignore
  test.each([
    ["meat at Hungry", { player: human(2600), pack: [chunk("rat"), RATION] }, "eat chunk:rat"],
    ["no meat above Hungry", { player: human(2601), pack: [chunk("rat"), RATION] }, "wait"],
    ["a brown chunk before the last ration", { player: human(900), pack: [RATION, chunk("orc")] }, "eat chunk:orc"],
    ["a clean chunk before a brown one", { player: human(2000), pack: [chunk("orc"), chunk("rat")] }, "eat chunk:rat"],
    ["the older of two chunks", { player: human(2000), pack: [chunk("yak"), chunk("rat", 150)] }, "eat chunk:rat"],
    ["no rotten meat for a human", { player: human(1200), pack: [chunk("rat", 200)] }, "wait"],
    ["rotten meat for a hill orc", { player: as("hill-orc", 2000), pack: [chunk("rat", 200)] }, "eat chunk:rat"],
    ["no poison, even to faint", { player: human(300), pack: [chunk("kobold")] }, "wait"],
    ["poisonous meat for a naga", { player: as("naga", 2000), pack: [chunk("kobold")] }, "eat chunk:kobold"],
    ["a ration kept while Near Starving", { player: human(1400), pack: [RATION] }, "wait"],
    ["a ration on the edge of Starving", { player: human(1005), pack: [RATION] }, "eat bread-ration"],
    ["a snack before a ration", { player: human(900), pack: [RATION, { item: "apple" }] }, "eat apple"],
    ["a corpse that will be wanted in time", { player: human(3100), pack: [KNIFE], floor: [corpse("yak")] }, "butcher corpse:yak"],
    ["a corpse that will rot first", { player: human(3300), pack: [KNIFE], floor: [corpse("yak")] }, "wait"],
    ["a corpse with no blade", { player: human(2000), floor: [corpse("yak")] }, "wait"],
    ["no more meat than can be eaten", { player: human(3000), pack: [KNIFE, chunk("rat")], floor: [corpse("yak")] }, "wait"],
    ["a troll at Full", { player: as("troll", 8000), pack: [chunk("orc")] }, "eat chunk:orc"],
    ["a spriggan with meat", { player: as("spriggan", 900), pack: [chunk("rat"), { item: "pear" }] }, "eat pear"],
    ["a mummy", { player: { species: "mummy" }, pack: [RATION] }, "wait"],
    ["a ghoul waits for the rot", { player: as("ghoul", 5000, { rot: 3 }), pack: [chunk("rat", 100)] }, "wait"],
    ["a ghoul eats what has rotted", { player: as("ghoul", 5000, { rot: 3 }), pack: [chunk("rat", 200)] }, "eat chunk:rat"],
    ["a Hungry ghoul does not wait", { player: as("ghoul", 2500), pack: [chunk("rat", 100)] }, "eat chunk:rat"],
    ["a vampire drains", { player: as("vampire", 2000, { level: 6 }), floor: [corpse("yak")] }, "drain corpse:yak"],
    ["a sated vampire bottles", { player: as("vampire", 6000, { level: 6 }), floor: [corpse("yak")] }, "bottle corpse:yak"],
    ["a young vampire cannot", { player: as("vampire", 6000, { level: 5 }), floor: [corpse("yak")] }, "drain corpse:yak"],
    ["an unhurt vampire keeps its potion", { player: as("vampire", 701), pack: [{ item: "potion-of-blood" }] }, "wait"],
    ["a hurt one drinks it", { player: as("vampire", 701, { hp: 5 }), pack: [{ item: "potion-of-blood" }] }, "quaff potion-of-blood"],
    ["no meal with an enemy near", { player: human(2000), pack: [chunk("rat")], monsters: orcAt(2) }, "wait"],
    ["a quick snack if Starving", { player: human(800), pack: [RATION, chunk("rat"), { item: "sausage" }], monsters: orcAt(2) }, "eat sausage"],
    ["Zin's meal before the pack", { player: human(1000, { god: "zin", piety: 50 }), pack: [RATION] }, "pray"],
    ["waiting for Zin's meal", { player: human(1005, { god: "zin", piety: 50 }), pack: [RATION] }, "wait"],
    ["no souled meat under Zin", { player: human(2000, { god: "zin", piety: 50 }), pack: [chunk("orc")] }, "wait"],
    ["forbidden meat before a faint", { player: human(550, { god: "elyvilon", piety: 50 }), pack: [chunk("human")] }, "eat chunk:human"],
    ["a herb bush", { feature: "herb-bush" }, "harvest"],
    ["no herbs for a kobold", { player: { species: "kobold" }, feature: "herb-bush" }, "wait"],
    ["the most food for the gold", { player: { gold: 100 }, floor: [{ item: "apple", price: 20 }, { item: "sausage", price: 20 }] }, "buy sausage"],
    ["dead weight", { pack: [{ item: "plate-armour" }, { item: "chain-mail" }, { item: "bread-ration", count: 3 }] }, "drop plate-armour"],
    ["a burden of good food", { pack: [{ item: "bread-ration", count: 44 }] }, "wait"],
  ])("%s", (_, setup, best) => {
    expect(bestOf(setup)).toBe(best);
  });
});

describe("mistakes", () => {
  test("overate is what passes 12000, or a ghoul's 6999", () => {
    const eatingBread = (satiation) =>
      mistakeOf({ player: human(satiation), pack: [RATION] }, "eat", "bread-ration");
    expect(eatingBread(10000)).toMatchObject({ kind: "overate", cost: 2400 });
    expect(eatingBread(7600)).toBeNull();
    const ghoul = { player: as("ghoul", 6900), pack: [chunk("rat")] };
    expect(mistakeOf(ghoul, "eat", "chunk")).toMatchObject({ kind: "overate", cost: 901 });
  });

  test("ration-before-chunk needs meat that would have been eaten", () => {
    const eatingBread = (meat) =>
      mistakeOf({ player: human(2400), pack: [RATION, meat] }, "eat", "bread-ration");
    expect(eatingBread(chunk("rat")).kind).toBe("ration-before-chunk");
    expect(eatingBread(chunk("rat")).cost).toBeGreaterThan(950);
    expect(eatingBread(chunk("kobold"))).toBeNull();
    expect(eatingBread(chunk("rat", 250))).toBeNull();
  });

  test("a gamble is needless only beside something better", () => {
    const eatingOrc = (pack) => mistakeOf({ player: human(2500), pack }, "eat", "chunk", "orc");
    expect(eatingOrc([chunk("orc"), chunk("rat")]).kind).toBe("needless-gamble");
    expect(eatingOrc([chunk("orc", 200)]).kind).toBe("needless-gamble");
    expect(eatingOrc([chunk("orc"), RATION])).toBeNull();
  });

  test("food that should be kept is asked about whatever its size, but not at Near Starving", () => {
    const jerky = { player: human(2500), pack: [{ item: "beef-jerky" }], monsters: orcAt(5) };
    expect(warningOf(jerky, "eat", "beef-jerky")).toMatch(/^Keep the .*jerky.* all the same\?$/);
    expect(warningOf({ player: human(1400), pack: [RATION] }, "eat", "bread-ration")).toBeNull();
  });

  test("a rage needs a reserve", () => {
    const raging = (satiation, pack = []) =>
      mistakeOf({ player: { satiation, god: "trog", piety: 50 }, pack }, "ability berserk");
    expect(raging(6000)).toBeNull();
    expect(raging(2700).kind).toBe("unaffordable-rage");
    expect(raging(2700, [RATION])).toBeNull();
  });
});

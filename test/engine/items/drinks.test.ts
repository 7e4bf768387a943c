import { describe, expect, test } from "vitest";
import { POTION_IDS } from "../../../src/content/potions.js";
import { AT, carryOn, expectChance, play, trials, using } from "../support.js";

const quaff = (item, player = {}) => play({ player, pack: [{ item }] }, `quaff ${item}`);

describe("potions as food", () => {
  test("any potion gives 40, water 20 more and porridge 6000 more", () => {
    const plain = POTION_IDS.filter((id) => !/blood|water|porridge/.test(id));
    for (const item of plain) expect(quaff(item).ledger.potion, item).toBe(40);
    expect(quaff("potion-of-water").ledger.potion).toBe(60);
    for (const species of ["human", "kobold", "spriggan"]) {
      expect(quaff("potion-of-porridge", { species, satiation: AT.hungry })).toMatchObject({
        turn: 1,
        ledger: { potion: 6040 },
      });
    }
  });

  test.each([
    [{}, [], 3 / 4],
    [{ mutations: { herbivorous: 1 } }, [], 1 / 2],
    [{ mutations: { herbivorous: 2 } }, [], 1 / 4],
    [{ species: "spriggan" }, [using("amulet-of-the-gourmand")], 0],
    [{ mutations: { herbivorous: 2 } }, [using("amulet-of-the-gourmand")], 1],
    [{ mutations: { carnivorous: 1 } }, [], 1],
    [{ species: "troll" }, [], 1],
  ])("blood gives 200 more or sickens, by diet (%#)", (player, gear, chance) => {
    const drinks = Array.from({ length: 300 }, (_, trial) => {
      const item = trial % 2 === 0 ? "potion-of-blood" : "potion-of-coagulated-blood";
      return play({ seed: `${trial}`, player, pack: [{ item }, ...gear] }, `quaff ${item}`);
    });
    expectChance(drinks, ({ ledger, statuses }) => ledger.potion === 240 && !statuses.sick, chance);
    expectChance(drinks, ({ ledger, statuses }) => ledger.potion === 40 && statuses.sick > 0, 1 - chance);
  });
});

describe("the looks of potions", () => {
  const looksOn = (seed) =>
    Object.fromEntries(
      play({ seed, pack: POTION_IDS.map((item) => ({ item })) }).pack.map(({ item, looks }) => [item, looks]),
    );

  test("looks vary by seed, but blood is red and porridge gluggy", () => {
    const deals = ["a", "b", "c", "d", "e"].map(looksOn);
    expect(new Set(deals.map((looks) => looks["potion-of-haste"])).size).toBeGreaterThan(1);
    for (const looks of deals) {
      expect(new Set(Object.values(looks)).size).toBe(POTION_IDS.length);
      expect(looks).toMatchObject({
        "potion-of-blood": "red-potion",
        "potion-of-porridge": expect.stringContaining("gluggy"),
      });
    }
  });

  test("vampires know blood from the start", () => {
    const known = (species) =>
      play({ player: { species } })
        .view.sheet()
        .identified.map(({ item }) => item);
    expect([known("human"), known("vampire")]).toEqual([
      [],
      ["potion-of-blood", "potion-of-coagulated-blood"],
    ]);
  });

  test("a found potion answers only to its looks, until it is tried", () => {
    const name = "potion-of-curing";
    const { game, floor } = play({ floor: [{ item: name, untried: true }] });
    const [item] = floor;
    expect(carryOn(game, `quaff ${name}`).refusal).toBe("no-such-item");
    expect(carryOn(game, `quaff ${item.looks}`).all("identified")).toMatchObject([{ item: name }]);
  });
});

describe("fountains", () => {
  const drink = (count, feature, player = {}) => trials(count, { feature, player }, "drink");
  const draught = (run) => run.all("drank")[0].potion;

  test("a water fountain gives nothing", () => {
    expect(drink(1, "water-fountain")[0]).toMatchObject({ turn: 1, satiation: 5997 });
    expect(play({ feature: "dry-fountain" }, "drink").refusal).toBe("no-fountain");
  });

  test("a blood fountain gives exactly what the potion gives", () => {
    expect(
      ["troll", "vampire"].map((species) => drink(1, "blood-fountain", { species })[0].ledger.potion),
    ).toEqual([240, 1000]);
    expectChance(drink(300, "blood-fountain"), ({ ledger }) => ledger.potion === 240, 3 / 4);
  });

  test("a sparkling fountain gives water half the time, and feeds only as water, blood or porridge", () => {
    const sips = drink(1200, "sparkling-fountain", { species: "troll", satiation: AT.satiated });
    const feeding = {
      "potion-of-water": 60,
      "potion-of-blood": 240,
      "potion-of-coagulated-blood": 240,
      "potion-of-porridge": 6040,
    };
    expectChance(sips, (run) => draught(run) === "potion-of-water", 1 / 2);
    expectChance(sips, (run) => run.ledger.potion === feeding[draught(run)], 1);
    expect(sips.map(draught)).toEqual(expect.arrayContaining(Object.keys(feeding)));
    expect(sips.find((run) => draught(run) === "potion-of-haste").statuses).toHaveProperty("haste");
  });

  test.each([
    ["water-fountain", 1 / 20],
    ["sparkling-fountain", 1 / 10],
    ["blood-fountain", 1 / 3],
  ])("a drink may dry a fountain: %s", (feature, chance) => {
    expectChance(drink(800, feature), ({ view }) => view.feature === "dry-fountain", chance);
  });
});

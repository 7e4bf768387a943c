import { describe, expect, test } from "vitest";
import { AT, carryOn, chunk, play, using } from "../support.js";

describe("satiation", () => {
  test("a game starts at 6000", () => {
    expect(play({}).satiation).toBe(6000);
    expect(play({ dungeon: true, player: { species: "troll", background: "fighter" } }).satiation).toBe(6000);
  });

  test.each([
    ["starving", 100, 1000],
    ["near-starving", 1001, 1533],
    ["very-hungry", 1534, 2066],
    ["hungry", 2067, 2600],
    ["satiated", 2601, 7000],
    ["full", 7001, 9000],
    ["very-full", 9001, 11000],
    ["engorged", 11001, 12000],
  ])("each state has its limits: %s is %i to %i", (state, ...limits) => {
    expect(limits.map((satiation) => play({ player: { satiation } }).hungerState)).toEqual([state, state]);
  });

  test("whatever passes 12000 is lost", () => {
    const fed = play({ player: { satiation: 11000 }, pack: [{ item: "honeycomb" }] }, "eat honeycomb");
    expect(fed.ledger).toEqual({ food: 2000, limit: -1000, metabolism: -3 });
    expect(fed.satiation).toBe(11997);
  });

  test("a ghoul cannot pass 6999", () => {
    const fed = play({ player: { species: "ghoul", satiation: 6500 }, pack: [chunk("rat")] }, "eat chunk");
    expect([fed.satiation, fed.ledger.limit]).toEqual([6999 - 2 * 3, -501]);
  });

  test("a vampire never falls under 701", () => {
    const dry = play({ player: { species: "vampire", satiation: 703 } }, "wait 500");
    expect([dry.satiation, dry.outcome]).toEqual([701, "playing"]);
  });

  test("a mummy stays at 6000, and neither eats nor drinks", () => {
    const pack = [using("ring-of-hunger"), { item: "apple" }, { item: "potion-of-water" }];
    const mummy = { player: { species: "mummy" }, pack, feature: "blood-fountain" };
    expect(play(mummy, "wait 100")).toMatchObject({ satiation: 6000, hungerRate: 0 });
    const refusals = ["eat apple", "quaff potion-of-water", "drink"].map(
      (command) => play(mummy, command).refusal,
    );
    expect(refusals).toEqual(["cannot-eat", "cannot-drink", "cannot-drink"]);
  });
});

describe("the hunger rate", () => {
  /** Both what the player is shown and what a turn really takes. */
  function expectRate(setup, rate) {
    expect(play(setup).hungerRate).toBe(rate);
    expect(play(setup, "wait").ledger.metabolism).toBe(-rate);
  }

  test.each([
    ["human", 3],
    ["halfling", 2],
    ["spriggan", 1],
    ["centaur", 5],
    ["ogre", 4],
    ["troll", 9],
    ["hill-orc", 3],
    ["kobold", 3],
    ["ghoul", 3],
    ["high-elf", 3],
    ["naga", 3],
    ["kenku", 3],
    ["draconian", 3],
    ["demonspawn", 3],
  ])("each species has its rate: %s burns %i", (species, rate) => expectRate({ player: { species } }, rate));

  test.each([
    ["regenerating", 4],
    ["invisible", 5],
    ["haste", 5],
    ["berserk", 0],
    ["slow", 0],
  ])("enchantments add to it: %s adds %i", (status, added) => {
    expectRate({ player: { statuses: { [status]: 10 } } }, 3 + added);
  });

  test("a status of N turns is charged for on N turns", () => {
    const hasted = { player: { statuses: { haste: 10 } } };
    expect(play(hasted, "wait 9").statuses).toEqual({ haste: 1 });
    expect(play(hasted, "wait 20").ledger.metabolism).toBe(-(20 * 3 + 10 * 5));
  });

  test.each([
    ["fast-metabolism", 1, 1],
    ["fast-metabolism", 2, 2],
    ["fast-metabolism", 3, 3],
    ["slow-metabolism", 1, -1],
    ["slow-metabolism", 2, -1],
    ["slow-metabolism", 3, -2],
  ])("metabolism mutations add to it: %s %i adds %i", (mutation, level, added) => {
    expectRate({ player: { mutations: { [mutation]: level } } }, 3 + added);
  });

  test("an innate metabolism is counted once", () => {
    expectRate({ player: { species: "ogre", mutations: { "fast-metabolism": 3 } } }, 6);
    expectRate({ player: { species: "troll", mutations: { "fast-metabolism": 3 } } }, 9);
  });

  test.each([
    ["ring-of-regeneration", "human", 3 + 2],
    ["ring-of-hunger", "human", 3 + 4],
    ["ring-of-sustenance", "human", 3 - 2],
    ["sword-of-vampiricism", "human", 3 + 6],
    ["sword-of-vampiricism", "vampire", 3 + 1],
    ["vampires-tooth", "human", 3 + 9],
    ["vampires-tooth", "vampire", 3 + 2],
    ["troll-leather-armour", "human", 3 + 1],
    ["troll-leather-armour", "troll", 9],
    ["gluttons-cleaver", "human", 3 + 1],
    ["cloak-of-the-hare", "human", 3 + 1],
  ])("gear in use adds to it: %s on a %s makes %i", (item, species, rate) => {
    expectRate({ player: { species }, pack: [using(item)] }, rate);
  });

  test("each ring and each artefact counts, but not from the pack", () => {
    expectRate({ pack: [using("ring-of-hunger"), using("ring-of-hunger")] }, 11);
    expectRate({ pack: [using("gluttons-cleaver"), using("cloak-of-the-hare")] }, 5);
    expectRate({ pack: [{ item: "ring-of-hunger" }, { item: "vampires-tooth" }] }, 3);
  });

  // At Strength 13 the capacity is 4800, whose 5/6 is 4000 and 11/12 is 4400. A sultana has a mass of 1.
  test.each([
    [3999, "unburdened", 3],
    [4000, "encumbered", 5],
    [4399, "encumbered", 5],
    [4400, "overloaded", 8],
  ])("burden adds to it: a load of %i is %s", (count, burden, rate) => {
    const laden = { player: { strength: 13 }, pack: [{ item: "sultana", count }] };
    expect(play(laden)).toMatchObject({ capacity: 4800, burden });
    expectRate(laden, rate);
  });

  test("the terms are summed, and only then raised to 1", () => {
    const rings = [using("ring-of-sustenance"), using("ring-of-sustenance")];
    expectRate({ player: { species: "spriggan" }, pack: rings }, 1);
    expectRate({ player: { species: "spriggan", statuses: { haste: 9 } }, pack: rings }, 1 - 4 + 5);
  });

  test("a vampire's sum starts from its state's modifier, and ignores metabolism", () => {
    const ring = [using("ring-of-hunger")];
    expectRate({ player: { species: "vampire", satiation: AT.nearStarving }, pack: ring }, 3 - 3 + 4);
    expectRate(
      { player: { species: "vampire", satiation: AT.engorged, mutations: { "fast-metabolism": 3 } } },
      6,
    );
  });

  test("bat form is a flat 1", () => {
    const player = { species: "vampire", satiation: AT.hungry, statuses: { "bat-form": 50, haste: 50 } };
    expectRate({ player, pack: [using("ring-of-hunger")] }, 1);
  });

  test("a turn costs the same however fast it was", () => {
    expect(play({ player: { species: "naga" } }, "move e")).toMatchObject({ turn: 1, satiation: 5997 });
  });

  test("the forecast comes true to the turn", () => {
    const { view, game } = play({ player: { satiation: 2412 }, pack: [using("ring-of-regeneration")] });
    expect(view.forecast()).toEqual({
      nextState: "very-hungry",
      nextStateIn: 70,
      faintIn: 383,
      deathIn: 463,
    });
    expect(carryOn(game, "wait 69").hungerState).toBe("hungry");
    expect(carryOn(game, "wait").hungerState).toBe("very-hungry");
    expect(carryOn(game, "wait 1000").turn).toBe(463);
  });
});

/** Paying for boons at the stairs. */
import { describe, expect, test } from "vitest";
import { BACKGROUND_IDS } from "../../../src/content/backgrounds.js";
import { BOONS, GROWTH } from "../../../src/content/boons.js";
import { SPECIES, SPECIES_IDS } from "../../../src/content/species.js";
import { carryOn, play, risksOf, trials } from "../support.js";

const OFFERS = ["scales", "bulk", "hellfire"];
const onStairs = (player = {}, more = {}) => ({ feature: "stairs-down", offers: OFFERS, player, ...more });
const PRICE = GROWTH.firstPrice;

test("each boon costs exactly its price, and more than the one before", () => {
  const { game } = play(onStairs({ satiation: 12000 }));
  const prices = OFFERS.map((boon) => {
    const [{ price }] = game.view().offers();
    expect(carryOn(game, `grow ${boon}`).ledger.growth).toBe(-price);
    return price;
  });
  expect(prices[1]).toBeGreaterThan(prices[0]);
  expect(prices[2]).toBeGreaterThan(prices[1]);
  expect([game.summary().boons, game.view().offers()]).toEqual([OFFERS, []]);
});

test.each([
  ["a boon that is not among the three", onStairs(), "grow horns", "no-offer"],
  ["away from the stairs", { map: ["@>"], offers: OFFERS }, "grow scales", "no-offer"],
  ["a boon that one has", onStairs({ boons: ["scales"] }), "grow scales", "no-offer"],
  ["while Starving", onStairs({ satiation: 1000 }), "grow scales", "starving"],
  ["to under 150", onStairs({ satiation: PRICE + 149 }), "grow scales", "cannot-afford"],
  ["to 150", onStairs({ satiation: PRICE + 150 }), "grow scales", null],
  [
    "a vampire, to under 701",
    onStairs({ species: "vampire", satiation: PRICE + 700 }),
    "grow scales",
    "cannot-afford",
  ],
  ["a vampire, to 701", onStairs({ species: "vampire", satiation: PRICE + 701 }), "grow scales", null],
])("%s", (_, setup, command, refusal) => {
  expect(play(setup, command).refusal).toBe(refusal);
});

test("a payment that leads to fainting is flagged", () => {
  expect(risksOf(onStairs({ satiation: PRICE + 400 }), "grow scales")).toEqual(["cost"]);
});

test("paying makes room for meat", () => {
  const setup = onStairs({ satiation: PRICE + 2000 }, { pack: [{ item: "chunk", of: "rat" }] });
  expect([play(setup, "eat chunk").refusal, play(setup, "grow scales", "eat chunk").refusal]).toEqual([
    "not-hungry",
    null,
  ]);
});

test("the offer shows once the stairs are found, and lapses once they are taken", () => {
  const { game, view } = play({ map: ["@.+.>"], offers: OFFERS });
  expect(view.offers()).toEqual([]);
  expect(carryOn(game, "move e", "move e", "move e", "move e").view.offers()).toHaveLength(3);
  expect(carryOn(game, "descend", "ascend", "grow scales").refusal).toBe("no-offer");
});

test("a mummy takes one boon for nothing, and no more", () => {
  const run = play(onStairs({ species: "mummy" }), "grow scales", "grow bulk");
  expect([run.boons, run.satiation, run.refusal]).toEqual([["scales"], 6000, "no-offer"]);
});

describe("an offer is fitted to the character", () => {
  const offersTo = (player) =>
    trials(12, { feature: "stairs-down", place: "dungeon-6", player }).map(({ view }) =>
      view.offers().map(({ boon }) => BOONS[boon]),
    );

  test.each(SPECIES_IDS)("three kinds, and nothing that a %s has already or cannot use", (species) => {
    const { mutations, feedsOn } = SPECIES[species];
    for (const offer of offersTo({ species })) {
      expect(new Set(offer.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(2);
      expect(offer).toHaveLength(3);
      const changed = offer.flatMap((boon) => Object.keys(boon.mutations ?? {}));
      expect(changed.filter((id) => mutations[id] === 3)).toEqual([]);
      if (feedsOn !== "food") expect(offer.map(({ ability }) => ability)).not.toContain("hellfire");
      if (feedsOn !== "food") expect(changed.filter((id) => /vorous|metabolism/.test(id))).toEqual([]);
    }
  });

  test.each(BACKGROUND_IDS)("a %s is offered boons of the mind only if it casts", (background) => {
    const casts = ["wizard", "necromancer", "transmuter"].includes(background);
    expect(
      offersTo({ background })
        .flat()
        .map(({ suits }) => suits),
    ).not.toContain(casts ? "fighters" : "casters");
  });
});

test("what was passed over on one level is not offered on the next", () => {
  for (const { game, view } of trials(8, { feature: "stairs-down" })) {
    const passedOver = view.offers().map(({ boon }) => boon);
    game.act("descend");
    expect(game.position().offers.filter((boon) => passedOver.includes(boon))).toEqual([]);
  }
});

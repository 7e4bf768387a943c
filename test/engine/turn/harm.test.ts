/** Harm that is certain, or plain to see, is named before the step that brings it. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTION_IDS } from "../../../src/engine/map/grid.js";
import { carryOn, play, risksOf } from "../support.js";

const LAVA = ["#####", "#@^.#", "#####"];
const risksIn = (game, command) =>
  game
    .view()
    .check(command)
    .risks.map(({ risk }) => risk);

test("a meal that outlasts flight over lava is flagged, and the step to the bank is not", () => {
  const player = { satiation: 900, statuses: { flying: 2 } };
  const { game } = play({ map: LAVA, player, pack: [{ item: "bread-ration" }] }, "move e");
  expect([risksIn(game, "eat bread-ration"), risksIn(game, "move e")]).toEqual([["sinking"], []]);
});

test("a rest or a walk is flagged when poison is sure to kill, and the cure is not", () => {
  const setup = { player: { hp: 1, statuses: { poisoned: 20 } }, pack: [{ item: "potion-of-curing" }] };
  for (const command of ["rest", "run e"]) expect(risksOf(setup, command), command).toContain("poison");
  expect(risksOf(setup, "quaff potion-of-curing")).toEqual([]);
  expect(risksOf({ player: { maxHp: 90, hp: 80, statuses: { poisoned: 5 } } }, "rest")).toEqual([]);
});

test("the end of a rage that would starve its owner is flagged", () => {
  expect(risksOf({ player: { satiation: 750, statuses: { berserk: 1 } } }, "wait")).toEqual(["starvation"]);
});

test("with no enemy about, no command that was not flagged kills", () => {
  const turns = fc.integer({ min: 0, max: 12 });
  const setups = fc.record({
    seed: fc.nat(999).map(String),
    map: fc.constantFrom(["@^^^.", ".^^^.", "....."], ["@~~~~.", "~~~~~.", "......"], ["@.=T.", "..==."]),
    player: fc.record({
      hp: fc.integer({ min: 1, max: 10 }),
      // Above the faints, whose length the view cannot foretell.
      satiation: fc.constantFrom(790, 1500, 6000),
      statuses: fc.record(
        { flying: turns, poisoned: turns, berserk: turns, rotting: turns },
        { requiredKeys: ["flying"] },
      ),
    }),
    pack: fc.constant([
      { item: "bread-ration" },
      { item: "knife" },
      { item: "plate-armour" },
      { item: "corpse", of: "rat" },
    ]),
  });
  const moves = DIRECTION_IDS.flatMap((direction) => [`move ${direction}`, `run ${direction}`]);
  const others = [
    "wait",
    "rest",
    "rest 30",
    "explore",
    "eat bread-ration",
    "butcher",
    "wear plate-armour",
    "drop knife",
  ];
  const commands = fc.array(fc.constantFrom(...moves, ...others, ...others), {
    minLength: 25,
    maxLength: 25,
  });
  let flagged = 0;
  const property = fc.property(setups, commands, (setup, orders) => {
    const { game } = play(setup);
    for (const order of orders) {
      const { ok, risks } = game.view().check(order);
      if (ok && risks.length > 0) flagged++;
      else expect(carryOn(game, order).outcome, order).toBe("playing");
    }
  });
  fc.assert(property, { seed: 11, numRuns: 200 });
  expect(flagged).toBeGreaterThan(100);
});

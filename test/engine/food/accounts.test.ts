/** What food is said to cost, to give and to be lost. */
import { expect, test } from "vitest";
import { hungerOver } from "../../../src/engine/food/metabolism.js";
import { createWorld } from "../../../src/engine/setup/create-world.js";
import { itemName } from "../../../src/narration/item-names.js";
import { carryOn, chunk, play, trials } from "../support.js";

test.each([
  { species: "human" },
  { species: "human", statuses: { haste: 10, invisible: 25 } },
  { species: "mummy" },
  { species: "vampire", satiation: 701 },
  { species: "vampire", satiation: 1100 },
  { species: "vampire", satiation: 7100 },
])("the food quoted for some turns is what they take: %j", (player) => {
  const quoted = hungerOver(createWorld({ seed: "1", player }).player, 500);
  expect(play({ player }, "wait 500").satiation).toBe((player.satiation ?? 6000) - quoted);
});

test.each([
  ["ghoul", "rat", ["wait 10", "eat chunk", "eat chunk"], 0],
  ["ghoul", "rat", ["wait 10", "eat chunk", "wait 200"], 1000],
  ["human", "rat", ["wait 10"], 2000],
  ["human", "rat", ["wait 210"], 2000],
  ["human", "kobold", ["wait 210"], 0],
  ["spriggan", "rat", ["wait 210"], 0],
])("meat is wasted once it is lost to its eater: a %s with %s, %j", (species, of, commands, wasted) => {
  const setup = {
    player: { species, satiation: 2500, maxHp: 50 },
    pack: [chunk(of, { age: 195, count: 2 })],
  };
  expect(play(setup, ...commands).game.summary().wasted).toBe(wasted);
});

test("a pool does not feed a vampire", () => {
  const gains = (species) =>
    trials(40, { feature: "pool", player: { species, satiation: 3000 } }, "drink").filter(
      ({ satiation }) => satiation > 3000,
    );
  expect(gains("vampire")).toEqual([]);
  expect(gains("human")).not.toEqual([]);
});

test("a god who forbids the chunk forbids the jerky", () => {
  const pack = [chunk("centaur", { age: 9 }), chunk("sheep", { count: 3 })];
  const smoked = play(
    { feature: "smokehouse", player: { god: "zin", piety: 50, satiation: 2500 }, pack },
    "smoke",
  );
  expect(smoked.pack.map((item) => [itemName(item), item.forbidden])).toEqual([
    ["a strip of centaur jerky", true],
    ["a strip of beef jerky", undefined],
  ]);
  expect(carryOn(smoked.game, ...smoked.pack.map(({ id }) => `eat #${id}`)).piety).toBe(45);
});

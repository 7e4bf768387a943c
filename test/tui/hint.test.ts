/** The key that a hint names must do what the hint says. */
import { expect, test } from "vitest";
import { playing } from "./play-support.js";

test.each([
  [{}, "e"],
  [{ eat: "f2" }, "F2"],
])("with the keys %j, the hint to eat names %s", async (keys, key) => {
  const game = playing(
    { player: { satiation: 600 }, pack: [{ item: "bread-ration" }] },
    { config: { keys } },
  );
  expect(await game.press("!")).toContain(`press ${key}`);
});

const SWORD = { item: "long-sword", equipped: true };

test("a rest is given in turns, with the key that asks for them", async () => {
  const game = playing({ player: { hp: 5, maxHp: 20 }, pack: [{ item: "bread-ration" }] });
  expect(await game.press("!")).toContain("Rest for 50 turns (press 0)");
  await game.press("0", "5", "0", "enter");
  expect(game.view().turn).toBe(50);
});

test("the key for hunting is named for prey", async () => {
  const monsters = [{ monster: "hare", at: [4, 0] }];
  const game = playing({ player: { level: 8, satiation: 1500 }, pack: [SWORD], monsters });
  expect(await game.press("!")).toContain("Hunt the hare (press t)");
});

test.each([
  ["a sleeper that is no prey", { monsters: [{ monster: "small-zombie", at: [4, 0], asleep: true }] }],
  [
    "a blow that the fighting keys refuse",
    { player: { hp: 1, maxHp: 20 }, monsters: [{ monster: "rat", at: [1, 0] }] },
  ],
  ["a walk to one square", { floor: [{ item: "bread-ration", at: [4, 0] }] }],
  ["a part of a stack", { player: { satiation: 2700 }, pack: [{ item: "chunk", of: "sheep", count: 6 }] }],
])("%s has no key of its own, so Enter follows the hint", async (_, setup) => {
  const game = playing({ pack: [SWORD], ...setup });
  expect(await game.press("!")).toContain("(press Enter)");
  await game.press("enter");
  expect(game.view().turn).toBeGreaterThan(0);
});

test("Enter does nothing unless a hint was asked for in this very position", async () => {
  const game = playing({ floor: [{ item: "bread-ration", at: [4, 0] }] });
  await game.press("enter");
  expect(game.view().turn).toBe(0);
  await game.press("!", "s", "enter");
  expect(game.view().turn).toBe(1);
});

test("Enter still picks the row that is pointed at in the menu of commands", async () => {
  expect(await playing({}).press("escape", "enter")).toContain("Help");
});

test("someone who is about to faint is not told that they should win", async () => {
  const game = playing({
    player: { level: 8, satiation: 300 },
    pack: [SWORD],
    monsters: [{ monster: "rat", at: [1, 0] }],
  });
  expect(await game.press("!")).toContain("this fight could kill you");
});

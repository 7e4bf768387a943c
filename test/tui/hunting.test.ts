/** Prey, bait and bows at the keys. */
import { expect, test } from "vitest";
import { loadGame } from "../../src/engine/engine.js";
import { chunk, dummy, KNIFE, using } from "../engine/support.js";
import { lineWith, playing } from "./play-support.js";

const SHEEP = { monster: "sheep", at: [5, 0], unaware: true };
const HUNTER = { player: { level: 6, background: "fighter" }, pack: [KNIFE] };

test("the sidebar says what a creature is doing, and examining it gives the price of the chase", async () => {
  const game = playing({ ...HUNTER, monsters: [SHEEP] });
  const { turns, satiation } = game.view().chase(game.view().monsters[0].id);
  expect(lineWith(await game.press(), "sheep")).toMatch(/sheep (grazing|wandering|wary) +good meat/);
  expect(await game.press("x", "tab")).toContain(`about ${turns} turns and ${satiation} food, for`);
  expect(await game.press("escape", "#", "x", "tab")).toContain(`about ${turns} turns, for its meat`);
});

test("a creature that cannot act is not said to be attacking", async () => {
  const game = playing({ ...HUNTER, monsters: [{ monster: "orc", at: [2, 0], paralysed: true }] });
  expect(lineWith(await game.press(), "orc")).toContain("orc paralysed");
  expect(await game.press("x", "tab")).toMatch(/HP, paralysed\)/);
});

test.each([[["t"]], [["x", "tab", "enter"]]])(
  "%j hunts to the kill, and says what that cost",
  async (keys) => {
    const game = playing({ ...HUNTER, monsters: [SHEEP] });
    expect(await game.press(...keys)).toContain("The hunt has taken");
    expect(
      game
        .view()
        .knownItems()
        .map(({ item }) => item.class),
    ).toContain("corpse");
  },
);

test("prey that is out of sight stays on the level map and in the search", async () => {
  const map = [
    "############",
    "#.........@#",
    "##########.#",
    "##########.#",
    "##########.#",
    "############",
  ];
  const game = playing({ map, monsters: [{ ...SHEEP, at: [-7, 0], paralysed: true }] });
  await game.press("j", "j", "j");
  expect(game.view().monsters).toEqual([]);
  expect(await game.press("X", "tab")).toMatch(/a sheep \(.*when last seen\)/);
  expect(lineWith(await game.press("escape", "ctrl-f", ..."prey"), "▸")).toContain("a sheep");
});

test("f offers first the food that a beast in sight would take, and that is never thrown again unasked", async () => {
  const pack = [{ item: "apple" }, chunk("rat", { count: 2 })];
  const game = playing({ player: { maxHp: 99 }, pack, monsters: [{ monster: "wolf", at: [5, 0] }] });
  expect(lineWith(await game.press("f"), "▸")).toMatch(/rat chunks +holds wolf, \d+ turns/);
  await game.press("enter", "enter", "Z");
  expect(game.count("chunk")).toBe(1);
});

test("f fires the bow in hand, and Z fires again", async () => {
  const game = playing({
    pack: [using("bow"), { item: "arrow", count: 5 }],
    monsters: [dummy("orc", { at: [4, 0] })],
  });
  await game.press("f", "f", "Z");
  expect(game.count("arrow")).toBe(3);
});

test("wielding and wearing compare with what is in use, and the comparison comes true", async () => {
  const game = playing({ pack: [KNIFE, { item: "long-sword" }, { item: "chain-mail" }] });
  const before = game.view().player;
  const wield = lineWith(await game.press("w"), "long sword");
  const wear = lineWith(await game.press("enter", "W"), "chain mail");
  await game.press("enter");
  const after = game.view().player;
  expect(wield).toContain(`+${after.damage - before.damage} damage`);
  expect(wear).toContain(`+${after.armour - before.armour} armour`);
});

test("the pack's letters are those of the game, and so outlast a resume", async () => {
  const game = playing({ pack: [{ item: "apple" }, { item: "mace" }] });
  await game.press("d", "a");
  const resumed = loadGame(game.engine.snapshot()).view();
  const letter = resumed.letters().items[resumed.pack[0].id];
  expect(letter).toBe("b");
  expect(lineWith(await game.press("i"), "a mace")).toContain("b) ");
});

test("w walks to a better weapon that was seen, compares it, and takes it up", async () => {
  const game = playing({ pack: [KNIFE], floor: [{ item: "short-sword", at: [4, 0] }] });
  expect(lineWith(await game.press("w"), "▸")).toContain("a short sword, 4 steps away");
  expect(lineWith(await game.press("enter"), "▸")).toMatch(/a short sword +\+\d damage/);
  await game.press("enter");
  expect(game.view().pack.find(({ equipped }) => equipped).item).toBe("short-sword");
});

test("better gear at a distance is listed with what it would change, unless it is a prize not yet won", async () => {
  const floor = [{ item: "troll-leather-armour", at: [3, 0], stashed: true }];
  const wearing = (entered) => {
    const setPieces = [{ piece: "guarded-pantry", from: [2, -1], to: [4, 1], mouth: [2, 0], entered }];
    return playing({ floor, setPieces, pack: [{ item: "leather-armour", equipped: true }] }).press("W");
  };
  expect(await wearing(true)).toMatch(/troll leather.*3 steps away +\+1 armour/);
  expect(await wearing(false)).toContain("You have nothing to wear.");
});

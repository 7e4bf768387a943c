/** A wager shows its prize and its price before the player commits. */
import { expect, test } from "vitest";
import { chunk, play } from "../engine/support.js";
import { WAY_DOWN } from "../engine/generation/support.js";
import { lineWith, playing } from "./play-support.js";

const flowing = (screen: string) => screen.replace(/[\s│]+/g, " ");

test("a pool gives the odds of every sip before the first", async () => {
  const screen = await playing({ map: ["@P"] }).press("l");
  const odds = [...screen.matchAll(/\((\d+)%\)/g)].map(([, chance]) => Number(chance));
  expect(odds.reduce((sum, each) => sum + each)).toBe(100);
});

test("the smokehouse says what the meat in the pack would come to, and that is what it gives", async () => {
  const game = playing({ feature: "smokehouse", pack: [chunk("sheep", { count: 4 })] });
  expect(await game.press("G")).toContain("About 3000 food");
  await game.press("escape", "g", "Y");
  expect(game.count("beef-jerky")).toBe(2);
});

test("the pedlar names the food that a ware would take", async () => {
  const floor = [{ item: "wand-of-flame", price: 900, barter: true }];
  const game = playing({ feature: "pedlar", floor, pack: [{ item: "meat-ration" }] });
  expect(lineWith(await game.press("g"), "▸")).toContain("900 food");
  expect(await game.press("enter")).toContain("hand over a meat ration");
});

test("the travel menu gives the terms of every wager of a level, and points at none", async () => {
  let seen = 0;
  for (const place of ["dungeon-3", "dungeon-4", "dungeon-6", "dungeon-7"]) {
    const game = playing(
      { dungeon: true, place, explored: [0, 100_000] },
      { window: { width: 100, height: 40 } },
    );
    const wagers = game.view().wagers();
    const screens = [await game.press("G")];
    expect(lineWith(screens[0], "▸")).not.toContain("wager");
    for (let row = 0; row < 25; row++) screens.push(await game.press("down"));
    for (const { satiation, turns, steps } of wagers.filter(
      (wager) => wager.steps !== null && wager.kind !== "pedlar",
    )) {
      const price = new RegExp(`Prize: .*Price: about ${steps + turns} turns(,| and) ${satiation} food`);
      expect(screens.some((screen) => price.test(flowing(screen)))).toBe(true);
      seen++;
    }
  }
  expect(seen).toBeGreaterThan(0);
});

test("at a fork, > shows both signs, points at neither, and goes down the way that is picked", async () => {
  const forks = WAY_DOWN.slice(0, 7).map((place) => ({
    dungeon: true,
    place,
    explored: [0, 100_000],
    player: { level: 12, maxHp: 900, statuses: { invisible: 9999 } },
    pack: [{ item: "meat-ration", count: 2 }],
  }));
  const game = playing(forks.find((setup) => play(setup).view.ways().length === 2));
  const ways = game.view().ways();
  for (let tries = 0; tries < 100 && game.view().place === ways[0].place; tries++) {
    const screen = await game.press();
    if (screen.includes("The way forks")) {
      expect(screen).not.toContain("▸");
      expect(flowing(screen).match(/It takes about \d+ turns/g)).toHaveLength(2);
      await game.press("b");
    } else if (screen.includes("Are you sure?")) await game.press("Y");
    else if (game.view().monsters.some(({ threat, distance }) => threat || distance === 1))
      await game.press("tab");
    else await game.press("+", ">");
  }
  expect(game.view().place).toBe(ways[1].leadsTo);
});

test("the wounds of a wager are priced in food too, at the rate at which they heal", async () => {
  const game = playing(
    {
      player: { level: 5, maxHp: 60 },
      floor: [{ item: "cheese", at: [3, 1], stashed: true }],
      monsters: [{ monster: "gnoll", at: [3, 0], guard: true, unaware: true }],
      setPieces: [{ piece: "guarded-pantry", from: [1, -1], to: [4, 1], mouth: [1, 0] }],
    },
    { window: { width: 100, height: 40 } },
  );
  const [, harm, food] = flowing(await game.press("x", "right", "v")).match(
    /(\d+) HP of your 60 \((\d+) food to rest off/,
  );
  // All of 60 HP takes 300 turns to heal, at 3 a turn.
  expect(Number(food)).toBe(harm * 15);
});

/** Growth at the keys. */
import { expect, test } from "vitest";
import { lineWith, playing } from "./play-support.js";

const RATIONS = [{ item: "meat-ration", count: 2 }];
const OFFERS = ["scales", "bulk", "blink"];

function atStairs(player = {}, pack = []) {
  const game = playing({ feature: "stairs-down", offers: OFFERS, player, pack });
  return { ...game, price: game.view().offers()[0].price };
}

test("> shows what each boon changes and what would be left, and that comes true", async () => {
  const game = atStairs({ satiation: 6000 }, RATIONS);
  const before = game.view().player;
  const screen = await game.press(">");
  expect(lineWith(screen, "After")).toContain(`${6000 - game.price}`);
  expect(lineWith(screen, "b) Bulk")).toContain("+1 hunger a turn");

  await game.press("a");
  const after = game.view().player;
  expect(after.boons).toEqual(["scales"]);
  expect(after.satiation).toBe(6000 - game.price - before.hungerRate);
  expect(lineWith(screen, "a) Scales")).toContain(`+${after.armour - before.armour} armour`);
  expect(lineWith(screen, "a) Scales")).toContain(`+${after.maxHp - before.maxHp} HP`);
  expect(game.text()).toContain(`${game.view().offers()[0].price} food`);
});

test("neither Enter nor a > that was typed ahead takes a boon or leaves the offer", async () => {
  const game = atStairs();
  await game.mash(">", ">");
  await game.press("enter");
  expect(game.view().turn).toBe(0);
  await game.press(">");
  expect(game.view().place).toBe("dungeon-2");
});

test("with nothing to pay from, > simply goes down", async () => {
  const game = atStairs({ satiation: 1100 });
  await game.press(">");
  expect(game.view().place).toBe("dungeon-2");
});

test("one can eat without leaving the offer, and then pay", async () => {
  const game = atStairs({ satiation: 1100 }, RATIONS);
  await game.press(">", "a");
  expect(game.view().turn).toBe(0);
  expect(await game.press("e", "enter")).toContain("a) Scales");
  await game.press("a");
  expect(game.view().player.boons).toEqual(["scales"]);
});

test("spending the last food on a boon is asked about once", async () => {
  const game = atStairs({ satiation: 1500 }, [
    { item: "sausage" },
    { item: "cheese" },
    { item: "beef-jerky" },
  ]);
  let asked = 0;
  for (const key of [">", "e", "enter", "e", "enter", "e", "enter", "a"]) {
    if (!(await game.press(key)).includes("Are you sure?")) continue;
    asked++;
    await game.press("Y");
  }
  expect([asked, game.view().player.boons]).toEqual([1, ["scales"]]);
});

test("once the stairs are found the offer is in the sidebar and one key away, and a boon walks there", async () => {
  const game = playing({ map: ["@....>"], offers: OFFERS, pack: RATIONS });
  expect(await game.press()).toMatch(/On offer.*\n.*Scales +\d+ food/);
  expect(await game.press("+")).toContain("a) Scales");
  await game.press("a");
  expect([game.view().feature, game.view().player.boons]).toEqual(["stairs-down", []]);
  await game.press("a");
  expect(game.view().player.boons).toEqual(["scales"]);
});

test("the character sheet names each boon, and draws it", async () => {
  const screen = await playing({ player: { boons: ["horns", "scales"] } }).press("%");
  expect(screen).toMatch(/Horns: [^]*Scales: /);
  expect(screen).toContain("(\\   /)");
});

/** The keys that save presses in a fight. */
import { expect, test } from "vitest";
import { KNIFE, dummy, using } from "../engine/support.js";
import { playing } from "./play-support.js";

const STOUT = { level: 8, maxHp: 200 };

test("one key fights to the end of a safe fight, and tells it in one sentence", async () => {
  const game = playing({ player: STOUT, pack: [KNIFE], monsters: [{ monster: "orc", at: [3, 0], hp: 25 }] });
  const screen = await game.press("F");
  expect(game.view().monsters).toEqual([]);
  expect(screen).toMatch(/In \d+ rounds you deal \d+ and take \d+\./);
});

test("fighting on never goes past the point at which one turn could kill", async () => {
  for (let seed = 0; seed < 15; seed++) {
    const monsters = [{ monster: "ogre", at: [1, 0], hp: 999 }];
    const game = playing({ seed: `${seed}`, player: { maxHp: 60 }, monsters });
    expect(await game.press("F")).toMatch(/under half your health|could kill you|long fight/);
    expect(game.view().outcome).toBe("playing");
  }
});

test.each([1, 2])("under half health, Tab leaves alone an ogre %i off that could kill", async (east) => {
  const game = playing({ player: { hp: 10, maxHp: 30 }, monsters: [{ monster: "ogre", at: [east, 0] }] });
  expect(await game.press("tab")).toContain("The next blows could kill you.");
  expect(game.view().turn).toBe(0);
});

test("fighting on stops, and names it, when something deadly joins in", async () => {
  const monsters = [
    dummy("rat", { paralysed: false, at: [1, 0] }),
    { monster: "queen-bee", at: [0, 3], asleep: true },
  ];
  const game = playing({ player: { level: 8, maxHp: 120 }, monsters });
  expect(await game.press("F")).toContain("The fight has grown, with the queen bee.");
  expect(game.view().player.hp).toBeGreaterThan(100);
});

test("fighting on stops when hunger turns dangerous", async () => {
  const game = playing({
    player: { ...STOUT, satiation: 1020 },
    monsters: [{ monster: "rat", at: [1, 0], hp: 999 }],
  });
  await game.press("F");
  expect(game.view().player.satiation).toBeGreaterThan(990);
});

test.each([
  ["no meal", "kobold", true],
  ["a meal", "sheep", false],
])("after a fight that cut exploring short, beside %s, F explores on", async (_, of, goesOn) => {
  const map = ["#".repeat(42), `#@${".".repeat(39)}#`, "#".repeat(42)];
  const monsters = [{ monster: "kobold", at: [12, 0], hp: 1 }];
  const floor = [{ item: "corpse", of, at: [2, 0] }];
  const game = playing({ map, player: STOUT, pack: [using("mace")], monsters, floor });
  await game.press("o");
  await game.press("F");
  expect(game.view().player.x > 20).toBe(goesOn);
});

test("one key casts the last spell again at the same enemy", async () => {
  const monsters = [dummy("rat"), dummy("orc", { at: [0, 2] })];
  const game = playing({ player: { background: "wizard", level: 5 }, monsters });
  const hp = () => game.view().monsters.map((monster) => monster.hp);
  await game.press("Z", "a", "tab", "enter");
  const [rat, orc] = hp();
  await game.press("Z");
  expect(rat).toBe(999);
  expect(hp()[0]).toBe(999);
  expect(hp()[1]).toBeLessThan(orc);
});

test("w can empty the hand", async () => {
  const game = playing({ pack: [using("mace")] });
  expect(await game.press("w", "-")).toContain("unarmed");
});

test.each(["F", "tab"])("%s never fights a hungry ghost until it starves the player", async (key) => {
  for (let seed = 0; seed < 10; seed++) {
    const monsters = [{ monster: "hungry-ghost", at: [2, 0], hp: 999 }];
    const game = playing({ seed: `${seed}`, player: { ...STOUT, maxHp: 999, satiation: 1330 }, monsters });
    for (let press = 0; press < 40 && !game.text().includes("Eat, or move"); press++) await game.press(key);
    expect(game.view().outcome).toBe("playing");
  }
});

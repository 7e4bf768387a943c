/** One rule: ask when the move would be a mistake, never when it is the advice, and once for one decision. */
import { describe, expect, test } from "vitest";
import { KNIFE, chunk, corpse, using } from "../engine/support.js";
import { lineWith, playing } from "./play-support.js";

const QUESTION = "Are you sure?";

describe("there is no question before", () => {
  test.each([
    ["bread at Near Starving", { satiation: 1100 }, { item: "bread-ration" }],
    ["a chunk that is 98% safe", { species: "troll", satiation: 5000 }, chunk("orc")],
    ["a gamble that is advised", { satiation: 1600 }, chunk("orc")],
  ])("%s", async (_, player, food) => {
    const game = playing({ player, pack: [food] });
    await game.press("e", "enter");
    expect(game.view().pack).toEqual([]);
  });

  test("the second step past ripples", async () => {
    const map = ["#########", "#@.....>#", "#=R==R==#", "#########"];
    const game = playing({ map, player: { maxHp: 200 }, pack: [{ item: "meat-ration" }] });
    let asked = 0;
    for (let step = 0; step < 6; step++) {
      if ((await game.press("l")).includes(QUESTION)) asked++;
      if (game.text().includes(QUESTION)) await game.press("Y");
    }
    expect(asked).toBeLessThanOrEqual(1);
    expect(game.view().turn).toBe(6);
  });
});

describe("there is a question before", () => {
  test("a snack that the menu says to keep", async () => {
    const monsters = [{ monster: "orc", at: [5, 0] }];
    const game = playing({ player: { satiation: 2500 }, pack: [{ item: "beef-jerky" }], monsters });
    expect(await game.press("e", "enter")).toContain(QUESTION);
  });

  test("a cloud that would fall on a friend", async () => {
    const game = playing({
      player: { level: 5, spells: ["corpse-rot"] },
      floor: [corpse("rat", { at: [2, 0] })],
      monsters: [{ monster: "hound", at: [2, 0], side: "ally", trust: 2, fed: 600 }],
    });
    expect(await game.press("z", "a")).toContain(QUESTION);
  });

  test("a walk to a sleeper, with a faint near and food in the pack", async () => {
    const monsters = [{ monster: "rat", at: [6, 0], asleep: true }];
    const game = playing({ player: { satiation: 450 }, pack: [{ item: "bread-ration" }], monsters });
    expect(await game.press("tab")).toContain(QUESTION);
  });
});

describe("what the screen conducts", () => {
  test("F does not leave a corridor for a pack in the open", async () => {
    const game = playing({
      map: ["####......", "####......", "...@......", "####......", "####......"],
      player: { level: 6 },
      pack: [using("short-sword")],
      monsters: [-1, 0, 1].map((dy) => ({ monster: "orc", at: [4, dy] })),
    });
    const { x } = game.view().player;
    const strayed = [];
    game.engine.onStep(() => game.view().monsters.length > 1 && strayed.push(game.view().player.x - x));
    await game.press("F");
    expect(new Set(strayed)).toEqual(new Set([0]));
  });

  test("a fight has not grown when its only enemy wakes", async () => {
    const monsters = [{ monster: "ogre", at: [3, 0], asleep: true }];
    const game = playing({ player: { level: 3 }, pack: [using("short-sword")], monsters });
    expect(await game.press("F")).not.toContain("has grown");
  });

  test("a walk to a meal keeps clear of ripples", async () => {
    const game = playing({
      map: ["........", "........", "@.......", "===R===="],
      player: { satiation: 2000 },
      pack: [KNIFE],
      floor: [corpse("sheep", { at: [7, 0] })],
    });
    const trail = [];
    game.engine.onStep(() => trail.push(game.view().player));
    const start = game.view().player;
    await game.press("e", "enter");
    expect(trail.filter(({ x, y }) => y === start.y && Math.abs(x - start.x - 3) <= 1)).toEqual([]);
    expect(game.engine.summary().ledger.chunk).toBe(1000);
  });

  test("travel to a set piece stops at its mouth", async () => {
    const game = playing({
      map: ["###########", "#>...#....#", "#..@.:....#", "#....#....#", "###########"],
      explored: [0, 55],
      setPieces: [{ piece: "guarded-pantry", from: [3, -1], to: [6, 1], mouth: [2, 0] }],
      floor: [{ item: "meat-ration", at: [5, 1], stashed: true }],
      monsters: [{ monster: "gnoll", at: [5, 0], guard: true }],
    });
    const { x } = game.view().player;
    await game.press("G", "a");
    expect(game.view().player.x).toBeLessThanOrEqual(x + 2);
    expect(game.view().wagers()).toMatchObject([{ begun: false }]);
    expect(await game.press("G", "a")).not.toContain(QUESTION);
    expect(game.view().player.x).toBeGreaterThan(x + 2);
  });
});

describe("the travel menu", () => {
  test("lists the Queen's Comb", async () => {
    const game = playing({ place: "hive-2", floor: [{ item: "queens-comb", at: [5, 0], wax: 30 }] });
    expect(lineWith(await game.press("G"), "▸")).toContain("Queen's Comb");
    await game.press("enter");
    expect(game.view().floor).toMatchObject([{ item: "queens-comb" }]);
  });

  test("prices a walk at no food for a vampire who has none left to lose", async () => {
    const game = playing({ map: ["@.....P"], player: { species: "vampire", satiation: 701 } });
    expect(await game.press("G")).not.toMatch(/turns(,| and) \d+ food/);
  });
});

test("neutral menus point at nothing and give no verdict, and hints are counted", async () => {
  let hints = 0;
  const options = { neutral: true, onHint: () => hints++ };
  const game = playing(
    { player: { satiation: 2000 }, pack: [chunk("sheep"), { item: "apple" }] },
    { options },
  );
  expect(await game.press("e", "enter")).toMatch(/an apple.*\n.*sheep chunk/);
  expect([game.text().includes("▸"), game.view().turn]).toEqual([false, 0]);
  await game.press("escape", "!");
  expect(hints).toBe(1);
});

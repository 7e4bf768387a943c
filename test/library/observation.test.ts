import { expect, test } from "vitest";
import { VERBS } from "../../src/engine/commands/text.js";
import { DIRECTION_IDS } from "../../src/engine/map/grid.js";
import { bots, createGame, observe, restoreGame, startScenario } from "../../src/index.js";

const KITCHEN = {
  map: ["#########", "#@...>.#.", "#########"],
  player: { satiation: 2500, spells: ["magic-dart"], maxMp: 5 },
  pack: [{ item: "knife" }, { item: "apple" }, { item: "stone" }],
  floor: [{ item: "corpse", of: "rat" }],
};

test("it is plain JSON, the same for a twin, and changes nothing", () => {
  const game = startScenario(KITCHEN);
  const before = game.snapshot();
  const seen = observe(game);
  expect(JSON.parse(JSON.stringify(seen))).toEqual(seen);
  expect(observe(restoreGame(before))).toEqual(seen);
  expect(game.snapshot()).toEqual(before);
  expect(seen.screen.join("\n")).toContain("#@···>·#");
  expect(seen.screen.join("\n")).toContain("Hungry 2500");
  expect(seen).toMatchObject({
    landmarks: [{ feature: "stairs-down" }],
    forecast: { nextState: "very-hungry" },
  });
});

test("what lies behind a wall leaves no trace in it", () => {
  const hidden = {
    ...KITCHEN,
    floor: [...KITCHEN.floor, { item: "royal-jelly", at: [7, 0] }],
    monsters: [{ monster: "ogre", at: [7, 0] }],
  };
  expect(observe(startScenario(hidden))).toEqual(observe(startScenario(KITCHEN)));
});

test("commands aim at the nearest enemy, or else powers and bait go each way", () => {
  const alone = observe(startScenario(KITCHEN)).commands;
  expect(alone).toEqual(
    expect.arrayContaining(["eat #2", "butcher", "move e", "throw #2 e", "cast magic-dart e"]),
  );
  expect(alone.filter((text) => ["move w", "descend", "fight", "throw #3 e"].includes(text))).toEqual([]);
  const met = observe(startScenario({ ...KITCHEN, monsters: [{ monster: "orc", at: [3, 0] }] })).commands;
  expect(met).toEqual(expect.arrayContaining(["fight", "throw #3", "cast magic-dart"]));
  expect(observe(startScenario({ commands: ["quit"] })).commands).toEqual([]);
});

test.each(["human", "vampire"])(
  "through a %s's game, each listed command is taken and none is missed",
  (species) => {
    const game = createGame({ seed: "listed", species });
    const player = bots.careful("listed");
    for (let moves = 0; moves < 40 && game.view().outcome === "playing"; moves++) {
      const view = game.view();
      const { commands } = observe(game);
      const words = ["", ...DIRECTION_IDS, ...[...view.pack, ...view.floor].map(({ id }) => `#${id}`)];
      const usable = VERBS.filter((verb) => words.some((word) => view.check(`${verb} ${word}`).ok));
      expect(commands.map((text) => text.split(" ")[0])).toEqual(expect.arrayContaining(usable));
      expect(restoreGame(game.snapshot()).act(commands[moves % commands.length]).ok).toBe(true);
      game.act(player(view));
    }
  },
);

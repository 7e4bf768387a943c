import { describe, expect, test } from "vitest";
import { loadGame, startGame } from "../../src/engine/engine.js";
import { redraw } from "../../src/engine/snapshot/redraw.js";
import { analyse } from "../../src/trainer/analysis/analysis.js";
import { clearlyBeats } from "../../src/trainer/analysis/ranking.js";
import { onThisThread as run } from "../../src/trainer/analysis/runners.js";
import { wasWrong } from "../../src/trainer/analysis/telling.js";
import { reviewedCommands } from "./support.js";

const CELL = ["#####", "#@..#", "#####"];

describe("drawing the unknown anew", () => {
  const setup = {
    seed: "1",
    feature: "stairs-down",
    pack: [
      { item: "potion-of-poison", untried: true },
      { item: "potion-of-curing" },
      { item: "mace", untried: true, cursed: true },
    ],
  };
  const snapshot = startGame(setup).snapshot();
  const drawings = Array.from({ length: 20 }, (_, index) => redraw(snapshot, `again/${index}`));
  const across = (read) => new Set(drawings.map(read));

  test("changes what is untried, and nothing that is known", () => {
    expect(across(({ state }) => state.player.pack[0].kind).size).toBeGreaterThan(4);
    expect(across(({ state }) => state.player.pack[0].kind)).not.toContain("potion-of-curing");
    expect(across(({ state }) => state.player.pack[1].kind)).toEqual(new Set(["potion-of-curing"]));
    expect(across(({ state }) => state.player.pack[2].cursed)).toContain(undefined);
    expect(loadGame(drawings[0]).view().player).toEqual(loadGame(snapshot).view().player);
  });

  test("gives the same game whatever the hidden things really were", () => {
    const other = [
      { ...setup.pack[0], item: "potion-of-haste" },
      setup.pack[1],
      { item: "mace", untried: true },
    ];
    expect(redraw(startGame({ ...setup, pack: other }).snapshot(), "again/0").state).toEqual(
      drawings[0].state,
    );
  });

  test("changes the dice and the levels below", () => {
    const below = (drawing) => {
      const game = loadGame(drawing);
      game.act("descend");
      return game.snapshot().levels["dungeon-2"].terrain;
    };
    expect(across(({ dice }) => dice.food.join()).size).toBe(drawings.length);
    expect(new Set([snapshot, ...drawings.slice(0, 2)].map(below)).size).toBe(3);
  });
});

describe("a choice is called worse only when the intervals say so", () => {
  const playouts = (alive, supplies = 3000) =>
    Array.from({ length: 16 }, (_, index) => (index < alive ? supplies + index : null));

  test("by its chance", () => {
    expect(clearlyBeats(playouts(16), playouts(4))).toBe(true);
    expect(clearlyBeats(playouts(16), playouts(12))).toBe(false);
  });

  test("by its supplies, unless it is the safer", () => {
    expect(clearlyBeats(playouts(16, 4000), playouts(16))).toBe(true);
    expect(clearlyBeats(playouts(16, 3100), playouts(16))).toBe(false);
    expect(clearlyBeats(playouts(15, 4000), playouts(16))).toBe(false);
  });
});

test("the last good turn is the last on which a meal would still have saved the game", async () => {
  const start = { map: CELL, player: { satiation: 900 }, pack: [{ item: "meat-ration" }] };
  const { recording } = reviewedCommands(start, "wait 400");
  const { curve, lastGood, decisions, stage } = await analyse(recording, { run, effort: 2 });
  const death = recording.steps.at(-1).check.turn;
  expect(stage).toBe("done");
  expect(curve[0]).toMatchObject({ turn: 0, chance: 1 });
  expect(curve.at(-1)).toMatchObject({ turn: death, chance: 0 });
  // A faint can take the last 13 turns.
  expect(death - lastGood.turn).toBeLessThanOrEqual(15);
  expect(decisions.find(({ turn }) => turn === lastGood.turn).options[0]).toMatchObject({
    label: "Eat the meat ration",
    chance: 1,
  });
});

test("a game that was lost from its start has no good turn, though its death is beyond the horizon", async () => {
  const { recording } = reviewedCommands({ map: CELL, player: { satiation: 2800 } }, "wait 1000");
  const { curve, lastGood } = await analyse(recording, { run, effort: 1 });
  expect(curve[0].chance).toBe(1);
  expect(lastGood).toBeNull();
});

test("eating past the limit is wrong, by the supplies that it leaves", async () => {
  const start = { map: CELL, player: { satiation: 10_000 }, pack: [{ item: "meat-ration" }] };
  const { recording } = reviewedCommands(start, "eat meat-ration");
  const [decision] = (await analyse(recording, { run, at: 0, effort: 6 })).decisions;
  expect(wasWrong(decision)).toBe(true);
  expect(decision.options.map(({ supplies }) => supplies)).toEqual([12_600, 9600]);
});

test("a runner that is cancelled leaves a part of the analysis", async () => {
  const { recording } = reviewedCommands({ map: CELL, player: { satiation: 700 } }, "wait 300");
  let allowed = 3;
  const cancelling = (trials) => run([...trials].filter(() => allowed-- > 0));
  expect(await analyse(recording, { run: cancelling, effort: 2 })).toMatchObject({
    stage: "curve",
    curve: [{ turn: 0 }],
  });
});

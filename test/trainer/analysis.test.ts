import { describe, expect, test } from "vitest";
import { loadGame, startGame } from "../../src/engine/engine.js";
import { redraw } from "../../src/engine/snapshot/redraw.js";
import { analyse } from "../../src/trainer/analysis/analysis.js";
import { clearlyBeats } from "../../src/trainer/analysis/ranking.js";
import { wasWrong } from "../../src/trainer/analysis/reports.js";
import { onThisThread as run, reviewedCommands } from "./support.js";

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

describe("a choice is called better only when the paired test says so", () => {
  const spread = Array.from({ length: 16 }, (_, index) => 0.1 + index / 20);
  const plus = (gain) => spread.map((chance, index) => chance + gain(index));

  test("a small gain on every drawing counts, however much the drawings differ", () => {
    expect(
      clearlyBeats(
        plus(() => 0.02),
        spread,
      ),
    ).toBe(true);
    expect(
      clearlyBeats(
        spread,
        plus(() => 0.02),
      ),
    ).toBe(false);
  });

  test("a gain that is too small to matter does not", () => {
    expect(
      clearlyBeats(
        plus(() => 0.001),
        spread,
      ),
    ).toBe(false);
  });

  test("a few lucky drawings do not, since four alike come once in 16", () => {
    expect(
      clearlyBeats(
        plus((index) => (index < 4 ? 0.7 : 0)),
        spread,
      ),
    ).toBe(false);
    expect(clearlyBeats([1, 1, 1, 1], [0, 0, 0, 0])).toBe(false);
    expect(clearlyBeats(Array(7).fill(1), Array(7).fill(0))).toBe(true);
  });
});

const RATION = { item: "meat-ration" };
const decisionAt = async (at, start, ...commands) =>
  (await analyse(reviewedCommands({ map: CELL, ...start }, ...commands).recording, { run, at, effort: 7 }))
    .decisions[0];

test("the last good turn is the last on which a meal would still have saved the game", async () => {
  const { recording, review } = reviewedCommands(
    { map: CELL, player: { satiation: 900 }, pack: [RATION] },
    "wait 400",
  );
  const { curve, lastGood, decisions, stage } = await analyse(recording, { run, effort: 2 });
  const death = recording.steps.at(-1).check.turn;
  expect(stage).toBe("done");
  expect(curve).toEqual(review.curve);
  expect(curve.at(-1)).toEqual({ turn: death, chance: 0 });
  // A faint can take the last 13 turns.
  expect(death - lastGood.turn).toBeLessThanOrEqual(15);
  expect(decisions.find(({ turn }) => turn === lastGood.turn).options[0].label).toBe("Eat the meat ration");
});

test("a game that was lost from its start has no good turn", async () => {
  const { recording } = reviewedCommands({ map: CELL, player: { satiation: 800 } }, "wait 1000");
  expect((await analyse(recording, { run, effort: 1 })).lastGood).toBeNull();
});

test("eating past the limit is wrong, by the chance and by the supplies that it leaves", async () => {
  const decision = await decisionAt(0, { player: { satiation: 10_000 }, pack: [RATION] }, "eat meat-ration");
  expect(wasWrong(decision)).toBe(true);
  expect(decision.options.at(-1)).toMatchObject({ label: "Eat the meat ration", supplies: 12_000 - 3 * 200 });
});

test("it prices the course that was taken, and not a step that the bot would mend", async () => {
  const start = { player: { satiation: 2000 }, pack: [RATION, { item: "chunk", of: "rat", age: 150 }] };
  expect(wasWrong(await decisionAt(0, start, "move e", "wait 100"))).toBe(true);
  expect(wasWrong(await decisionAt(0, start, "move e", "eat chunk", "wait 100"))).toBe(false);
});

test("a long wait costs its food", async () => {
  const start = { pack: [RATION] };
  expect(wasWrong(await decisionAt(0, start, "wait 1200"))).toBe(true);
});

test("a runner that is cancelled leaves a part of the analysis", async () => {
  const { recording } = reviewedCommands({ map: CELL, player: { satiation: 700 } }, "wait 300");
  let allowed = 3;
  const cancelling = (trials) => run([...trials].filter(() => allowed-- > 0));
  expect(await analyse(recording, { run: cancelling, effort: 2 })).toMatchObject({
    stage: "last-good-turn",
    decisions: [],
  });
});

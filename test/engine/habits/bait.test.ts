/** Meat as a tool: bait, poison and companions. */
import { describe, expect, test } from "vitest";
import { COMPANIONS, FEEDING } from "../../../src/content/habits.js";
import {
  KNIFE,
  TOUGH,
  carryOn,
  changes,
  chunk,
  corpse,
  dummy,
  hall,
  play,
  repeat,
  truth,
} from "../support.js";

const baited = (monster, food, more = {}) =>
  play(
    { player: TOUGH, pack: [food], monsters: [{ monster, at: [6, 0], ...more }] },
    `throw ${food.item} at 5,0`,
  );
const isHeld = (...setup) => carryOn(baited(...setup).game, "wait 2").monsters[0].doing === "feeding";

describe("bait", () => {
  test("lands on its square, over any heads", () => {
    const { game } = play({ pack: [chunk("rat")], monsters: [dummy("yak")] }, "throw chunk at 4,0");
    expect(truth(game).floor).toMatchObject([{ item: "chunk", at: [4, 0] }]);
  });

  test("holds a hungry beast for the turns that the view foretold", () => {
    const { game, view } = play({
      player: TOUGH,
      pack: [chunk("rat")],
      monsters: [{ monster: "wolf", at: [6, 0] }],
    });
    expect(view.baitFor(view.pack[0].id)).toEqual([{ monster: view.monsters[0].id, turns: FEEDING.turns }]);
    const runs = [carryOn(game, "throw chunk at 5,0"), ...repeat(game, "wait", 20)];
    expect(runs.filter(({ monsters }) => monsters[0].doing === "feeding")).toHaveLength(FEEDING.turns);
    expect(truth(game).floor).toEqual([]);
  });

  test.each([
    ["wolf", chunk("rat"), true],
    ["wolf", chunk("rat", { age: 210 }), false],
    ["wolf", { item: "apple" }, false],
    ["jackal", chunk("rat", { age: 210 }), true],
    ["sheep", { item: "sausage" }, false],
    ["killer-bee", chunk("rat"), false],
    ["hobgoblin", chunk("rat"), false],
  ])("draws only those whose taste it is: a %s and %j", (monster, food, held) => {
    expect(isHeld(monster, food)).toBe(held);
  });

  test("draws a grazer that has not taken fright, if it is green", () => {
    expect(isHeld("sheep", { item: "apple" }, { unaware: true })).toBe(true);
  });

  test("does nothing for a beast that is full", () => {
    expect(isHeld("wolf", chunk("rat"), { fed: FEEDING.fullAt + 50 })).toBe(false);
  });

  test("poisonous meat poisons whatever eats it, and the kill is the player's", () => {
    const run = carryOn(baited("jackal", chunk("kobold")).game, "wait 25");
    expect(run.all("killed")).toMatchObject([{ monster: "jackal" }]);
    expect(run.game.summary().kills).toBe(1);
    expect(carryOn(baited("jackal", chunk("rat")).game, "wait 25").monsters).toMatchObject([{ hp: 6 }]);
  });
});

describe("a companion", () => {
  const feed = (monster, meals, meat = "rat") => {
    const pack = [chunk(meat, { count: meals })];
    const meal = ["throw chunk at 3,0", `wait ${FEEDING.turns}`];
    return play(
      { player: TOUGH, pack, monsters: [{ monster, at: [4, 0], hp: 99 }] },
      ...Array(meals).fill(meal).flat(),
    );
  };
  const tame = (more = {}) => ({
    monster: "hound",
    at: [0, 1],
    side: "ally",
    trust: COMPANIONS.meals,
    fed: 100,
    ...more,
  });

  test("is a hound or a wolf that has been thrown enough good meat", () => {
    const sideOf = (...meals) => feed(...meals).monsters[0].side;
    expect(["hound", "wolf"].map((beast) => sideOf(beast, COMPANIONS.meals))).toEqual(["ally", "ally"]);
    expect(sideOf("hound", COMPANIONS.meals - 1)).toBe("hostile");
    expect(sideOf("hound", COMPANIONS.meals, "kobold")).toBe("hostile");
    expect(sideOf("jackal", COMPANIONS.meals)).toBe("hostile");
  });

  test("runs down prey that bolts", () => {
    const monsters = [tame(), { monster: "goat", at: [3, 0] }];
    expect(
      play({ map: hall(8, 5), player: TOUGH, monsters }, "wait", "move e", "move e", "move e", "wait 30").all(
        "killed",
      ),
    ).toMatchObject([{ monster: "goat" }]);
  });

  test("takes its share of the butchering, but never the last chunk", () => {
    for (const seed of ["1", "2", "3", "4", "5", "6"]) {
      const setup = { seed, pack: [KNIFE], floor: [corpse("sheep")] };
      const [alone, shared] = [[], [tame()]].map(
        (monsters) => play({ ...setup, monsters }, "butcher").pack[1].count,
      );
      expect(shared).toBe(Math.max(1, alone - 1));
    }
  });

  test("begs when it is hungry, and leaves if it is left so", () => {
    const { game } = play({ monsters: [tame()] });
    expect(changes(carryOn(game, `wait ${100 + COMPANIONS.patience - 1}`))).toEqual(["hungry"]);
    expect(changes(carryOn(game, "wait 2"))).toEqual(["left"]);
    expect(truth(game).monsters[0].side).toBe("neutral");
  });

  test("stays if it is fed in time", () => {
    const run = play(
      { pack: [{ item: "sausage" }], monsters: [tame()] },
      "wait 200",
      "throw sausage at 2,0",
      "wait 150",
    );
    expect(run.monsters[0].side).toBe("ally");
  });
});

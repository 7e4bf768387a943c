import { describe, expect, test } from "vitest";
import {
  AT,
  carryOn,
  dummy,
  expectChance,
  expectCount,
  expectWithin,
  extent,
  mean,
  play,
  sum,
  trials,
  using,
} from "../support.js";

const hasFainted = (run) => run.all("fainted").length > 0;

describe("starvation", () => {
  test("a human who only waits dies on turn 1967", () => {
    expect(play({}, "wait 3000")).toMatchObject({ turn: 1967, outcome: "dead", cause: "starvation" });
  });

  test("death comes at 99, and not at 100", () => {
    const calm = trials(20, { player: { satiation: 103 } }, "wait").filter((run) => !hasFainted(run));
    expectChance(calm, ({ outcome, satiation }) => outcome === "playing" && satiation === 100, 1);
    expect(play({ player: { satiation: 102 } }, "wait").cause).toBe("starvation");
  });

  test("fainting begins at 499, with a chance of 1 in 40", () => {
    expectChance(trials(400, { player: { satiation: 503 } }, "wait"), hasFainted, 0);
    expectChance(trials(2000, { player: { satiation: 502 } }, "wait"), hasFainted, 1 / 40);
  });

  test("a faint lasts 6 to 13 turns, and only conscious turns can bring another", () => {
    const runs = trials(100, { player: { species: "spriggan", satiation: 499 } }, "wait 300");
    const faints = runs.flatMap((run) => run.all("fainted").map(({ turns }) => turns));
    expect(extent(faints)).toEqual([6, 13]);
    expectCount(faints.length, sum(runs.map(({ turn }) => turn)) - sum(faints), 1 / 40);
  });

  test("hunger and monsters go on during a faint, which plays out", () => {
    const setup = { player: { satiation: 480, maxHp: 500 }, monsters: [{ monster: "orc", at: [1, 0] }] };
    const run = trials(300, setup, "wait").find(hasFainted);
    const [{ turns }] = run.all("fainted");
    expect([run.turn, run.satiation]).toEqual([1 + turns, 480 - 3 * (1 + turns)]);
    expect(run.events.filter(({ attacker }) => attacker === "orc").length).toBeGreaterThanOrEqual(turns);
  });

  test("nobody faints while eating", () => {
    const nibbles = trials(300, { player: { satiation: 200 }, pack: [{ item: "sultana" }] }, "eat sultana");
    expectChance(nibbles, hasFainted, 0);
  });

  test("the warning comes at least an action before the first faint", () => {
    const famine = { pack: [{ item: "deck-of-oddities", cards: ["famine"] }] };
    const rageEnding = { player: { satiation: 1100, statuses: { berserk: 1 } } };
    const sudden = [...trials(200, famine, "evoke deck-of-oddities"), ...trials(200, rageEnding, "wait")];
    expectChance(
      sudden,
      (run) => run.satiation < 500 && run.all("faint-warning").length === 1 && !hasFainted(run),
      1,
    );
    const slow = play({ player: { satiation: 700 } }, "wait 66");
    expect([slow.satiation, slow.all("faint-warning").length]).toEqual([502, 1]);
  });

  test("the Starving have -3 to hit", () => {
    const accuracyAt = (satiation) => play({ player: { satiation } }).accuracy;
    expect(accuracyAt(1001) - accuracyAt(1000)).toBe(3);
  });

  test("the Starving deal 0 to 4 less damage", () => {
    const meanDamage = (satiation) => {
      const setup = {
        player: { satiation, strength: 30, level: 12 },
        pack: [using("great-mace")],
        monsters: [{ monster: "giant-newt", at: [1, 0], hp: 999 }],
      };
      const blows = trials(
        100,
        { ...setup, player: { ...setup.player, maxHp: 500 } },
        ...Array(25).fill("move e"),
      ).flatMap((run) => run.all("struck"));
      return mean(blows.filter(({ attacker }) => attacker === "player").map(({ damage }) => damage));
    };
    expectWithin(meanDamage(AT.satiated) - meanDamage(1000), 1, 3);
  });

  test("a vampire neither faints nor starves, and only has -3 to hit", () => {
    const vampire = (satiation) => ({
      player: { species: "vampire", satiation, spells: ["magic-dart"] },
      pack: [using("dagger")],
      monsters: [dummy("rat")],
    });
    expect(play(vampire(1001)).accuracy - play(vampire(1000)).accuracy).toBe(3);
    const dry = play(vampire(701), "wait 1000", "cast magic-dart");
    expect([dry.refusal, hasFainted(dry), dry.outcome]).toEqual([null, false, "playing"]);
  });

  test("crossing a threshold back and forth gains nothing", () => {
    const { game, accuracy, stats } = play({
      player: { satiation: 1010 },
      pack: [{ item: "sultana", count: 5 }],
    });
    const lap = ["wait 23", "eat sultana"];
    const after = carryOn(game, ...lap, ...lap, ...lap);
    expect(after.all("hunger-state")).toHaveLength(6);
    expect(after).toMatchObject({ accuracy, stats });
  });
});

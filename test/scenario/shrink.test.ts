import { describe, expect, test } from "vitest";
import { documentOf } from "../../src/base/document.js";
import { FOODS } from "../../src/content/foods.js";
import { runScenario } from "../../src/index.js";
import { cutAt } from "../../src/recording/cut.js";
import { playScenario } from "../../src/scenario/run.js";
import { scenarioFrom } from "../../src/scenario/scenario.js";
import { Shrinker } from "../../src/scenario/shrink.js";
import { symptomOf } from "../../src/scenario/symptom.js";
import { botPlays, read, recorded } from "../recording/support.js";

function shrunk(given, passesElsewhere?) {
  const scenario = scenarioFrom(documentOf(given, "given"));
  const symptom = symptomOf(scenario, playScenario(scenario));
  return new Shrinker(scenario, symptom, { passesElsewhere, onProgress() {} }).shrink();
}

const pacing = (count: number) =>
  Array.from({ length: count }, (_, step) => (step % 2 ? "move n" : "move s"));
const CLUTTER = {
  player: { satiation: 2500, gold: 12, maxHp: 300 },
  pack: [{ item: "apple", count: 3 }, { item: "chunk", of: "kobold" }, { item: "knife" }],
  floor: [{ item: "pear", at: [3, 3] }],
  monsters: [{ monster: "orc", at: [5, 5], paralysed: true }],
};

test("200 commands come down to the one that does the harm, and what it needs", () => {
  const commands = [...pacing(120), "eat apple", ...pacing(76), "eat chunk", ...pacing(2)];
  const given = {
    ...CLUTTER,
    player: { ...CLUTTER.player, satiation: 1800 },
    commands,
    expect: { "statuses.poisoned": 0, gold: 12 },
  };
  expect(shrunk(given)).toEqual({
    player: { satiation: 1800 },
    pack: [{ item: "chunk", of: "kobold" }],
    commands: ["eat chunk"],
    expect: { "statuses.poisoned": 0 },
  });
});

test("an exact figure stays wrong by just as much", () => {
  const given = {
    ...CLUTTER,
    commands: [...pacing(100), "eat apple", ...pacing(99)],
    expect: { satiation: 1 },
  };
  const small = shrunk(given);
  expect(small.commands.length).toBeLessThan(4);
  expect(runScenario(small).failures).toEqual(runScenario(given).failures);
});

test("where the fault is that nothing happened, the time and the last command stay", () => {
  const given = { ...CLUTTER, commands: [...pacing(50), "eat apple"], expect: { "events.fainted": 1 } };
  expect(shrunk(given).commands).toEqual(["wait 50", "eat apple"]);
});

test.each([
  [
    "refusal",
    [...pacing(40), "drop knife", "move n", "wield knife", "wait"],
    { path: "refusals.0", actual: { reason: "no-such-item" } },
  ],
  ["death", [...pacing(40), "wait 1000", "eat apple", "wait"], { path: "unrun" }],
])("a %s that was not expected is kept", (_, commands, failure) => {
  const small = shrunk({ ...CLUTTER, commands, expect: { gold: 12 } });
  expect(small.commands.length).toBeLessThan(4);
  expect(runScenario(small).failures).toMatchObject([failure]);
});

test("where no refusal was expected in so many words, it keeps the one that came", () => {
  const commands = ["wait 20", "eat apple", "eat apple", ...pacing(40), "eat chunk", "wait"];
  const small = shrunk({ ...CLUTTER, commands, expect: { refusals: [] } });
  expect(runScenario(small).refusals).toEqual([{ index: 1, reason: "not-hungry" }]);
});

describe("with a rule broken", () => {
  /** Runs the work on a build in which apples are worth less. */
  function broken(work) {
    Object.assign(FOODS.apple, { nutrition: 650 });
    try {
      return work();
    } finally {
      Object.assign(FOODS.apple, { nutrition: 700 });
    }
  }

  test("a cut of a real game shrinks to a few lines, which fail there and pass here", () => {
    const setup = {
      seed: "loop",
      dungeon: true,
      player: { maxHp: 500, satiation: 5000 },
      pack: [{ item: "apple", count: 20 }],
    };
    const recording = read(
      recorded(setup, (engine) => {
        botPlays(engine, 150);
        engine.act("eat apple");
        botPlays(engine, 220);
      }),
    );
    const cut = broken(() => JSON.parse(cutAt(recording, 10, recording.steps.length).text));
    const small = broken(() => shrunk(cut));
    expect(small).toMatchObject({
      commands: ["eat apple"],
      pack: expect.arrayContaining([{ item: "apple" }]),
    });
    expect(JSON.stringify(small).length).toBeLessThan(400);
    expect([broken(() => runScenario(small).passed), runScenario(small).passed]).toEqual([false, true]);
  });

  test("another build keeps what only it knows to matter", () => {
    // On the other build, a knife in the pack is worth a point of satiation.
    const passesElsewhere = (scenario) => scenario.pack?.some(({ item }) => item === "knife") === true;
    const given = { ...CLUTTER, commands: ["eat apple"], expect: { "ledger.food": 701 } };
    expect(shrunk(given, passesElsewhere)).toEqual({
      pack: [{ item: "apple" }, { item: "knife" }],
      commands: ["eat apple"],
      expect: { "ledger.food": 701 },
    });
    expect(() => shrunk(given, () => false)).toThrow("does not pass on the other build");
  });
});

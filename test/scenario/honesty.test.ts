/** A scenario passes only if it did what it says. */
import { describe, expect, test } from "vitest";
import { runScenario, startScenario } from "../../src/index.js";

const REFUSED = { commands: ["drink", "wait", "descend"] };
const UNRUN = { commands: ["wait", "quit", "wait", "drink"] };
const skippedIn = (scenario) => runScenario(scenario).failures.map(({ index }) => index);

test.each([
  [{ turn: 1 }, [0, 2]],
  [{ unrun: 0 }, [0, 2]],
  [{ "refusals.0.reason": "no-fountain" }, [2]],
  [{ "refusals.length": 2 }, []],
])("with %j expected, the refusals at %j fail", (expected, indexes) => {
  expect(skippedIn({ ...REFUSED, expect: expected })).toEqual(indexes);
  expect(runScenario({ ...REFUSED, expect: expected }).passed).toBe(indexes.length === 0);
});

test("commands that the end of the game left unrun fail it, from the first of them", () => {
  expect(runScenario({ ...UNRUN, expect: { "refusals.length": 0 } })).toMatchObject({
    passed: false,
    unrun: 2,
    failures: [{ path: "unrun", expected: 0, actual: 2, index: 2 }],
  });
  expect(runScenario({ ...UNRUN, expect: { unrun: 2 } }).passed).toBe(true);
});

test("a scenario that expects nothing has neither passed nor failed", () => {
  expect(runScenario(REFUSED)).toMatchObject({ passed: false, experiment: true, failures: [] });
});

test("startScenario skips no command unless that is expected", () => {
  expect(() => startScenario(REFUSED)).toThrow(
    'startScenario: commands.0: "drink" was refused (no-fountain).',
  );
  expect(() => startScenario(UNRUN)).toThrow('commands.2: "wait" was never run');
  expect(startScenario({ ...REFUSED, expect: { "refusals.length": 2 } }).view().turn).toBe(1);
});

describe("an expectation among the commands", () => {
  test("is checked at that point, and has an index like a command", () => {
    const commands = [{ expect: { turn: 0 } }, "wait 2", { expect: { turn: 5, satiation: 5994 } }, "drink"];
    expect(runScenario({ commands })).toMatchObject({
      refusals: [{ index: 3 }],
      failures: [
        { path: "turn", expected: 5, actual: 2, index: 2 },
        { path: "refusals.0", index: 3 },
      ],
    });
  });

  test("excuses only the refusals before it", () => {
    expect(skippedIn({ commands: ["drink", { expect: { "refusals.length": 1 } }, "drink"] })).toEqual([2]);
  });

  test("is still checked once the game has ended, and is not counted as unrun", () => {
    const result = runScenario({ commands: ["quit", { expect: { outcome: "playing" } }] });
    expect(result).toMatchObject({ unrun: 0, failures: [{ path: "outcome", index: 1 }] });
  });

  test.each([
    [{ expect: { trun: 1 } }, /commands.0.expect.trun: .*Did you mean "turn"/],
    [{ turn: 1 }, /commands.0.turn: .*Did you mean "expect"/],
    [{}, /commands.0.expect: it is missing/],
  ])("written as %j is an error", (entry, cause) => {
    expect(() => runScenario({ commands: [entry] })).toThrow(cause);
  });
});

test("stable events are counted, one that never came is 0, and a misspelt one is an error", () => {
  const meal = {
    pack: [{ item: "apple", count: 2 }],
    commands: ["eat apple", { expect: { "events.ate": 1 } }, "eat apple"],
  };
  expect(runScenario({ ...meal, expect: { "events.ate": 2, "events.fainted": 0 } }).passed).toBe(true);
  expect(() => runScenario({ expect: { "events.faintd": 0 } })).toThrow('Did you mean "fainted"');
});

test.each([
  ["eat bred", "bread-ration"],
  ["quaff blod", "potion-of-blood"],
  ["wield bwo", "bow"],
])("%s is taken for %s", (command, meant) => {
  expect(() => runScenario({ commands: [command] })).toThrow(`did you mean "${meant}"`);
});

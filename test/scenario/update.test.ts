import { expect, test } from "vitest";
import { parseDocument } from "../../src/base/document.js";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { runScenario } from "../../src/index.js";
import { playScenario } from "../../src/scenario/run.js";
import { scenarioFrom } from "../../src/scenario/scenario.js";
import { updateScenario } from "../../src/scenario/update.js";

const scenario = (expectations: string, commands = '"wait 2"') =>
  `{ "pack": [{ "item": "apple" }], "commands": [${commands}], "expect": { ${expectations} } }`;

function update(text: string) {
  const checked = scenarioFrom(parseDocument(text, "a.json"));
  return updateScenario(text, checked, playScenario(checked));
}

test.each([
  ['"turn": /* why */ 9 /* so */, "satiation": "5994"', '"turn": /* why */ 2 /* so */, "satiation": "5994"'],
  ['"ledger.Metabolism": 0', '"ledger.Metabolism": -6'],
  ['"cause": "poison"', '"cause": null'],
  ['"pack": [ {"count":3, // red\n "item":"Apple"} ]', '"pack": [ {"count":1, // red\n "item":"Apple"} ]'],
  ['"pack": [ // all gone\n  ]', '"pack": // all gone\n  [{ "item": "apple", "count": 1 }]'],
])("%s becomes %s", (before, after) => {
  expect(update(scenario(before))).toMatchObject({ text: scenario(after), leftBecause: null });
  expect(runScenario(scenario(after)).failures).toEqual([]);
});

test("an expectation between commands is updated where it stands", () => {
  const commands = (turn: number) => `"wait", { "expect": { "turn": ${turn} } }, "wait"`;
  expect(update(scenario('"turn": 7', commands(7))).text).toBe(scenario('"turn": 2', commands(1)));
});

test.each([
  ['"turn": { "min": 5, "max": 9 }', '"wait 2"', "range"],
  ['"pack.3.count": { "min": 1 }', '"wait 2"', "range"],
  ['"ledger": { "food": { "min": 1 } }', '"wait 2"', "range"],
  ['"turn": 9', '"wait 2", "drink"', "refused"],
  ['"turn": 9, "refusals": []', '"wait 2", "drink"', "refused"],
  ['"turn": 9, "unrun": 0', '"quit", "wait"', "never run"],
  ['"turn": 3000', '"wait 3000"', "died"],
  ['"turn": 3000, "outcome": "playing"', '"wait 3000"', "died"],
  ['"turn": 3000, "outcome": "dead", "cause": "poison"', '"wait 3000"', "died"],
])("%s after %s is left failing, and it says why", (expectations, commands, why) => {
  const text = scenario(expectations, commands);
  expect(update(text)).toEqual({ text, rewrites: [], leftBecause: expect.stringContaining(why) });
});

test("a refusal or a death that is expected does not stand in the way", () => {
  const after = (turn: number) =>
    scenario(`"turn": ${turn}, "refusals.length": 1, "outcome": "dead"`, '"drink", "wait 3000"');
  expect(update(after(5)).text).toBe(after(1967));
});

test("a scenario names today's rules afterwards, unless something is left failing", () => {
  expect(update('{ "rulesVersion": 0 }').text).toBe(`{ "rulesVersion": ${RULES_VERSION} }`);
  expect(update('{ "rulesVersion": 0, "expect": { "turn": { "min": 1 } } }').rewrites).toEqual([]);
});

test("a value that could be two numbers is an error, and not a failure to rewrite", () => {
  expect(() => runScenario(scenario('"satiation": "5.994"'))).toThrow("ambiguous");
});

import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { runScenario } from "../../src/index.js";
import { updateScenario } from "../../src/scenario/update.js";

const scenario = (expectations: string) =>
  `{ "pack": [{ "item": "apple" }], "commands": ["wait 2", "drink"], "expect": { ${expectations} } }`;
const updated = (text: string) => updateScenario(text, runScenario(text).failures).text;

test.each([
  ['"turn": /* why */ 9 /* so */, "satiation": "5994"', '"turn": /* why */ 2 /* so */, "satiation": "5994"'],
  ['"ledger.Metabolism": 0', '"ledger.Metabolism": -6'],
  ['"turn": { "min": 5, "max": 9 }', '"turn": { "min": 2, "max": 9 }'],
  ['"turn": { "max": 1 }', '"turn": { "max": 2 }'],
  ['"pack.3.count": { "min": 1 }', '"pack.3.count": null'],
  ['"cause": "poison"', '"cause": null'],
  [
    '"refusals": [ {"index":0, // dry\n "reason":"No Fountain"} ]',
    '"refusals": [ {"index":1, // dry\n "reason":"No Fountain"} ]',
  ],
  ['"pack": [ // all gone\n  ]', '"pack": // all gone\n  [{ "item": "apple", "count": 1 }]'],
])("%s becomes %s", (before, after) => {
  expect(updated(scenario(before))).toBe(scenario(after));
  expect(runScenario(scenario(after)).failures).toEqual([]);
});

test("a scenario that named other rules names today's afterwards", () => {
  expect(updated('{ "rulesVersion": 0 }')).toBe(`{ "rulesVersion": ${RULES_VERSION} }`);
});

test("a value that could be two numbers is an error, and not a failure to rewrite", () => {
  expect(() => runScenario(scenario('"satiation": "5.994"'))).toThrow("ambiguous");
});

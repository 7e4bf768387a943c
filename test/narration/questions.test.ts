import { expect, test } from "vitest";
import { parseCommand } from "../../src/engine/commands/text.js";
import { SnapshotError } from "../../src/engine/snapshot/snapshot-shape.js";
import { explainSetupFault, explainSnapshotError } from "../../src/narration/faults.js";
import { briefRefusal, explainRefusal } from "../../src/narration/refusals.js";
import { explainRisk } from "../../src/narration/risks.js";

test("a refusal says what would have to change", () => {
  expect(explainRefusal({ ok: false, reason: "not-hungry" })).toContain("Hungry (2600 food or less)");
  expect(explainRefusal("cannot-afford")).toContain("at least 150");
  expect(briefRefusal("not-hungry")).toBe("not Hungry yet");
});

test.each([
  ["eet apple", '"eet" is not a command; did you mean "eat"?'],
  ["eat", "An item is missing."],
  ["wait 0", 'The number of turns must be a whole number from 1 to 100000, not "0".'],
  ["pray hard", 'This command takes nothing after it, but "hard" follows.'],
])("the fault in %j is named", (text, sentence) => {
  expect(explainRefusal({ ok: false, reason: "bad-command", fault: parseCommand(text) })).toBe(sentence);
});

test("faults in a set-up or a snapshot name their cause", () => {
  expect(explainSetupFault({ fault: "out-of-range", min: 0, max: 6999 })).toContain("from 0 to 6999");
  expect(explainSnapshotError(new SnapshotError("newer"))).toContain("newer");
});

test.each([
  [
    { risk: "bad-meal", odds: { gain: 1000, turns: 2, safe: [2, 3], otherwise: 0, hazard: "sickness" } },
    "67% chance of 1000 food; otherwise sickness and no food. Swallow it?",
  ],
  [
    { risk: "bad-meal", odds: { gain: 1000, turns: 3, safe: [0, 1], otherwise: 500, hazard: "mutation" } },
    "This is sure to bring a mutation, and only 500 food. Swallow it?",
  ],
  [{ risk: "pool" }, "It holds one sip, which is lucky 45% of the time. Drink?"],
  [{ risk: "prise", turns: 15 }, "It takes 15 turns to prise open. Try it?"],
  [{ risk: "rage", satiation: 420 }, "This rage could end with 420 food, low enough to faint. Rage?"],
  [{ risk: "rage", satiation: -50 }, "This rage could end with 0 food, which is death. Rage?"],
  [
    { risk: "sin", sin: { god: "zin", conduct: "wise-meat", piety: 10, penance: 5 } },
    "Zin hates eating a wise being (-10 piety, +5 penance). Go on?",
  ],
])("a risk is asked about with its numbers (%#)", (risk, question) => {
  expect(explainRisk(risk)).toBe(question);
});

test.each([
  [{ risk: "rage", satiation: 472 }, "This rage could end with very little food, low enough to faint. Rage?"],
  [{ risk: "pool" }, "It holds one sip, which is a gamble. Drink?"],
  [{ risk: "cost", satiation: 40 }, "This could leave you with very little food, which is death. Go on?"],
  [
    { risk: "bad-meal", odds: { gain: 1000, turns: 2, safe: [2, 3], otherwise: 0, hazard: "sickness" } },
    "This is a gamble: it may bring sickness, and no food. Swallow it?",
  ],
])("with the numbers hidden, a question gives none away: %j", (risk, question) => {
  expect(explainRisk(risk, false)).toBe(question);
});

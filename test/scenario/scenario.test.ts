import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDocument } from "../../src/base/document.js";
import { runScenario } from "../../src/index.js";
import { playScenario, startChecked } from "../../src/scenario/run.js";
import { scenarioFrom } from "../../src/scenario/scenario.js";
import { decodeText } from "../../src/storage/encoding.js";
import { readDocument } from "../../src/storage/read-document.js";
import { fileOf } from "../recording/support.js";
import { garbled, mutantsOf, unlessRefused } from "../support/fuzz.js";

const SAMPLE = {
  name: "Meat goes off",
  seed: "7",
  player: { name: "Zoë", species: "hill-orc", satiation: 2500, mutations: { "fast-metabolism": 1 } },
  pack: [
    { item: "chunk", of: "rat", age: 150, count: 2 },
    { item: "knife", equipped: true },
  ],
  floor: [{ item: "corpse", of: "yak" }],
  monsters: [{ monster: "orc", at: [3, 0], paralysed: true }],
  commands: ["wait 50"],
  expect: { satiation: 2300, "pack.0.rotten": true, "ledger.metabolism": { min: -200, max: -200 } },
};
const TEXT = JSON.stringify(SAMPLE, null, 2);

function runDocument(document: ReturnType<typeof readDocument>) {
  const scenario = scenarioFrom(document);
  return playScenario(scenario, startChecked(scenario.setup, scenario.errorAt));
}

const runText = (text: string) => runDocument(parseDocument(text, "a.json"));

describe("files as people save them", () => {
  const clean = runText(TEXT);

  test("the sample passes, with the result's promised fields", () => {
    expect(clean).toMatchObject({ seed: "7", passed: true, turn: 50, outcome: "playing", cause: null });
    expect(clean).toMatchObject({
      hungerState: "hungry",
      hungerRate: 4,
      faints: [],
      refusals: [],
      failures: [],
    });
    expect(clean.pack[0]).toEqual({ item: "chunk", of: "rat", count: 2, age: 200, rotten: true });
  });

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16, little end first", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16, big end first", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["a comment in Windows-1252", Buffer.concat([Buffer.from(TEXT), Buffer.from(" // 5°", "latin1")])],
    ["CRLF", TEXT.replaceAll("\n", "\r\n")],
    ["comments", `// first\n${TEXT.replace('"seed"', '/* any text */ "seed"')} // last`],
    ["trailing commas", TEXT.replace(/(["\de\]}])\n/g, "$1,\n")],
    ["numbers in quotes", TEXT.replace(/: (-?\d+)/g, ': "$1"')],
    ["true in quotes", TEXT.replaceAll("true", '"TRUE"')],
    ["a seed as a number", TEXT.replace('"7"', "7")],
    ["ids in any case", TEXT.replace("hill-orc", "Hill Orc").replace("fast-metabolism", "FAST_METABOLISM")],
    ["full-width letters", TEXT.replace("yak", "ｙａｋ")],
    ["a loose command", TEXT.replace("wait 50", " Wait   50 ")],
    ["a $schema", TEXT.replace("{", '{"$schema": "scenario.schema.json",')],
  ])("%s gives the clean result", (_, contents) => {
    expect(contents).not.toBe(TEXT);
    expect(runDocument(readDocument(fileOf(contents)))).toEqual(clean);
  });

  test("a long seed written as a number keeps every digit", () => {
    expect(runText('{"seed": 12345678901234567891}').seed).toBe("12345678901234567891");
  });
});

describe("bad files", () => {
  test.each([
    ["", "a.json: it is empty."],
    ["[]", "a.json:1:1: it must be an object in { }, not a list."],
    ['{\n  "seed": "1"\n  "pack": []\n}', 'a.json:3:3: expected a comma, but found "pack".'],
    ['{"pack": [', "a.json:1:11: expected a closing ], but found the end of the file."],
    ["{'seed': 1}", /a.json:1:2: .* straight double quotes/],
    ['{"seed": 1, "seed": 2}', 'a.json:1:13: the key "seed" is given twice.'],
    ['{"__proto__": {}}', /no key "__proto__"/],
    ['{"player": {\n "maxhp": 3}}', /a.json:2:2: player.maxhp: .* Did you mean "maxHp"\?/],
    ['{"player": {"species": "trol"}}', /player.species: there is no species "trol". Did you mean "troll"\?/],
    ['{"player": {"level": 13}}', "player.level: it must be a whole number from 1 to 12, not 13."],
    ['{"player": {"level": 1.5}}', /from 1 to 12, not 1.5/],
    ['{"player": {"level": ""}}', /from 1 to 12, not ""/],
    ['{"player": {"mutations": {"claws": 4}}}', /mutations.claws: .* from 0 to 3/],
    ['{"player": {"statuses": {"Haste": 1, "haste": 2}}}', /"haste" is given twice/],
    ['{"player": {"species": "ghoul",\n"satiation": 7000}}', /a.json:2:1: player.satiation: .* to 6999/],
    ['{"pack": [{"itme": "apple"}]}', /Did you mean "item"/],
    ['{"pack": [{}]}', "a.json:1:11: pack.0.item: it is missing."],
    ['{"pack": [{"item": "chunk"}]}', /a.json:1:11: pack.0: .*needs "of"/],
    ['{"monsters": [{"monster": "rat", "at": [1]}]}', /monsters.0.at: it must be \[dx, dy\]/],
    ['{"commands": ["wait",\n "wait 100001"]}', /a.json:2:2: commands.1: .* from 1 to 100000/],
    ['{"commands": ["eat aple"]}', /did you mean "apple"\?/],
    ['{"expect": {"satation": 1}}', /Did you mean "satiation"\?/],
    ['{"expect": {"ledger.metabolsm": 0}}', /Did you mean "metabolism"\?/],
    ['{"expect": {"pack.first": 0}}', /"pack" is a list/],
    ['{"expect": {"turn": {"min": 1, "mx": 2}}}', /Did you mean "max"\?/],
    ['{"expect": {"turn": {"min": 2, "max": 1}}}', /nothing could pass/],
  ])("%s is refused with its place and cause", (text, message) => {
    expect(() => runText(text)).toThrow(message);
  });

  test.each([
    ["size", " ".repeat(4 * 1024 * 1024 + 1), /limit is 4 MB/],
    ["nesting", "[".repeat(1_000_000), /limit is 32 levels/],
    ["map rows", JSON.stringify({ map: new Array(251).fill(".") }), /limit is 250 entries/],
    ["map columns", JSON.stringify({ map: [".".repeat(251)] }), /limit is 250 characters/],
    ["items", JSON.stringify({ pack: new Array(1001).fill({ item: "apple" }) }), /limit is 1000 entries/],
    [
      "things that do not stack",
      JSON.stringify({ floor: new Array(11).fill({ item: "club", count: 100 }) }),
      /limit is 1000/,
    ],
    ["commands", JSON.stringify({ commands: new Array(100_001).fill("wait") }), /limit is 100000 entries/],
    ["turns", JSON.stringify({ commands: new Array(11).fill("wait 100000") }), /limit is 1000000 turns/],
  ])("the limit on %s holds", (_, text, message) => {
    expect(() => runDocument(readDocument(fileOf(text)))).toThrow(message);
  });

  test.each([
    ["values", mutantsOf(SAMPLE).map((value) => Buffer.from(JSON.stringify(value)))],
    ["bytes", garbled(Buffer.from(TEXT))],
  ])("a scenario with spoilt %s is run or refused, and never throws", (_, files) => {
    const ran = fc
      .sample(files, { seed: 1, numRuns: 600 })
      .map((bytes) => unlessRefused(() => runText(decodeText(bytes))));
    expect(new Set(ran.map(Boolean))).toEqual(new Set([true, false]));
  });
});

describe("running", () => {
  test("a refused command is noted and skipped, and those after the end are not run", () => {
    const { refusals, turn, outcome } = runScenario({
      commands: ["wait", "drink", "wait", "quit", "drink", "wait"],
    });
    expect({ refusals, turn, outcome }).toEqual({
      refusals: [{ index: 1, reason: "no-fountain" }],
      turn: 2,
      outcome: "quit",
    });
  });

  test.each([
    ["ledger.chunk", 0, 1],
    ["statuses.Bat Form", { max: 0 }, { min: 1 }],
    ["satiation", { min: 2300, max: 2300 }, { min: 2301 }],
    ["satiation", { max: "2300" }, { max: 2299 }],
    ["hungerState", "Hungry", "satiated"],
    ["seed", 7, 8],
    ["cause", null, "starvation"],
    ["pack.length", 2, 3],
    ["pack.0.equipped", false, true],
    ["pack.9.count", null, 0],
    ["refusals", [], [{}]],
    ["ledger", { metabolism: -200, melee: 0 }, {}],
    ["monsters.0.at", [3, 0], [3]],
  ])("%s is %j and not %j", (path, right, wrong) => {
    expect(runScenario({ ...SAMPLE, expect: { [path]: right } }).failures).toEqual([]);
    expect(runScenario({ ...SAMPLE, expect: { [path]: wrong } })).toMatchObject({
      passed: false,
      failures: [{}],
    });
  });
});

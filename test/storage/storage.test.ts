import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { jsonLine, slug } from "../../src/base/text.js";
import { lock } from "../../src/saves/lock.js";
import { addScore, readScores } from "../../src/saves/scores.js";
import { loadConfig } from "../../src/storage/config.js";
import { configPath, dataPath } from "../../src/storage/folders.js";
import { Store } from "../../src/storage/store.js";
import { writeWhole } from "../../src/storage/write.js";
import { scratch } from "../support/cli.js";
import { mutantsOf, unlessRefused } from "../support/fuzz.js";
import { useScratchHome } from "../support/home.js";

useScratchHome();

describe("the config file", () => {
  const rules = {
    actions: ["explore", "move-north"],
    faultOf: (key: string) => (key.length === 1 ? null : "that is no key."),
  };
  const load = (text: string) => {
    writeFileSync(configPath(), text);
    return loadConfig(rules);
  };
  const full = {
    keys: { explore: ["o", "5"] },
    colours: { brown: 130, blue: "lightblue" },
    background: "light",
    ascii: true,
    tips: false,
    numbers: false,
    autopickup: ["food"],
  };

  test("with no file, everything has its default", () => {
    expect(loadConfig(rules)).toMatchObject({ keys: {}, colours: {}, tips: true, numbers: true });
    expect(loadConfig(rules).autopickup).toContain("food");
  });

  test.each(["", "// nothing set yet\r\n"])("a file that sets nothing (%j) is like no file", (text) => {
    const defaults = loadConfig(rules);
    expect(load(text)).toEqual(defaults);
  });

  test("it sets everything, however loosely it is written", () => {
    const loose = `\ufeff{ // mine\r\n"keys": {"Explore": ["o", 5]}, "colours": {"Brown": "130", "blue": "Light Blue"},
      "background": "LIGHT", "ascii": "true", "tips": false, "numbers": false, "autopickup": "food", }`;
    expect(load(JSON.stringify(full))).toEqual(full);
    expect(load(loose)).toEqual(full);
    expect(load('{"autopickup": false}').autopickup).toEqual([]);
  });

  test.each([
    ['{"colors": {}}', /config.json:1:2: colors: .* Did you mean "colours"\?/],
    ['{"keys": {"explor": "o"}}', /Did you mean "explore"\?/],
    ['{"keys": {"explore": ["o", "oh"]}}', /config.json:1:28: keys.explore.1: that is no key./],
    ['{"colours": {"red": 256}}', /from 0 to 255/],
    ['{"tips": "no"}', /it must be true or false, not "no"/],
  ])("%s is refused", (text, message) => {
    expect(() => load(text)).toThrow(message);
  });

  test("a spoilt one is read or refused, and never throws", () => {
    const mutants = fc.sample(mutantsOf(full), { seed: 1, numRuns: 300 });
    const loaded = mutants.map((value) => unlessRefused(() => load(JSON.stringify(value))));
    expect(new Set(loaded.map(Boolean))).toEqual(new Set([true, false]));
  });
});

describe("a store", () => {
  const open = () => new Store<string[]>("tips", 1, v.array(v.string()), []);

  test("keeps what two games add", () => {
    const [one, other] = [open(), open()];
    expect(other.read()).toEqual([]);
    one.update((tips) => [...tips, "a"]);
    other.update((tips) => [...tips, "b"]);
    expect(open().read()).toEqual(["a", "b"]);
  });

  test.each(['{"version": 2, "data": []}', "{ torn"])("names %s and leaves it untouched", (text) => {
    writeFileSync(dataPath("tips.json"), text);
    const store = open();
    store.update(() => ["a"]);
    expect(store.problem).toContain("tips.json");
    expect([store.read(), readFileSync(dataPath("tips.json"), "utf8")]).toEqual([[], text]);
  });
});

test.runIf(existsSync("/proc/self"))(
  "a folder that refuses children gives an error, and no endless loop",
  () => {
    expect(() => writeWhole("/proc/starveling/scores.jsonl", "")).toThrow(/cannot be written/);
  },
);

test("scores come best first, and a torn line costs no other", () => {
  const game = {
    name: "A",
    title: "Human",
    level: 1,
    place: "D:1",
    turn: 1,
    outcome: "quit",
    fate: "gave up",
  };
  const add = (points: number) => addScore({ ...game, points, seed: "1", date: "2030-01-01", file: "" });
  add(5);
  appendFileSync(dataPath("scores.jsonl"), '{"version":1,"poi');
  add(9);
  expect(readScores().map(({ points }) => points)).toEqual([9, 5]);
});

describe("a lock", () => {
  const heldBy = (holder: string) => {
    const file = join(scratch(), "game");
    writeFileSync(`${file}.lock`, holder);
    return file;
  };

  test.each([
    ["has ended", () => `${spawnSync(process.execPath, ["--version"]).pid}\n${hostname()}\n\n`],
    ["has given its id to another", () => `${process.pid}\n${hostname()}\nlong ago\n`],
  ])("is taken over when its process %s", (_, holder) => {
    const file = heldBy(holder());
    lock(file)();
    expect(existsSync(`${file}.lock`)).toBe(false);
  });

  test("from another machine stands, and the error says how to lift it", () => {
    const file = heldBy(`1\nnot-${hostname()}\n\n`);
    expect(() => lock(file)).toThrow(`delete ${file}.lock`);
  });
});

test("any text makes a harmless file name, and JSON that reads back with no control character in it", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(slug(text)).toMatch(/^[a-z0-9][a-z0-9-]{0,23}$/);
    expect(jsonLine(text)).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(jsonLine(text))).toBe(text);
  });
  fc.assert(property, { seed: 1, examples: [["\x7f\x9b"], ["../.."]] });
});

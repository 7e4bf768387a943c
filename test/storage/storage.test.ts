import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { jsonLine, slug } from "../../src/base/text.js";
import { addScore, readScores } from "../../src/saves/scores.js";
import { loadConfig } from "../../src/storage/config.js";
import { configPath, dataPath } from "../../src/storage/folders.js";
import { Store } from "../../src/storage/store.js";
import { writeWhole } from "../../src/storage/write.js";
import { POSIX, scratch } from "../support/cli.js";
import { mutantsOf, unlessRefused } from "../support/fuzz.js";

describe("the config file", () => {
  const rules = {
    actions: ["explore", "move-north"],
    faultOf: (key: string) => (key.length === 1 ? null : "that is no key."),
    nameOf: (key: string) => key.toLowerCase(),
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
    [
      '{"keys": {"explore": "o", "move-north": ["k", "O"]}}',
      /1:27: keys.move-north: the key "O" is given to "explore" too/,
    ],
    ['{"colours": {"red": 256}}', /from 0 to 255/],
    ['{"tips": "no"}', /it must be true or false, not "no"/],
  ])("%s is refused", (text, message) => {
    expect(() => load(text)).toThrow(message);
  });

  test.each(["config.jsonc", "config.json.txt", "Config.JSON"])("it is read when it is named %s", (name) => {
    writeFileSync(configPath(name), '{ "tips": false } // no more');
    writeFileSync(configPath("config.json.bak"), "{}");
    expect(loadConfig(rules).tips).toBe(false);
  });

  test("one in another format is named as the cause, and so is a second file", () => {
    writeFileSync(configPath("config.yaml"), "tips: false");
    expect(() => loadConfig(rules)).toThrow("config.yaml: settings are read only as JSON");
    writeFileSync(configPath("config.jsonc"), "{}");
    expect(() => load("{}")).toThrow("config.jsonc: config.json holds settings too");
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

  test("reads back a name that holds a replacement character", () => {
    open().update(() => ["Zo\ufffd"]);
    expect(open().read()).toEqual(["Zo\ufffd"]);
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

describe("writing a file whole", () => {
  test("clears the temporary files of ended processes, and no other file", () => {
    const folder = scratch();
    const ended = spawnSync(process.execPath, ["--version"]).pid;
    const kept = [`.starveling-${process.ppid}-0.tmp`, "a.json.1234", "b.tmp"];
    for (const name of [...kept, `.starveling-${ended}-0.tmp`]) writeFileSync(join(folder, name), "");
    writeWhole(join(folder, "zoë.json"), "new");
    expect(readdirSync(folder).sort()).toEqual([...kept, "zoë.json"]);
  });

  test("leaves nothing behind when it fails", () => {
    const folder = scratch();
    mkdirSync(join(folder, "a.json"));
    expect(() => writeWhole(join(folder, "a.json"), "new")).toThrow("cannot be written");
    expect(readdirSync(folder)).toEqual(["a.json"]);
  });

  test.skipIf(!POSIX)("keeps a link to a file that is yet to be made", () => {
    const [file, link] = ["file", "link"].map((name) => join(scratch(), name));
    symlinkSync(file, link);
    writeWhole(link, "new");
    expect(readFileSync(file, "utf8")).toBe("new");
  });

  test.skipIf(!POSIX)("keeps a link and the file's permissions", () => {
    const [file, link] = ["file", "link"].map((name) => join(scratch(), name));
    writeFileSync(file, "old");
    chmodSync(file, 0o662);
    symlinkSync(file, link);
    writeWhole(link, "new");
    expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual(["new", 0o662]);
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

import { expect, test } from "vitest";
import { layOut, table } from "../../src/reference/page.js";
import { TOPICS, TOPIC_IDS, pageLines } from "../../src/reference/topics.js";
import { vampireTable } from "../../src/reference/vampires.js";

const page = (topic) =>
  pageLines(topic, 200)
    .map(({ text }) => text.replace(/ +/g, " ").trim())
    .join("\n");

test.each(TOPIC_IDS)("the page on %s is plain ASCII that fits 76 columns", (topic) => {
  const lines = pageLines(topic, 76);
  expect(lines.length).toBeGreaterThan(4);
  for (const { text } of lines) {
    expect(text).toMatch(/^[ -~]{0,76}$/);
    expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
});

test.each(TOPIC_IDS)("the entries on %s have ids, and all the same keys", (topic) => {
  const entries = JSON.parse(JSON.stringify(TOPICS[topic].entries()));
  expect(entries[0].id).toMatch(/^[a-z-]+$/);
  expect(new Set(entries.map((entry) => Object.keys(entry).join())).size).toBe(1);
});

test.each([
  ["hunger", "Very Hungry 1534 2066"],
  ["hunger", "+9 Vampire's Tooth (+2 for vampires)"],
  ["foods", "meat ration meat 5000 3 80 63 +500 -1500"],
  ["chunks", "Troll and Kobold 98% 93%"],
  ["vampires", "Very Thirsty 1534 1 50% 19 +2 50% 50% bat"],
  ["spells", "Haste 6 550"],
  ["abilities", "Divine Vigour 601-1200"],
  ["herbs", "100 63% 66% 25% 9%"],
])("the page on %s says: %s", (topic, line) => expect(page(topic)).toContain(line));

test("the vampire's table marks the row asked for, in both its halves", () => {
  const marked = vampireTable("hungry", 76).filter(({ style }) => style === "marked");
  expect(marked.map(({ text }) => text.slice(0, 10))).toEqual(["> Thirsty ", "> Thirsty "]);
});

test("a table sets figures to the right, and wraps its last column under itself", () => {
  const rows = [
    ["fig", 5, "sweet and very small"],
    ["melon", 120, "big"],
  ];
  expect(layOut([table(["Name", "N", "Note"], rows)], 28).map(({ text }) => text)).toEqual([
    "  Name     N  Note",
    "  fig      5  sweet and very",
    "              small",
    "  melon  120  big",
  ]);
});

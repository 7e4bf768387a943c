import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PAGE = new URL("../../docs/rules.md", import.meta.url);
const page = readFileSync(PAGE, "utf8");

const definitions = [...page.matchAll(/^\[(\w+)\]: (.+)$/gm)];
const sources = Object.fromEntries(
  definitions.map(([, label, path]) => [label, readFileSync(new URL(path, PAGE), "utf8").toLowerCase()]),
);

test("every test that the rules page names exists", () => {
  const links = [...page.matchAll(/\[([^\]]+)\]\[(\w+)\]/g)];
  const missing = links.filter(([, title, label]) => !sources[label]?.includes(`"${title.toLowerCase()}`));
  expect(links.length).toBeGreaterThan(150);
  expect(missing.map(([link]) => link)).toEqual([]);
});

test("every rule on the page names a test", () => {
  const rules = page.match(/^- .*(\n {2}.*)*/gm);
  expect(rules.filter((rule) => !rule.includes("]["))).toEqual([]);
});

/** The manual's lists, against the source that they describe. */
import { expect, test } from "vitest";
import { REFUSALS } from "../../src/content/refusals.js";
import * as library from "../../src/index.js";
import { STABLE_EVENT_TYPES } from "../../src/scenario/events.js";
import { readPage } from "../support/manual.js";

function between(text: string, start: string, end: string) {
  const from = text.indexOf(start);
  if (from === -1) throw new Error(`"${start}" is gone.`);
  return text.slice(from + start.length, text.indexOf(end, from + start.length));
}

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, word]) => word).sort();
const section = (title: string) => between(readPage("docs/library.md"), `## ${title}\n`, "\n## ");

test("it lists every refusal reason, and no other", () => {
  const listed = all(section("Refusal reasons").replace("`reason`", ""), /`([a-z-]+)`/g);
  expect(listed).toEqual(Object.keys(REFUSALS).sort());
});

test("its stable events are those that a recording keeps", () => {
  const types = all(section("Stable events").replace("`type`", ""), /^\| ([^|]*)\|/gm).join("");
  expect(all(types, /`([a-z-]+)`/g)).toEqual(STABLE_EVENT_TYPES.toSorted());
});

test("it names every export and every type", () => {
  const source = readPage("src/index.ts");
  const types = all(source, /export type \{([^}]*)\}/g).flatMap((names) => all(names, /(\w+)\s*(?:,|$)/g));
  const page = readPage("docs/library.md");
  const missing = [...Object.keys(library), ...types].filter(
    (name) => !new RegExp(`\`${name}[\`(]`).test(page),
  );
  expect(types).toContain("Observation");
  expect(missing).toEqual([]);
});

test("the agent's page has every key of an observation", () => {
  const keys = Object.keys(library.observe(library.createGame()));
  expect(keys.filter((key) => !readPage("docs/agent.md").includes(`\`${key}\``))).toEqual([]);
});

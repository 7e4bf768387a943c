import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startGame } from "../../src/engine/engine.js";
import { matchesQuery } from "../../src/picture/query.js";
import { ACTIONS, ACTION_IDS } from "../../src/tui/game/bindings.js";
import { stashesOf } from "../../src/tui/game/stashes.js";
import { keyLabel } from "../../src/tui/kit/keys.js";
import { starveling } from "../support/cli.js";

const PAGE = readFileSync(new URL("../../docs/playing.md", import.meta.url), "utf8");

/** What is in backticks in the first column of a section's table. */
function examplesIn(heading: string) {
  const section = PAGE.split("\n## ").find((part) => part.startsWith(heading)) ?? "";
  const cells = section.match(/^\| `[^|]*/gm) ?? [];
  return cells.flatMap((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, example]) => example));
}

test.each(ACTION_IDS)("the page gives the key for %s", (action) => {
  const row = PAGE.split("\n").find((line) => line.includes(`| \`${action}\``));
  expect(row).toContain(`| \`${keyLabel(ACTIONS[action].keys[0])}\``);
});

test("each command on the page is understood, and asks only for a terminal", () => {
  const errors = examplesIn("Start a game").map((command) => starveling(command.split(" ").slice(1)).stderr);
  expect(errors).toEqual(new Array(5).fill(expect.stringContaining("needs a terminal")));
}, 60_000);

test("each search on the page finds something, and not everything", () => {
  const engine = startGame({
    seed: "1",
    place: "dungeon-3",
    feature: "water-fountain",
    pack: [{ item: "vampires-tooth" }, { item: "apple" }],
    monsters: [{ monster: "sheep", at: [7, 0], unaware: true }],
    floor: [{ item: "bread-ration", price: 90 }, { item: "chunk", of: "rat" }, { item: "potion-of-haste" }],
  });
  engine.act("drop vampires-tooth");
  const stashes = stashesOf(engine.view());
  const queries = examplesIn("Search for");
  expect(queries.length).toBeGreaterThan(10);
  for (const query of queries) {
    const hits = stashes.filter((stash) => matchesQuery(stash.words, query)).length;
    expect(hits, query).toBeGreaterThan(0);
    expect(hits, query).toBeLessThan(stashes.length);
  }
});

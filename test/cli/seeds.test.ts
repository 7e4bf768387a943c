import { expect, test } from "vitest";
import { FOODS } from "../../src/content/foods.js";
import { startGame } from "../../src/engine/engine.js";
import { jsonLines, starveling } from "../support/cli.js";

const seeds = (...args: string[]) => starveling(["seeds", ...args]);
const catalogue = jsonLines(seeds("--seeds", "1..3,lean-yak-7", "--json").stdout);

test("it lists the items that a game finds on each level", () => {
  expect(catalogue.map(({ seed }) => seed)).toEqual(["1", "2", "3", "lean-yak-7"]);
  const { seed, places } = catalogue[3];
  expect(places.map(({ place }) => place)).toEqual(expect.arrayContaining(["dungeon-1", "hive-2"]));
  for (const { place, items } of places) {
    const level = startGame({ seed, dungeon: true, place }).snapshot().levels[place];
    expect(items.toSorted()).toEqual(level.items.map(({ item }) => item.kind).toSorted());
  }
});

test("it lists each level's set pieces and creatures, and the places that its ways down lead to", () => {
  const { seed, places } = catalogue[0];
  for (const { place, setPieces, creatures, exits } of places) {
    const level = startGame({ seed, dungeon: true, place }).snapshot().levels[place];
    expect(setPieces).toEqual(level.dens.map(({ piece }) => piece));
    expect(creatures).toEqual(level.monsters.map(({ kind }) => kind));
    expect(level.stairs.map(({ to }) => to)).toEqual(expect.arrayContaining(exits));
    expect(exits.length > 0).toBe(place !== "hive-2");
  }
});

test("a level's food is what lies there, at the spoiler's figures", () => {
  const worth = { honeycomb: 2000, "royal-jelly": 5000, "potion-of-porridge": 6040 };
  for (const { seed, places } of catalogue) {
    const { items } = startGame({ seed, dungeon: true, place: "hive-2" }).snapshot().levels["hive-2"];
    const worthOf = ({ kind }) => worth[kind] ?? FOODS[kind]?.nutrition ?? 0;
    const food = items.reduce((sum, { item }) => sum + worthOf(item) * item.count, 0);
    expect(places.at(-1)).toMatchObject({ place: "hive-2", food });
  }
});

test("--find gives just the seeds that hold the thing, by its id or its name", () => {
  const holders = (id: string) =>
    catalogue.filter(({ places }) => places[0].items.includes(id)).map(({ seed }) => seed);
  const rare = catalogue
    .flatMap(({ places }) => places[0].items)
    .find((id) => /-of-/.test(id) && holders(id).length < 4);
  for (const query of [`${rare} && D:1`, `${rare.replaceAll("-", " ").toUpperCase()} && dungeon-1`]) {
    const found = jsonLines(seeds("--seeds", "1..3,lean-yak-7", "--find", query, "--json").stdout);
    expect(found.map(({ seed }) => seed)).toEqual(holders(rare));
    expect(found[0].found[0]).toMatchObject({ place: "dungeon-1", kind: "item", id: rare });
  }
});

test("the page says where, and ends on how many seeds matched", () => {
  expect(seeds("--seeds", "1", "--find", "queens-comb").stdout).toMatch(
    /^Seed 1\n.*\n +Hive:2 +\d+ +the Queen's Comb\n\nFound "queens-comb" in 1 of 1 seed\.\n$/,
  );
  expect(seeds("--seeds", "1", "--find", "comb && !comb")).toMatchObject({
    status: 0,
    stdout: 'Found "comb && !comb" in 0 of 1 seed.\n',
  });
});

test("an empty query is bad usage", () => {
  expect(seeds("--seeds", "1", "--find", " && ")).toMatchObject({ status: 2, stdout: "" });
});

test("a search that finds nothing points out a slip, and not a thing that is only rare", () => {
  expect(seeds("--seeds", "1", "--find", "gourmnd").stderr).toBe('Did you mean "gourmand"?\n');
  expect(seeds("--seeds", "1", "--find", "gourmand && !gourmand").stderr).toBe("");
});

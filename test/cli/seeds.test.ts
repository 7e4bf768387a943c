import { expect, test } from "vitest";
import { setPiece } from "../../src/content/set-pieces.js";
import { SIDE_PLACES } from "../../src/content/wagers.js";
import { startGame } from "../../src/engine/engine.js";
import { itineraryOf } from "../../src/engine/generation/itinerary.js";
import { jsonLines, starveling } from "../support/cli.js";

const seeds = (...args: string[]) => starveling(["seeds", ...args]);
const catalogue = jsonLines(seeds("--seeds", "1..3,lean-yak-7", "--json").stdout);

test("it lists the items that a game finds on each level", () => {
  expect(catalogue.map(({ seed }) => seed)).toEqual(["1", "2", "3", "lean-yak-7"]);
  const { seed, places } = catalogue[3];
  expect(places.map(({ place }) => place)).toEqual(expect.arrayContaining(["dungeon-1", "temple", "hive-2"]));
  for (const { place, items } of places) {
    const level = startGame({ seed, dungeon: true, place }).snapshot().levels[place];
    expect(items.toSorted()).toEqual(level.items.map(({ item }) => item.kind).toSorted());
  }
});

test("it lists each seed's own side places, set pieces and uniques", () => {
  for (const { seed, places } of catalogue) {
    const { sidePlaces, pieces } = itineraryOf(seed);
    const all = (key: string) => places.flatMap((place) => place[key]).sort();
    expect(all("place").filter((place) => place in SIDE_PLACES)).toEqual(sidePlaces.toSorted());
    expect(all("setPieces")).toEqual(pieces.map(({ piece }) => piece).sort());
    expect(all("uniques")).toEqual(pieces.flatMap(({ piece }) => setPiece(piece).unique ?? []).sort());
  }
});

test("a level's food is what lies there, at the spoiler's figures", () => {
  const worth = { honeycomb: 2000, "royal-jelly": 5000, "potion-of-porridge": 6040 };
  const floors = jsonLines(seeds("--seeds", "1..8", "--json").stdout)
    .flatMap(({ places }) => places)
    .filter(({ place }) => place.startsWith("ziggurat"));
  expect(floors.length).toBeGreaterThan(0);
  for (const { food, items } of floors)
    expect(food).toBe(items.reduce((sum, id) => sum + (worth[id] ?? 0), 0));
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

import { expect, test } from "vitest";
import { storyOf } from "../../src/narration/story.js";

const SUMMARY = {
  species: "human",
  turn: 1000,
  turnsByState: { satiated: 700, hungry: 200, starving: 100 },
  faints: [{}, {}],
};

test("the story goes place by place, tells a deed once, and ends with hunger", () => {
  const chapters = [
    { deed: "joined", god: "trog", place: "temple" },
    { deed: "raided", piece: "rats-nest", place: "dungeon-2" },
    { deed: "entered", place: "ziggurat-1" },
    { deed: "entered", place: "ziggurat-2" },
    { deed: "roused-hive", place: "hive-2" },
    { deed: "lured-swarm", place: "hive-2" },
    { deed: "lured-swarm", place: "hive-2" },
    { deed: "cut-comb", place: "hive-2" },
  ];
  expect(storyOf(chapters, SUMMARY)).toEqual([
    "In the Temple you took Trog for your god.",
    "On D:2 you raided a rats' nest.",
    "You went into the Ziggurat.",
    "On Hive:2 you roused the Hive, lured the swarm away and cut out the Comb.",
    "You went hungry for 30% of the way, and fainted 2 times.",
  ]);
});

test("a mummy's story says nothing of hunger", () => {
  expect(storyOf([], { ...SUMMARY, species: "mummy" })).toEqual([]);
});

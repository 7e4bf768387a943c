import { expect, test } from "vitest";
import { foodSuggestions } from "../../src/advice/food.js";
import { canBeJudged, upgradeSituation } from "../../src/recording/situations.js";
import { KNIFE, corpse, situationOf } from "../advice/support.js";

// prettier-ignore
const FIRST_RELEASE_KEPT = [
  "turn", "place", "species", "level", "eater", "maxSatiation", "hungerRate", "hungerParts", "canStarve", "hp", "maxHp",
  "rot", "mass", "capacity", "cargo", "statuses", "tithe", "threatDistance", "meals", "bottling",
];

const today = situationOf({
  player: { satiation: 2000 },
  pack: [KNIFE],
  floor: [{ ...corpse("yak"), at: [1, 0] }],
});

test("a situation of the first release is given every field of today's, and its corpse is still advised", () => {
  const stored = {
    ...Object.fromEntries(FIRST_RELEASE_KEPT.map((key) => [key, today[key]])),
    beside: today.afar[0].meals,
  };
  const upgraded = upgradeSituation(stored);
  expect(Object.keys(upgraded).sort()).toEqual(Object.keys(today).sort());
  expect(foodSuggestions(upgraded)[0].reason).toMatchObject({ kind: "fetch", meal: { item: { of: "yak" } } });
});

test("today's situation is read unchanged, and one that names an unknown boon is not judged", () => {
  expect(upgradeSituation(today)).toEqual(today);
  expect(canBeJudged(today)).toBe(true);
  expect(canBeJudged({ ...today, offers: [{ boon: "wings", price: 2000 }] })).toBe(false);
});

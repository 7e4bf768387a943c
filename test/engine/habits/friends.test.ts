import { expect, test } from "vitest";
import { changes, chunk, corpse, dummy, play, risksOf } from "../support.js";

const hound = (at, more = {}) => ({
  monster: "hound",
  at,
  hp: 60,
  side: "ally",
  trust: 2,
  fed: 600,
  ...more,
});

test.each([
  ["cast corpse-rot", corpse("rat", { at: [2, 0] })],
  ["cast ignite-poison", corpse("kobold", { at: [2, 0] })],
  ["ability breathe-steam at 3,0", { item: "apple" }],
])("any harm to a friend is asked about: %s", (command, lying) => {
  const player = { level: 9, spells: ["corpse-rot", "ignite-poison"], abilities: ["breathe-steam"] };
  const risks = (at) => risksOf({ player, floor: [lying], monsters: [hound(at)] }, command);
  expect([risks([2, 0]), risks([-2, 0])]).toEqual([["attack-neutral"], []]);
});

test.each([corpse("kobold", { at: [3, 0] }), chunk("kobold", { at: [3, 0] })])(
  "a companion leaves harmful meat alone: $item",
  (meat) => {
    const run = play({ floor: [meat], monsters: [hound([1, 0], { fed: 0 })] }, "wait 8");
    expect(run.monsters).toMatchObject([{ hp: 60, statuses: [] }]);
    expect(run.view.knownItems()).toHaveLength(1);
  },
);

test("a companion leaves bait that is meant for another, and takes what is thrown to it", () => {
  const feeds = (...others) => {
    const monsters = [hound([1, 0], { fed: 0 }), ...others];
    return changes(play({ pack: [chunk("rat")], monsters }, "throw chunk at 3,0", "wait 5")).includes(
      "feeding",
    );
  };
  expect([feeds(dummy("wolf", { at: [6, 0] })), feeds()]).toEqual([false, true]);
});

test("a companion steps out of a cloud, and keeps out of it", () => {
  const setup = { player: { abilities: ["breathe-steam"] }, monsters: [hound([2, 0])] };
  // One turn of steam deals at most 7.
  expect(play(setup, "ability breathe-steam at 3,0", "wait 8").monsters[0].hp).toBeGreaterThanOrEqual(53);
});

/** Two ways down, and the sign between them. */
import { describe, expect, test } from "vitest";
import { SIDE_PLACE_IDS } from "../../../src/content/forks.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import { itineraryOf } from "../../../src/engine/generation/itinerary.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { WAY_DOWN, seeds } from "../generation/support.js";
import { TOUGH, UNSTOPPABLE, carryOn, persist, play, risksOf } from "../support.js";

const ITINERARIES = seeds(200).map((seed) => ({ seed, ...itineraryOf(seed) }));

/** A real game, on the level whose fork leads to a side place, with the level mapped. */
function aboveFork(place) {
  const { seed, forks } = ITINERARIES.find((each) => each.forks.some((fork) => fork.place === place));
  const { depth } = forks.find((fork) => fork.place === place);
  const pack = [...UNSTOPPABLE.pack, { item: "sausage" }];
  const setup = { ...UNSTOPPABLE, pack, seed, dungeon: true, place: WAY_DOWN[depth - 2] };
  return { seed, depth, ...play(setup, "read scroll-of-mapping") };
}

function take(game, { x, y, at }) {
  persist(game, [`travel ${x},${y}`, "fight", "wait"], ({ player }) => player.at === at);
  return carryOn(game, "descend");
}

test("every game forks at three depths, and nothing stands at the same depth in every game", () => {
  const depths = new Map();
  for (const { forks, pieces, stands } of ITINERARIES) {
    expect(new Set(forks.map(({ depth }) => depth)).size).toBe(3);
    for (const { place, piece, feature, depth } of [...forks, ...pieces, ...stands]) {
      const id = place ?? piece ?? feature;
      depths.set(id, new Set(depths.get(id)).add(depth));
    }
  }
  expect([...depths.keys()]).toEqual(expect.arrayContaining(SIDE_PLACE_IDS));
  expect([...depths].filter(([, seen]) => seen.size === 1)).toEqual([]);
});

describe.each(SIDE_PLACE_IDS)("the fork to %s", (place) => {
  test("has a sign for each way, which tells of the creatures that are there", () => {
    const { seed, depth, view } = aboveFork(place);
    expect(view.ways().map(({ leadsTo }) => leadsTo)).toEqual([WAY_DOWN[depth - 1], place]);
    for (const { leadsTo, sign } of view.ways()) {
      const { monsters, dens } = generateLevel(seed, leadsTo);
      const kinds = monsters.map(({ monster }) => monster);
      expect(sign.pieces).toEqual(dens.map(({ piece }) => piece));
      expect(kinds.length === 0 ? [null] : kinds).toContain(sign.danger);
      if (sign.meat > 0) expect(kinds.some((kind) => MONSTERS[kind].body)).toBe(true);
    }
  });

  test("stands in for a level of the Dungeon, closes the other way, and leads on", () => {
    const { game, depth, view } = aboveFork(place);
    expect(take(game, view.ways()[1]).view).toMatchObject({ place, depth });
    const back = carryOn(game, "ascend").view;
    expect(back.ways()).toMatchObject([{ leadsTo: place, toll: 0, closesIn: null }]);
    expect(back.offers()).toEqual([]);
    carryOn(game, "descend");
    persist(game, ["travel down", "explore", "fight", "wait"], ({ feature }) => feature === "stairs-down");
    expect(game.view().offers()).toHaveLength(3);
    expect(carryOn(game, "descend").view.place).toBe(WAY_DOWN[depth]);
    expect(carryOn(game, "ascend").view.place).toBe(place);
  });
});

test("`travel down` and `descend` take the plain way, and close the side place", () => {
  const { game, depth } = aboveFork("swamp");
  persist(game, ["travel down", "fight", "wait"], ({ feature }) => feature === "stairs-down");
  expect(carryOn(game, "descend").view.place).toBe(WAY_DOWN[depth - 1]);
  expect(carryOn(game, "ascend").view.ways()).toHaveLength(1);
});

test("the laboratory's portal waits until it is seen, leaves time to walk to it, and closes", () => {
  const { game } = play({ place: "dungeon-4", map: ["@+..O"] }, "wait 100");
  expect(game.view().closesIn()).toBeNull();
  const [{ at, steps, closesIn }] = carryOn(game, "move e").view.ways();
  expect(closesIn).toBe(steps + 40);
  expect(carryOn(game, `wait ${closesIn}`).notices).toContain("way-closed");
  expect([game.view().closesIn(), game.view().map.terrainAt(at)]).toEqual([null, "floor"]);
});

test("a ziggurat takes an offering of food", () => {
  const gate = (item) => ({ place: "dungeon-6", feature: "branch-stairs", player: TOUGH, pack: [{ item }] });
  expect(play(gate("sultana"), "descend").refusal).toBe("too-little-food");
  expect(risksOf(gate("sausage"), "descend")).toEqual(["barter"]);
  expect(play(gate("sausage"), "descend")).toMatchObject({ view: { place: "ziggurat-1" }, pack: [] });
});

test.each(["lair-2", "ziggurat-2", "ziggurat-3"])(
  "%s, which only older games had, still leads on",
  (place) => {
    expect(generateLevel("1", place).stairs).toHaveLength(2);
  },
);

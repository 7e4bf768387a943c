/** The library opens the first release's snapshots whole, and the games in them can still be won. */
import { expect, test } from "vitest";
import { restoreGame } from "../../src/index.js";
import { FIRST, canBeWon } from "./support.js";

function restored(name: string) {
  return restoreGame(JSON.parse(FIRST.text(`${name}.snapshot.json.gz`)));
}

test("a real game, deep in the Hive, has its character, its pack and every level as they were", () => {
  const view = restored("deep").view();
  const places = view.visited().map((place) => ({
    place,
    items: view
      .knownItems(place)
      .map(({ item }) => item.id)
      .sort((one, other) => one - other),
    landmarks: view
      .landmarks(place)
      .map(({ feature, x, y }) => `${feature} ${x},${y}`)
      .sort(),
  }));
  const { seed, turn, outcome, place, feature, player, pack } = view;
  expect({
    seed,
    turn,
    outcome,
    place,
    feature,
    player,
    pack,
    places,
    ...view.sheet(),
    rows: view.map.rows(),
  }).toMatchObject(JSON.parse(FIRST.text("deep.view.json")));
});

test("once it is opened, it is saved and opened again with the same future", () => {
  const game = restored("deep");
  const twin = restoreGame(JSON.parse(JSON.stringify(game.snapshot())));
  for (const each of [game, twin]) expect(each.act("wait 50").ok).toBe(true);
  expect(twin.snapshot()).toEqual(game.snapshot());
});

test("a game whose last levels are still to be made can be won", () => {
  expect(canBeWon(() => restored("strong"))).toBe(true);
});

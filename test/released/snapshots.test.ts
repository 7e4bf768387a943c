/** The library opens the release's snapshots whole, and the games in them can still be won. */
import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/roster.js";
import { type Game, restoreGame } from "../../src/index.js";
import { releasedText } from "./support.js";

const MOST_COMMANDS = 20_000;
const TRIES = 8;

function restored(name: string) {
  return restoreGame(JSON.parse(releasedText(`${name}.snapshot.json.gz`)));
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
  }).toMatchObject(JSON.parse(releasedText("deep.view.json")));
});

test("once it is opened, it is saved and opened again with the same future", () => {
  const game = restored("deep");
  const twin = restoreGame(JSON.parse(JSON.stringify(game.snapshot())));
  for (const each of [game, twin]) expect(each.act("wait 50").ok).toBe(true);
  expect(twin.snapshot()).toEqual(game.snapshot());
});

/** A few turns' wait at the start changes every later roll, so one unlucky game does not fail the test. */
function canBeWon(open: () => Game) {
  for (let delay = 0; delay < TRIES; delay++) {
    const game = open();
    if (delay > 0) game.act(`wait ${delay}`);
    const choose = BOTS.careful(game.view().seed);
    for (let count = 0; count < MOST_COMMANDS && game.view().outcome === "playing"; count++) {
      game.act(choose(game.view()));
    }
    if (game.view().outcome === "won") return true;
  }
  return false;
}

test("a game whose last level the release made can be won", () => {
  expect(canBeWon(() => restored("hive"))).toBe(true);
});

test("a game whose last levels are still to be made can be won", () => {
  expect(canBeWon(() => restored("strong"))).toBe(true);
});

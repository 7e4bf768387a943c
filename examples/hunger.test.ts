// Tests in your own project. Install starveling and vitest there, copy this file, and run `npx vitest run`.
import {
  type GameEvent,
  type Scenario,
  bots,
  createGame,
  gameAt,
  runScenario,
  startScenario,
  verifyRecording,
} from "starveling";
import { expect, test } from "vitest";

// `satisfies` has the compiler check every key and id.
const hungry = {
  player: { satiation: 1200 },
  pack: [{ item: "bread-ration" }],
} satisfies Scenario;

test("a ration ends hunger", () => {
  const result = runScenario({
    ...hungry,
    commands: ["wait 10", { expect: { hungerState: "near-starving" } }, "eat bread-ration"],
    expect: { hungerState: "satiated", "events.ate": 1, "events.fainted": 0 },
  });
  expect(result.failures).toEqual([]);
});

test("bread is worth 4400 to a human", () => {
  const outcome = startScenario(hungry).act("eat bread-ration");
  const meals: Extract<GameEvent, { type: "ate" }>[] = outcome.ok
    ? outcome.events.filter((event) => event.type === "ate")
    : [];
  expect(meals.map(({ gain }) => gain)).toEqual([4400]);
});

test("a bot's game can be verified, and taken over in the middle", () => {
  const game = createGame({ seed: "my-seed", record: true });
  const player = bots.careful("my-seed");
  game.act(player(game.view()));
  const midway = game.view();
  game.act(player(game.view()));

  // These two take the bytes of a file as well, gzipped or not: `readFileSync("game.jsonl.gz")`.
  expect(verifyRecording(game.recording()).status).toBe("verified");
  expect(gameAt(game.recording(), midway.turn).view().player).toEqual(midway.player);
});

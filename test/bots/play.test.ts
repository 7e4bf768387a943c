import { expect, test } from "vitest";
import { playWithAsyncBot, playWithBot } from "../../src/bots/play.js";
import { startGame } from "../../src/engine/engine.js";

function play(player, maxTurns = 100) {
  const game = startGame({ seed: "1" });
  const failure = playWithBot(game, () => player, { maxTurns });
  return { failure, ...game.summary() };
}

test("a game is cut off at the last turn, even inside a long command", () => {
  expect(play(() => "wait 1000", 70)).toMatchObject({ failure: null, outcome: "playing", turn: 70 });
});

test("a bot that only waits starves on turn 1967", () => {
  expect(play(() => "wait", 5000)).toMatchObject({ failure: null, cause: "starvation", turn: 1967 });
});

test("a bot that throws ends its game with its message", () => {
  const result = play(() => {
    throw new Error("out of ideas");
  });
  expect(result).toMatchObject({ outcome: "quit", failure: { cause: "bot-threw", detail: "out of ideas" } });
});

test("so does one that throws while it is being made", () => {
  const broken = () => {
    throw new Error("no player");
  };
  expect(playWithBot(startGame({ seed: "1" }), broken, { maxTurns: 9 })?.detail).toBe("no player");
});

test.each([
  ["descend", /"descend".*stairs/],
  [{ type: "descend" }, /"descend".*stairs/],
  ["dance", /"dance"/],
  [undefined, /undefined/],
  [{ type: "move" }, /"type":"move"/],
])("a bot that keeps answering %j is stopped, and told why", (answer, detail) => {
  const { failure, outcome, turn } = play(() => answer);
  expect([failure?.cause, outcome, turn]).toEqual(["bot-refused", "quit", 0]);
  expect(failure?.detail).toMatch(detail);
});

test("an async bot plays the same game, and fails by rejecting", async () => {
  const game = startGame({ seed: "1" });
  expect(await playWithAsyncBot(game, async () => async () => "wait 7", { maxTurns: 100 })).toBeNull();
  expect(game.summary().hash).toBe(play(() => "wait 7").hash);
  const rejecting = () => () => Promise.reject(new Error("no reply"));
  expect(await playWithAsyncBot(game, rejecting, { maxTurns: 200 })).toEqual({
    cause: "bot-threw",
    detail: "no reply",
  });
});

test("an odd refusal is no failure", () => {
  let calls = 0;
  expect(play(() => (calls++ % 50 === 0 ? "wait" : "descend"), 20)).toMatchObject({
    failure: null,
    turn: 20,
  });
});

import { expect, test } from "vitest";
import * as library from "../src/index.js";

const { createGame, restoreGame, runScenario } = library;

test("the library exports these and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "bots",
    "createGame",
    "gameAt",
    "observe",
    "restoreGame",
    "runScenario",
    "startScenario",
    "verifyRecording",
  ]);
});

test("a game takes text or typed commands, and its twin has the same future", () => {
  const game = createGame({ seed: 1, species: "Troll", background: "fighter" });
  expect(game.act("wait").ok).toBe(true);
  expect(game.act("nonsense")).toMatchObject({ ok: false, reason: "bad-command" });
  expect(game.view()).toMatchObject({ seed: "1", turn: 1, player: { species: "troll", satiation: 5991 } });
  const twin = restoreGame(JSON.parse(JSON.stringify(game.snapshot())));
  expect(twin.act({ type: "explore" })).toEqual(game.act("explore"));
  expect(twin.snapshot()).toEqual(game.snapshot());
});

test("a scenario may be an object or the text of a file", () => {
  expect(runScenario('{"commands": ["wait 2"], /* a note */ }')).toEqual(
    runScenario({ commands: ["wait 2"] }),
  );
});

test.each([
  [
    () => createGame({ species: "trol" }),
    'createGame: species: there is no species "trol". Did you mean "troll"?',
  ],
  [() => createGame({ sede: "1" } as never), /Did you mean "seed"/],
  [() => createGame("1" as never), 'createGame: it must be an object in { }, not "1".'],
  [() => restoreGame(null), /restoreGame: this is not a Starveling snapshot/],
  [
    () => restoreGame({ ...createGame().snapshot(), place: "hive-2" }),
    /restoreGame: the snapshot is damaged/,
  ],
  [() => runScenario({ commands: ["wiat"] }), /runScenario: commands.0: .*did you mean "wait"/],
])("a bad argument gets an error that names the cause (%#)", (call, message) => {
  expect(call).toThrow(message);
});

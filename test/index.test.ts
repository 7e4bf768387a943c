import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import * as library from "../src/index.js";

const { bots, createGame, gameAt, restoreGame, runScenario, startScenario, verifyRecording } = library;

test("the library exports these and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "bots",
    "createGame",
    "gameAt",
    "hint",
    "hints",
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

test("a scenario's game begins after its commands, and records them too", () => {
  const game = startScenario({ commands: ["wait 2"], expect: { turn: 99 } }, { record: true });
  expect(verifyRecording(game.recording())).toMatchObject({ passed: true, steps: 2 });
  game.act("wait");
  expect(verifyRecording(game.recording())).toMatchObject({ passed: true, steps: 3, turn: 3 });
});

test("a recording may be its text or its bytes, gzipped or not", () => {
  const text = startScenario({ commands: ["wait 2"] }, { record: true }).recording();
  for (const bytes of [new TextEncoder().encode(text), gzipSync(text)]) {
    expect(verifyRecording(bytes)).toEqual(verifyRecording(text));
    expect(gameAt(bytes, 1).view().turn).toBe(1);
  }
});

test("the hint is the first of the hints", () => {
  const view = startScenario({ player: { satiation: 1200 }, pack: [{ item: "bread-ration" }] }).view();
  expect(library.hints(view)[0]).toEqual(library.hint(view));
});

test("a bot's recorded game can be taken over at any turn, and recorded from there", () => {
  const game = createGame({ seed: "taken", record: true });
  const player = bots.careful("taken");
  game.act(player(game.view()));
  const midway = game.snapshot();
  game.act("wait 5");
  const taken = gameAt(game.recording(), midway.state.turn, { record: true });
  expect(taken.snapshot()).toEqual(midway);
  taken.act("wait 2");
  expect(verifyRecording(taken.recording())).toMatchObject({ passed: true, fromSnapshot: true });
});

test.each([
  [() => library.hint(createGame() as never), /hint: it takes a view/],
  [() => library.bots.careful("1")(createGame() as never), /bots.careful: it takes a view/],
  [() => library.observe(createGame().view() as never), /observe: it takes a game/],
  [() => createGame().recording(), /Start it with \{ record: true \}/],
  [() => startScenario({}, { recrod: true } as never), /startScenario: recrod: .*Did you mean "record"/],
  [() => verifyRecording(7 as never), /verifyRecording: it must be the text or the bytes of a recording/],
  [() => startScenario("tests/rat.json"), /startScenario: .* not the name of its file/],
  [() => verifyRecording("hello"), /^verifyRecording/],
  [() => gameAt(createGame({ record: true }).recording(), -1), /gameAt: turn: it must be a whole number/],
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

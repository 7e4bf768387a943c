/** With the limit of a recording's size made small, and with reads counted. */
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../src/base/limits.js";
import { readRecording } from "../../src/recording/read.js";
import { verify } from "../../src/recording/verify.js";
import { resumeRecorded, startRecorded } from "../../src/saves/games.js";
import { unfinishedGames } from "../../src/saves/saved-games.js";
import { repairGames } from "../../src/saves/repair.js";
import { dataPath } from "../../src/storage/folders.js";
import { LARDER, recorded } from "../recording/support.js";
import { spyOnFs } from "./support.js";

test("a game that outgrows its file goes on in an empty one, and every part can be read", () => {
  vi.spyOn(LIMITS, "recordingBytes", "get").mockReturnValue(60_000);
  vi.spyOn(LIMITS, "lineBytes", "get").mockReturnValue(15_000);
  const first = startRecorded({ seed: "long" }, { scenario: "long" });
  first.engine.act("wait 200");
  expect(first.problem).toBeNull();
  first.close();
  expect(unfinishedGames()).toMatchObject([{ file: first.file, frame: { turn: 200 } }]);

  const second = resumeRecorded(first.file);
  for (const command of ["wait 100", "quit"]) second.engine.act(command);
  const parts = [...first.setAside, ...second.setAside, second.file];
  expect(parts.length).toBeGreaterThan(2);
  for (const part of parts) expect(statSync(part).size).toBeLessThan(LIMITS.recordingBytes);
  expect(parts.reduce((steps, part) => steps + verify(readRecording(part)).verified, 0)).toBe(301);
  expect(second.results?.score).toMatchObject({ turn: 300, file: second.file });
});

test("a start opens no more recordings among 200 unfinished games than among 20", () => {
  const bytes = recorded(LARDER, ["wait"]);
  mkdirSync(dataPath("games"));
  const open = spyOnFs("openSync");
  const openedAmong = (games: number) => {
    for (let game = 0; game < games; game++) writeFileSync(dataPath("games", `${game}.jsonl`), bytes);
    open.mockClear();
    repairGames();
    expect(unfinishedGames(2)).toHaveLength(2);
    return new Set(open.mock.calls.map(([file]) => file)).size;
  };
  const few = openedAmong(20);
  expect(few).toBeGreaterThan(0);
  expect(openedAmong(200)).toBe(few);
});

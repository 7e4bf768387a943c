import {
  appendFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOON_IDS } from "../../src/content/boons.js";
import { titleOf } from "../../src/narration/names.js";
import { readRecording } from "../../src/recording/read.js";
import { verify } from "../../src/recording/verify.js";
import { dailySeed, utcDate } from "../../src/base/daily.js";
import { resumeRecorded, startRecorded, takeOver } from "../../src/saves/games.js";
import { repairGames } from "../../src/saves/repair.js";
import { readScores } from "../../src/saves/scores.js";
import { unfinishedGames } from "../../src/saves/saved-games.js";
import { dataPath } from "../../src/storage/folders.js";
import { DUNGEON, LARDER, crashed, edited, fileOf, recorded, textIn } from "../recording/support.js";
import { POSIX, scratch } from "../support/cli.js";
import { fillDisk } from "./support.js";

/** Only a real game may go unmarked, so one in a set-up is marked as a scenario. */
const inLarder = () => startRecorded(LARDER, { scenario: "larder" });

function expectWhole(file: string, steps: number) {
  expect(verify(readRecording(file))).toEqual({ verified: steps, otherRules: [], divergence: null });
}

describe("saving and resuming", () => {
  test("each step is on disk before the command returns", () => {
    const recorder = inLarder();
    recorder.engine.act("wait 3");
    expectWhole(recorder.file, 3);
    recorder.close();
  });

  test("a resumed game has the same state, frame and messages, and the file still verifies", () => {
    const first = inLarder();
    for (const command of ["butcher", "eat chunk", "descend"]) first.engine.act(command);
    first.close();
    const second = resumeRecorded(first.file);
    expect(second.engine.snapshot()).toEqual(first.engine.snapshot());
    expect([second.frame, second.messages, second.notice]).toEqual([first.frame, first.messages, null]);
    second.engine.act("eat apple");
    second.close();
    expectWhole(first.file, 4);
  });

  test.each([
    ["no last snapshot", (bytes: Buffer) => crashed(bytes)],
    ["a torn last line", (bytes: Buffer) => bytes.subarray(0, -40)],
    ["zeros at its end", (bytes: Buffer) => Buffer.concat([bytes, Buffer.alloc(100)])],
    ["no last newline", (bytes: Buffer) => bytes.subarray(0, -1)],
    ["CRLF", (bytes: Buffer) => bytes.toString().replaceAll("\n", "\r\n")],
  ])("a file with %s resumes with every step", (_, spoil) => {
    const file = fileOf(spoil(recorded(LARDER, ["wait 5"])));
    const recorder = resumeRecorded(file);
    expect(recorder.frame.turn).toBe(5);
    recorder.engine.act("wait");
    recorder.close();
    expectWhole(file, 6);
  });

  test("10,000 free commands leave the save as it was, and it resumes", () => {
    const recorder = inLarder();
    recorder.engine.act("wait");
    const before = textIn(recorder.file);
    for (let count = 0; count < 5000; count++) {
      recorder.engine.act("drink");
      recorder.engine.view().check("eat bread-ration");
    }
    expect(textIn(recorder.file)).toBe(before);
    recorder.close();
    expect(resumeRecorded(recorder.file).engine.summary().hash).toBe(recorder.engine.summary().hash);
  });

  test("unfinished games come newest first, those saved elsewhere included, and drills left out", () => {
    const files = [{}, { file: join(scratch(), "mine.jsonl") }, { drill: "first" }].map((options, index) => {
      const recorder = startRecorded(LARDER, options);
      recorder.engine.act(`wait ${index + 1}`);
      recorder.close({ crashed: true });
      utimesSync(recorder.file, index + 1, index + 1);
      return recorder.file;
    });
    startRecorded(LARDER).engine.act("quit");
    expect(unfinishedGames()).toMatchObject([
      { file: files[1], frame: { turn: 2 } },
      { file: files[0], frame: { turn: 1 } },
    ]);
  });
});

describe("what must not be written", () => {
  const bytes = recorded(LARDER, ["wait 5"]);

  test.each([
    ["newer", edited(bytes, ([header]) => (header.formatVersion = 99)), /from a newer Starveling/],
    ["broken in the middle", bytes.toString().replace('"check"', "check"), /:3: the recording is damaged/],
    [
      "edited in its snapshot",
      edited(bytes, (lines) => (lines.at(-1).state.state.player.hp = 99)),
      /:8: .*hash/,
    ],
    ["edited in a step", crashed(bytes).replace('"wait"', '"move n"'), /:3: .*does not come out as recorded/],
    ["finished", recorded(LARDER, ["quit"]).toString(), /this game is over/],
  ])("a file that is %s is named and left untouched", (_, text, message) => {
    const file = fileOf(`${text}{"torn`);
    expect(() => resumeRecorded(file)).toThrow(message);
    expect(() => resumeRecorded(file)).toThrow(file);
    expect(textIn(file)).toBe(`${text}{"torn`);
    expect(readdirSync(dirname(file))).toEqual(["game.jsonl"]);
  });

  test("a note that somebody added at the end is not taken for a torn line", () => {
    const text = `${bytes}// I should have eaten here.\n`;
    const file = fileOf(text);
    expect(() => resumeRecorded(file)).toThrow(/:9: .*did not write this line/);
    expect(textIn(file)).toBe(text);
  });

  test("a file that exists is never recorded over", () => {
    const file = fileOf("precious");
    for (const name of [file, `${file}.gz`]) {
      expect(() => startRecorded(LARDER, { file: name })).toThrow(/already exists/);
    }
    expect(textIn(file)).toBe("precious");
  });

  test.skipIf(!POSIX)("a game in play cannot be opened again, even through a link, until it is left", () => {
    const recorder = inLarder();
    const link = join(scratch(), "link.jsonl");
    symlinkSync(recorder.file, link);
    for (const file of [recorder.file, link])
      expect(() => resumeRecorded(file)).toThrow(/another Starveling/);
    expect(unfinishedGames()).toMatchObject([
      { lock: expect.stringMatching(/locked.*"fg".*delete .*\.lock/) },
    ]);
    recorder.close();
    expect(resumeRecorded(link).frame.turn).toBe(0);
  });

  test("a game locked under another host's name is listed, with the way to free it", () => {
    const recorder = inLarder();
    recorder.close();
    const lock = `${realpathSync(recorder.file)}.lock`;
    writeFileSync(lock, "1\nold-name.local\n\n");
    expect(unfinishedGames()[0].lock).toContain(`"old-name.local"`);
    expect(() => resumeRecorded(recorder.file)).toThrow(`changed its name, delete ${lock}.`);
    rmSync(lock);
    expect(unfinishedGames()[0].lock).toBeNull();
  });

  test("a name or a seed never becomes a path", () => {
    const recorder = startRecorded({ seed: "../../seed", player: { name: "../../../etc/x" } });
    recorder.engine.act("quit");
    expect(dirname(recorder.file)).toBe(dataPath("games"));
    expect(dirname(recorder.results?.morgue ?? "")).toBe(dataPath("morgue"));
  });
});

describe("trouble with the disk", () => {
  test("a full disk is reported, the game goes on, and nothing is lost once there is room", () => {
    const recorder = inLarder();
    const disk = fillDisk(100);
    recorder.engine.act("wait 3");
    expect(recorder.problem).toMatch(/the disk is full/);
    expect(recorder.read().steps).toHaveLength(3);
    expectWhole(recorder.file, 0);
    disk.room = Infinity;
    recorder.engine.act("wait");
    expect(recorder.problem).toBeNull();
    expectWhole(recorder.file, 4);
  });

  test("a folder that cannot be made is reported, and tried again", () => {
    writeFileSync(dataPath("games"), "in the way");
    const recorder = inLarder();
    recorder.engine.act("wait 2");
    expect(recorder.problem).toContain(recorder.file);
    rmSync(dataPath("games"));
    recorder.engine.act("wait");
    expect(recorder.problem).toBeNull();
    expectWhole(recorder.file, 3);
  });

  test.each([
    // Windows may keep a file that is open until it is closed.
    ...(POSIX ? [["deleted", (file: string) => rmSync(file)]] : []),
    ["written by another program", (file: string) => appendFileSync(file, "graffiti\n")],
    ["cut short", (file: string) => truncateSync(file, 100)],
    ["emptied", (file: string) => truncateSync(file)],
  ])("a game whose file was %s is rescued on leaving", (_, meddle) => {
    const recorder = inLarder();
    recorder.engine.act("wait");
    meddle(recorder.file);
    recorder.engine.act("wait");
    expect(recorder.problem).toMatch(/^Not saved/);
    recorder.close();
    expect(recorder.problem).toContain(`The whole game is in ${recorder.file}`);
    expectWhole(recorder.file, 2);
  });
});

describe("a rescued game", () => {
  /** The disk fills after turn 1, in the middle of a line, and has room again afterwards. */
  function leftOnFullDisk(...commands: string[]) {
    const recorder = startRecorded(DUNGEON);
    const original = recorder.file;
    recorder.engine.act("wait");
    const disk = fillDisk(30);
    for (const command of commands) recorder.engine.act(command);
    recorder.close();
    disk.room = Infinity;
    return { original, copy: recorder.file };
  }

  test("is put back at the next start, with every step", () => {
    const { original, copy } = leftOnFullDisk("wait 2");
    repairGames();
    expect(unfinishedGames()).toMatchObject([{ file: original, frame: { turn: 3 } }]);
    expectWhole(original, 3);
    expect(existsSync(dirname(copy))).toBe(false);
  });

  test("is opened in place of the stale file until then", () => {
    const { original, copy } = leftOnFullDisk("wait 2");
    const recorder = resumeRecorded(original);
    expect([recorder.file, recorder.frame.turn]).toEqual([copy, 3]);
    recorder.close();
  });

  test("stays where it is when the player names it", () => {
    const { copy } = leftOnFullDisk("wait 2");
    repairGames(copy);
    expectWhole(copy, 3);
  });

  test("that had ended is not played on from the stale file", () => {
    leftOnFullDisk("quit");
    repairGames();
    expect([unfinishedGames(), readScores().length]).toEqual([[], 1]);
  });

  test("replaces no file that holds anything else", () => {
    const { original, copy } = leftOnFullDisk("wait 2");
    writeFileSync(original, "precious");
    repairGames();
    expect(textIn(original)).toBe("precious");
    expect(unfinishedGames().map(({ file }) => file)).toContain(copy);
    expect(copy.startsWith(tmpdir())).toBe(true);
  });
});

describe("a finished game", () => {
  test("is gzipped, and leaves a plain-text morgue file and a score", () => {
    const recorder = startRecorded({ ...DUNGEON, player: { name: "Mara", species: "troll" } });
    const plain = recorder.file;
    for (const command of ["wait", "quit"]) recorder.engine.act(command);
    expect([recorder.file, existsSync(plain)]).toEqual([`${plain}.gz`, false]);
    expect([...readFileSync(recorder.file).subarray(0, 2)]).toEqual([0x1f, 0x8b]);
    expectWhole(recorder.file, 2);
    expect(readScores()).toMatchObject([
      { name: "Mara", outcome: "quit", seed: "recorded", file: recorder.file },
    ]);
    const morgue = textIn(recorder.results?.morgue ?? "");
    expect(morgue).toMatch(
      /Mara, Troll[^]*Gave up on D:1[^]*Seed recorded[^]*Story\n {2}You never went hungry[^]*-9\n[^]*@/,
    );
    expect(morgue).toMatch(/^[\n -~]*$/);
  });

  test("lists its boons in the morgue file", () => {
    const [boon] = BOON_IDS;
    const recorder = startRecorded({ seed: "1", player: { boons: [boon] } }, { scenario: "grown" });
    recorder.engine.act("quit");
    expect(textIn(recorder.results?.morgue ?? "")).toContain(`Boons\n  ${titleOf(boon)}\n`);
  });

  test("keeps the name that --record gave it", () => {
    for (const name of ["a.jsonl", "b.jsonl.gz"]) {
      const folder = scratch();
      startRecorded(LARDER, { file: join(folder, name) }).engine.act("quit");
      expect(readdirSync(folder)).toEqual([name]);
    }
  });

  test.each(["mine.jsonl", "mine.jsonl.gz"])(
    "begun as mine.jsonl.gz and resumed as %s is gzipped",
    (name) => {
      const folder = scratch();
      startRecorded(DUNGEON, { file: join(folder, "mine.jsonl.gz") }).close();
      resumeRecorded(join(folder, name)).engine.act("quit");
      expect(readdirSync(folder)).toEqual(["mine.jsonl.gz"]);
      expectWhole(readScores()[0].file, 1);
      expect(() => resumeRecorded(join(folder, name))).toThrow("this game is over");
    },
  );

  test("is never gzipped over another file", () => {
    const recorder = startRecorded(DUNGEON);
    writeFileSync(`${recorder.file}.gz`, "precious");
    recorder.engine.act("quit");
    expect(textIn(`${recorder.file}.gz`)).toBe("precious");
    expectWhole(readScores()[0].file, 1);
  });

  test("is marked as a retry if a game with its daily seed was begun before, finished or not", () => {
    const play = (seed: string, name: string) => startRecorded({ seed, player: { name } });
    const first = play(dailySeed(), "first");
    for (const [seed, name] of [
      [dailySeed(), "second"],
      ["plain", "a"],
      ["plain", "b"],
      ["daily-2020-01-01", "c"],
    ]) {
      play(seed, name).engine.act("quit");
    }
    first.engine.act("quit");
    const third = play(dailySeed(), "third");
    third.engine.act("quit");
    expect(readScores().flatMap(({ name, retry }) => (retry ? name : []))).toEqual(["second", "third"]);
    expect(textIn(third.results?.morgue ?? "")).toContain("not for the first time");
  });

  test("of two unmarked lines with one daily seed, the later is the retry", () => {
    startRecorded({ seed: dailySeed() }).engine.act("quit");
    appendFileSync(
      dataPath("scores.jsonl"),
      textIn(dataPath("scores.jsonl")).replace('"points":0', '"points":9'),
    );
    expect(readScores().map(({ points, retry }) => [points, retry])).toEqual([
      [9, true],
      [0, undefined],
    ]);
  });

  test("the daily seed follows the UTC date", () => {
    const seedAt = (time: string) => dailySeed(utcDate(new Date(time)));
    expect(seedAt("2030-03-01T23:59:59Z")).toBe("daily-2030-03-01");
    expect(seedAt("2030-03-01T20:00:00-05:00")).toBe("daily-2030-03-02");
  });
});

describe("taking over", () => {
  const hashes: string[] = [];
  const bytes = recorded(LARDER, (engine) => {
    hashes.push(engine.summary().hash);
    engine.onStep(() => hashes.push(engine.summary().hash));
    for (const command of ["butcher", "eat chunk", "wait 410", "quit"]) engine.act(command);
  });

  test.each([0, 2, 200, 396, 405])(
    "at position %i starts a practice game from that very state",
    (position) => {
      const file = fileOf(bytes);
      const recorder = takeOver(readRecording(file), position);
      expect(recorder.engine.summary().hash).toBe(hashes[position]);
      for (const command of ["eat apple", "quit"]) recorder.engine.act(command);
      expect(readRecording(recorder.file).header.practice).toBe(true);
      expectWhole(recorder.file, 2);
      expect(readScores()).toEqual([]);
      expect(readFileSync(file).equals(bytes)).toBe(true);
    },
  );

  test("at the end of a finished game starts from the step before", () => {
    const recording = readRecording(fileOf(bytes));
    expect(takeOver(recording, recording.steps.length).engine.summary().hash).toBe(hashes.at(-2));
  });
});

import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/base/limits.js";
import { startGame } from "../../src/engine/engine.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { nextMoment } from "../../src/recording/moments.js";
import { readRecording } from "../../src/recording/read.js";
import { frameAt, positionOfTurn, snapshotBefore, turnAt } from "../../src/recording/seek.js";
import { DUNGEON, LARDER, botPlays, edited, fileOf, linesOf, read, recorded } from "./support.js";

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

describe("what is written", () => {
  test("a header, a snapshot, one line for each step with its handles resolved, and a last snapshot", () => {
    const lines = linesOf(recorded(LARDER, ["wait 2", "quaff potion-of-water", "eat apple"]));
    expect(lines.map(({ type }) => type)).toEqual(["header", "snapshot", "step", "step", "step", "snapshot"]);
    expect(lines[0]).toMatchObject({
      formatVersion: 1,
      seed: "larder",
      setup: { player: { satiation: 2500 } },
    });
    expect(lines[4].command).toMatch(/^eat #\d+$/);
    expect(lines[4].check).toMatchObject({ turn: 3, satiation: 2500 - 9 + 700 });
  });

  test("a level that the player has left is not written again", () => {
    const snapshots = read(recorded(LARDER, ["descend", "ascend", "wait 400", "wait"])).snapshots;
    expect(snapshots.map(({ state }) => state.levels["dungeon-2"] === null)).toEqual([false, false, true]);
  });

  test("the ledger entries alone account for the satiation", () => {
    const { steps, start } = read(recorded(DUNGEON, (engine) => botPlays(engine, 600)));
    let satiation = start.eater.satiation;
    for (const { food, check } of steps) {
      for (const event of food) if (event.type === "satiation") satiation += event.amount;
      expect(satiation).toBe(check.satiation);
    }
  });

  test("a food decision keeps what the player knew before it, and rot what they knew after", () => {
    const known: unknown[] = [];
    const { steps } = read(
      recorded(LARDER, (engine) => {
        known.push(engine.view().food());
        engine.onStep(() => known.push(engine.view().food()));
        for (const command of ["wait 12", "butcher", "eat apple", "drop bread-ration"]) engine.act(command);
      }),
    );
    expect(steps.filter(({ before }) => before).map(({ command }) => command.split(" ")[0])).toEqual([
      "butcher",
      "eat",
      "drop",
    ]);
    expect(steps.findIndex(({ after }) => after)).toBe(9);
    expect(steps[9].food).toContainEqual(expect.objectContaining({ type: "decayed", into: "rotten" }));
    steps.forEach(({ before, after }, index) => {
      if (before) expect(before).toEqual(asJson(known[index]));
      if (after) expect(after).toEqual(asJson(known[index + 1]));
    });
  });

  test("every recording reaches its own death", () => {
    const { steps, outcome, snapshots } = read(
      recorded({ seed: "1", player: { satiation: 300 } }, ["wait 100"]),
    );
    expect(outcome).toBe("dead");
    expect(steps.at(-1)?.food).toContainEqual({ type: "ended", outcome: "dead", cause: "starvation" });
    expect(snapshots.at(-1)).toMatchObject({ outcome: "dead", turn: 67 });
  });
});

test("asking for the text of a game in play changes nothing that is recorded", () => {
  const engine = startGame(LARDER);
  const bytes = recordInMemory(engine, LARDER, { scenario: "test" });
  const commands = ["descend", "ascend", "wait 2"];
  for (const [index, command] of commands.entries()) {
    engine.act(command);
    expect(bytes().toString()).toBe(recorded(LARDER, commands.slice(0, index + 1)).toString());
  }
});

describe("seeking", () => {
  test("every position shows the frame that the player saw, from a snapshot at most 400 steps back", () => {
    const seen: string[] = [];
    const recording = read(
      recorded(DUNGEON, (engine) => {
        const look = () => seen.push(JSON.stringify(frameOf(engine.view())));
        look();
        engine.onStep(look);
        botPlays(engine, 900);
      }),
    );
    expect(recording.snapshots.length).toBeGreaterThan(2);
    for (let position = seen.length - 1; position >= 0; position--) {
      expect(JSON.stringify(frameAt(recording, position))).toBe(seen[position]);
      expect(position - snapshotBefore(recording, position).position).toBeLessThan(400);
    }
  });

  test("seeking into a meal stops at the next step", () => {
    const recording = read(recorded(LARDER, ["wait", "eat bread-ration", "wait 5"]));
    const reached = [0, 1, 2, 3, 4, 5, 99].map((turn) => turnAt(recording, positionOfTurn(recording, turn)));
    expect(reached).toEqual([0, 1, 4, 4, 4, 5, 9]);
  });

  test("seeking into a faint stops at the next step", () => {
    const recording = read(recorded({ seed: "1", player: { satiation: 499 } }, ["wait 200"]));
    const position = nextMoment(recording, 0, "faint", 1) ?? 0;
    const [before, after] = [turnAt(recording, position - 1), turnAt(recording, position)];
    expect(after - before).toBeGreaterThan(6);
    expect(positionOfTurn(recording, before + 3)).toBe(position);
  });
});

describe("reading", () => {
  const bytes = recorded({ ...LARDER, player: { name: "Zoë" } }, ["wait 3", "eat apple"]);
  const clean = read(bytes);

  test.each([
    ["CRLF", Buffer.from(bytes.toString().replaceAll("\n", "\r\n"))],
    ["a byte-order mark", Buffer.from(`\ufeff${bytes}`)],
    ["UTF-16", Buffer.from(`\ufeff${bytes}`, "utf16le")],
    ["no last newline", bytes.subarray(0, -1)],
    ["blank lines at the end", Buffer.from(`${bytes}\n\n`)],
    ["gzip", gzipSync(bytes)],
  ])("%s makes no difference", (_, variant) => {
    expect({ ...readRecording(fileOf(variant)), name: clean.name }).toEqual(clean);
  });

  test("a last line torn anywhere is dropped", () => {
    const start = bytes.lastIndexOf("\n", -2) + 1;
    for (let end = start; end < bytes.length - 1; end += 97) {
      const { steps, snapshots } = read(bytes.subarray(0, end));
      expect([steps.length, snapshots.length]).toEqual([4, 1]);
    }
  });

  test.each([
    ["", "game.jsonl: it is empty."],
    ['{"name": "a scenario"}', "game.jsonl:1: this is not a Starveling recording."],
    [
      edited(bytes, ([header]) => (header.formatVersion = 2)),
      /game.jsonl:1: it is in format 2, from a newer/,
    ],
    [edited(bytes, (lines) => lines.splice(1, 1)), /game.jsonl:2: .* first snapshot is missing/],
    [edited(bytes, (lines) => delete lines[3].check.hp), /game.jsonl:4: .* check.hp is missing/],
    [edited(bytes, (lines) => (lines[1].frame.width = 1e9)), /game.jsonl:2: .* frame.width is not what/],
    [bytes.toString().replace('"type":"step"', '"type:"step"'), /game.jsonl:3: .* not JSON/],
    [bytes.toString().replace('"wait"', "[".repeat(50_000) + "]".repeat(50_000)), /game.jsonl:3: .* nested/],
  ])("a bad file is named with its line and cause (%#)", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test.each([
    ["the header", 0, 5_000_000],
    ["a step", 2, 5_000_000],
    ["a step, in a short line", 2, 10_000],
    ["the last line", 6, 5_000_000],
  ])("a heap of empty objects in %s is refused before it is parsed", (_, index, count) => {
    const lines = bytes.toString().split("\n");
    lines[index] = lines[index].replace("{", `{"junk":[${"{},".repeat(count)}{}],`);
    const parse = vi.spyOn(JSON, "parse");
    expect(() => read(lines.join("\n"))).toThrow(
      `game.jsonl:${index + 1}: the recording is damaged: it has more`,
    );
    expect(parse.mock.calls.some(([text]) => text.includes("junk"))).toBe(false);
  });

  test("a gzip that is cut short is damaged", () => {
    expect(() => read(gzipSync(bytes).subarray(0, 200))).toThrow(/cannot be unpacked/);
  });

  test("a gzip that grows a thousandfold is refused before it is all unpacked", () => {
    const megabytes = new Array(200).fill(gzipSync(Buffer.alloc(1 << 20, "{}\n")));
    // Were all of it unpacked, the junk at the end would make it a damaged file.
    const bomb = Buffer.concat([gzipSync(bytes), ...megabytes, gzipSync("junk").subarray(0, 12)]);
    expect(() => read(bomb)).toThrow("game.jsonl: it unpacks to far more than a game would");
  });

  test("a gzip is held to the limit of a file", () => {
    vi.spyOn(LIMITS, "recordingBytes", "get").mockReturnValue(1 << 20);
    expect(() => read(gzipSync(Buffer.alloc(2 << 20)))).toThrow("it is too large. The limit is 1 MB.");
  });

  test("an endless line is refused by its number", () => {
    const endless = Buffer.concat([bytes, Buffer.alloc(17 << 20, "0,")]);
    expect(() => read(endless)).toThrow(/game.jsonl:8: .* this line is longer than 16 MB/);
  });

  test("no control character comes out of a file, but the seed stays exact", () => {
    const seed = "\x1b[31mred\x9b";
    const hostile = edited(recorded({ seed }, ["wait"]), (lines) => {
      lines[2].messages = [{ text: "\x1b]0;title\x07", tone: "plain" }];
    });
    const recording = read(hostile);
    expect(recording.header.seed).toBe(seed);
    expect(frameAt(recording, 1).seed).toBe("[31mred");
    expect(recording.steps[0].messages[0].text).toBe("]0;title");
  });

  test("keys and events from a later release are let through", () => {
    const later = edited(bytes, (lines) => {
      lines[2].weather = "fine";
      lines[2].food.push({ type: "burped" });
    });
    expect(read(later).steps).toHaveLength(4);
  });
});

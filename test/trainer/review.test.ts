import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Setup } from "../../src/engine/setup/setup.js";
import { parseRecording } from "../../src/recording/read.js";
import { chanceLines, satiationLines } from "../../src/trainer/review/chart.js";
import { reviewOf } from "../../src/trainer/review/review.js";
import { reportLines } from "../../src/trainer/review/text-report.js";
import { webPage } from "../../src/trainer/review/web-page.js";
import { mutantsOf, unlessRefused } from "../support/fuzz.js";
import { reviewedCommands } from "./support.js";

const START: Omit<Setup, "seed"> = {
  player: { satiation: 2000 },
  pack: [
    { item: "meat-ration", count: 3 },
    { item: "chunk", of: "rat", count: 2, age: 190 },
  ],
  feature: "stairs-down",
};
const FEAST = ["eat meat-ration", "wait 20", "eat meat-ration"];

describe("the accounts", () => {
  test("the ledger is the game's own, and balances", () => {
    const { review, engine } = reviewedCommands(START, "eat meat-ration", "wait 20", "descend");
    expect(review.ledger).toEqual({ food: 5000, metabolism: -72 });
    expect(review.ledger).toEqual(engine.summary().ledger);
    expect(review).toMatchObject({ startSatiation: 2000, turn: 24, satiation: 6928 });
    expect(review.chart.satiations[0]).toEqual([0, 2000]);
  });

  test("waste is what spoilt in the pack, passed the limit or did harm", () => {
    const start = {
      ...START,
      player: { satiation: 2000 },
      floor: [{ item: "chunk", of: "kobold" }],
    } as const;
    const { review } = reviewedCommands(
      start,
      "eat chunk:kobold",
      "eat meat-ration",
      "wait 330",
      "eat meat-ration",
      "eat meat-ration",
    );
    expect(review.waste).toEqual({ spoilt: 2000, overflow: 3986, harmful: 1000 });
  });

  test("meat that a ghoul lets ripen and then eats is not waste", () => {
    const start = { ...START, player: { species: "ghoul", satiation: 3000 } } as const;
    expect(reviewedCommands(start, "wait 20", "eat chunk", "eat chunk").review.waste.spoilt).toBe(0);
  });
});

test("eating early is a habit, but not once Hungry, and not for a troll", () => {
  const habitsOf = (player: Setup["player"]) =>
    reviewedCommands({ player, pack: [{ item: "meat-ration" }] }, "eat meat-ration").review.habits;
  expect(habitsOf({ satiation: 2601 })).toMatchObject([{ turn: 0, deed: expect.stringContaining("5000") }]);
  expect(habitsOf({ satiation: 2600 })).toEqual([]);
  expect(habitsOf({ satiation: 2601, species: "troll" })).toEqual([]);
});

describe("the chart", () => {
  const drawn = (review: ReturnType<typeof reviewOf>, width = 80, height = 12) =>
    satiationLines(review, { width, height, ascii: true }).map((line) =>
      line.map(({ text }) => text).join(""),
    );

  test("marks meals, faints and levels", () => {
    const start = { player: { satiation: 490 }, pack: [{ item: "apple" }], feature: "stairs-down" } as const;
    const { review, engine } = reviewedCommands(start, "wait 100", "eat apple", "wait 20", "descend");
    const faints = engine.summary().faints.map(({ turn }) => ({ kind: "faint", turn }));
    expect(faints).not.toEqual([]);
    expect(review.milestones).toMatchObject([
      ...faints,
      { kind: "meal", label: "apple" },
      { kind: "level", label: "D:2" },
    ]);
    expect(drawn(review).at(-2)).toMatch(/\?.*!.*%.*>$/);
  });

  test("puts the curve in the row of its state, by a vampire's names for a vampire", () => {
    const { review } = reviewedCommands({ player: { species: "vampire", satiation: 2300 } }, "wait 5");
    const rows = drawn(review, 60, 7).slice(0, 5);
    expect(rows.map((row) => [row.slice(0, 14).trim(), row.at(-1)])).toEqual([
      ["Satiated", " "],
      ["Thirsty", "="],
      ["Very Thirsty", "."],
      ["Near Bloodless", "."],
      ["Bloodless", "."],
    ]);
  });

  test("draws the chance of winning to scale", () => {
    const curve = [0.875, 0.375, 0].map((chance, turn) => ({ turn, chance }));
    const rows = chanceLines(curve, { width: 10, height: 6, ascii: true }).slice(0, 4);
    expect(rows.map((row) => row.map(({ text }) => text).join(""))).toEqual([
      "  100% =  ",
      "to win .  ",
      "       .= ",
      "    0% .._",
    ]);
  });

  test.each([
    [70, 10],
    [80, 14],
    [140, 50],
  ])("fits %i by %i, even with no steps", (width, height) => {
    for (const commands of [FEAST, []]) {
      const lines = drawn(reviewedCommands(START, ...commands).review, width, height);
      expect(lines.length).toBeLessThanOrEqual(height);
      expect(new Set(lines.map((line) => line.length))).toEqual(new Set([width]));
    }
  });
});

describe("what comes from the file", () => {
  const odd = `<b x="1">&'\x1b[2J`;

  test("stays text on the web page, which fetches and runs nothing", () => {
    const page = webPage(reviewedCommands({ ...START, seed: odd, player: { name: odd } }, "wait").recording);
    expect(page).toContain("&#60;b x=&#34;1&#34;&#62;&#38;&#39;[2J");
    expect(page).not.toMatch(/<b x|<script|<link|src=|url\(|https?:/);
    expect(page).not.toContain("\x1b");
  });

  test("reaches no terminal as an escape", () => {
    const lines = reportLines(reviewedCommands({ seed: odd, player: { name: odd } }, "wait").review);
    expect(lines.join("")).not.toContain("\x1b");
  });

  const { bytes } = reviewedCommands(START, "eat chunk", "wait 2", "eat meat-ration", "wait 9", "descend");

  test("may name a monster that today's rules lack", () => {
    const review = reviewOf(
      parseRecording(Buffer.from(bytes.toString().replaceAll('"rat"', '"dodo"')), "old"),
    );
    expect(review.unjudged).toBeGreaterThan(0);
    expect(review.ledger).toMatchObject({ chunk: 1000, food: 5000 });
    expect(reportLines(review).join(" ").replaceAll("\n", " ")).toContain("could not be judged");
  });

  test("may be damaged anywhere, and gives a review or a sentence", () => {
    const lines = bytes
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const facts = lines.map(({ food, before, after, situation, check }) => ({
      food,
      before,
      after,
      situation,
      check,
    }));
    const report = (mutant: typeof facts) => {
      const text = lines.map((line, index) => JSON.stringify({ ...line, ...mutant[index] })).join("\n");
      const recording = unlessRefused(() => parseRecording(Buffer.from(text), "odd"));
      if (recording !== undefined)
        expect(reportLines(reviewOf(recording)).length * webPage(recording).length).toBeGreaterThan(0);
    };
    fc.assert(fc.property(mutantsOf(facts), report), { seed: 1, numRuns: 300 });
  });
});

test("a recording holds a bounded list of chunks, but always the one that was eaten", () => {
  const pack = Array.from({ length: 150 }, (_, age) => ({
    item: "chunk",
    of: age < 149 ? "rat" : "kobold",
    age,
  }));
  const { recording, review } = reviewedCommands({ player: { satiation: 2000 }, pack }, "eat chunk:kobold");
  expect(recording.start.meals.length).toBeLessThan(70);
  expect(review.mistakes).toMatchObject([{ kind: "needless-gamble" }]);
});

import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hint } from "../../src/advice/hint.js";
import { startGame } from "../../src/engine/engine.js";
import { runScenario } from "../../src/index.js";
import { layOut } from "../../src/reference/page.js";
import { assetPath } from "../../src/storage/assets.js";
import { PUZZLES_FILE, shippedPuzzles } from "../../src/trainer/puzzles/collection.js";
import { puzzleFrom } from "../../src/trainer/puzzles/from-mistakes.js";
import { PUZZLE_DIETS, asOffered } from "../../src/trainer/puzzles/puzzle.js";
import { NO_RECORD, nextPuzzle, withAnswer, withMistakes } from "../../src/trainer/puzzles/record.js";
import { recordBlocks } from "../../src/trainer/puzzles/record-page.js";
import { reviewedCommands } from "./support.js";

const PUZZLES = shippedPuzzles();

describe("the shipped puzzles", () => {
  test("are at least 100 in under 1 MB, for every diet, and each answer is often right", () => {
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
    expect(PUZZLES.length).toBeGreaterThanOrEqual(100);
    expect(statSync(assetPath(PUZZLES_FILE)).size).toBeLessThan(1_000_000);
    expect(new Set(PUZZLES.map(({ diet }) => diet))).toEqual(new Set(PUZZLE_DIETS));
    for (const theme of ["eat-it", "leave-it", "go-on"]) {
      expect(PUZZLES.filter((puzzle) => puzzle.theme === theme).length).toBeGreaterThanOrEqual(15);
    }
  });

  test("are scenarios, in which every option can be taken and only the hint is right", () => {
    for (const { id, scenario, options } of PUZZLES) {
      const view = startGame(scenario).view();
      expect(runScenario(scenario).outcome, id).toBe("playing");
      expect(
        options.filter(({ command }) => !view.check(command).ok),
        id,
      ).toEqual([]);
      expect(
        options.map(({ worse }) => worse),
        id,
      ).toEqual(options.map((_, index) => index > 0));
      expect(hint(view).command, id).toBe(options[0].command);
    }
  });

  test("have eating and a wager each right in some and wrong in others", () => {
    for (const verb of ["Eat ", "Try "]) {
      for (const place of [0, 1]) {
        const count = PUZZLES.filter(({ options }) => options[place].label.startsWith(verb)).length;
        expect(count, `${verb}in place ${place}`).toBeGreaterThanOrEqual(5);
      }
    }
  });

  test("give a reason that is about the wager on offer", () => {
    for (const { id, options, reason } of PUZZLES) {
      const wager = options.find(({ label }) => label.startsWith("Try "));
      if (wager !== undefined) expect(reason, id).toContain(wager.label.slice("Try ".length));
    }
  });

  test("do not give the answer away by its place", () => {
    const firsts = PUZZLES.filter((puzzle) => asOffered(puzzle)[0] === puzzle.options[0]);
    expect(firsts.length / PUZZLES.length).toBeLessThan(0.65);
  });
});

test("a mistake becomes a puzzle, whose commands fit its own scenario", () => {
  const pack = [{ item: "apple" }, { item: "meat-ration" }, { item: "chunk", of: "rat" }];
  const { recording, review } = reviewedCommands(
    { player: { satiation: 1500 }, pack },
    "eat apple",
    "eat meat-ration",
  );
  const { scenario, options, theme } = puzzleFrom(recording, review.mistakes[0]);
  expect(theme).toBe("eat-it");
  expect(options.map(({ label }) => label)).toEqual(["Eat the clean rat chunk", "Eat the meat ration"]);
  const eaten = options.map(({ command }) =>
    startGame(scenario)
      .act(command)
      .events.find(({ type }) => type === "ate"),
  );
  expect(eaten.map(({ item }) => item.item)).toEqual(["chunk", "meat-ration"]);
});

describe("the record", () => {
  const [one, two, three] = ["eat-it", "eat-it", "go-on"].map((theme, index) => ({ id: `${index}`, theme }));
  const all = [one, two, three];
  const record = withAnswer(withAnswer(NO_RECORD, one, false, "2030-01-31"), two, true, "2030-01-31");

  test("brings a missed puzzle back on a later day, until it is solved", () => {
    expect(nextPuzzle(record, all, "2030-01-31")).toBe(three);
    expect(nextPuzzle(record, all, "2030-02-01")).toBe(one);
    expect(nextPuzzle(withAnswer(record, one, true, "2030-02-01"), all, "2030-02-02")).toBe(three);
  });

  test("shows the streak, the accuracy by theme and the mistakes of more than one game", () => {
    const played = withMistakes(withMistakes(record, ["idled", "overate", "overate"]), ["idled"]);
    const page = layOut(recordBlocks(played, all, "2030-01-31"), 80)
      .map(({ text }) => text)
      .join("\n");
    expect(page).toMatch(/streak is 1[^]*Eat it +1 of 2 +50%[^]*Idled +2 games/);
    expect(page).not.toContain("Overate");
  });
});

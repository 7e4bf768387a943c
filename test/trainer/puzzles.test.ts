import { describe, expect, test } from "vitest";
import { hint } from "../../src/advice/hint.js";
import { startGame } from "../../src/engine/engine.js";
import { layOut } from "../../src/reference/page.js";
import { drillToPractise, progressBlocks, weaknessesOf } from "../../src/trainer/progress.js";
import { shippedPuzzles } from "../../src/trainer/puzzles/collection.js";
import { puzzleFrom } from "../../src/trainer/puzzles/from-mistakes.js";
import { PUZZLE_DIETS, asOffered } from "../../src/trainer/puzzles/puzzle.js";
import { NO_RECORD, nextPuzzle, withAnswer, withGame } from "../../src/trainer/puzzles/record.js";
import { reviewedCommands } from "./support.js";

const PUZZLES = shippedPuzzles();
const shareOf = (holds) => PUZZLES.filter(holds).length / PUZZLES.length;

describe("the shipped puzzles", () => {
  test("are at least 100, for every diet and on growth too, and most have three options or more", () => {
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
    expect(PUZZLES.length).toBeGreaterThanOrEqual(100);
    expect(new Set(PUZZLES.map(({ diet }) => diet))).toEqual(new Set(PUZZLE_DIETS));
    expect(shareOf(({ theme }) => theme === "growth")).toBeGreaterThan(0.1);
    expect(shareOf(({ options }) => options.length >= 3)).toBeGreaterThan(0.8);
  });

  test("have the hint as their answer, and every option can be taken (if not, run npm run puzzles)", () => {
    for (const { id, scenario, options } of PUZZLES) {
      const view = startGame(scenario).view();
      expect(
        options.filter(({ command }) => !view.check(command).ok),
        id,
      ).toEqual([]);
      expect(hint(view).command, id).toBe(options[0].command);
    }
  });

  test("come as twins, with the same map and choices and another answer", () => {
    const commands = ({ options }) => options.map(({ command }) => command);
    for (const puzzle of PUZZLES) {
      const twin = PUZZLES.find(({ id }) => id === puzzle.twin);
      expect([twin.twin, twin.scenario.map]).toEqual([puzzle.id, puzzle.scenario.map]);
      expect(commands(twin).toSorted()).toEqual(commands(puzzle).toSorted());
      expect(commands(twin)[0]).not.toBe(commands(puzzle)[0]);
    }
  });

  test("are not solved by a place in the menu, nor by always doing one thing when it is offered", () => {
    for (const place of [0, 1, 2, 3])
      expect(shareOf((puzzle) => asOffered(puzzle)[place] === puzzle.options[0])).toBeLessThan(0.6);
    for (const rule of [/chunk|corpse/, /ration/, /^Go (on|down)/, /^Grow/, /^Hunt/]) {
      const offering = PUZZLES.filter(({ options }) => options.some(({ label }) => rule.test(label)));
      const right = offering.filter(
        (puzzle) => asOffered(puzzle).find(({ label }) => rule.test(label)) === puzzle.options[0],
      );
      expect(right.length / offering.length, `${rule}`).toBeLessThan(0.6);
    }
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
  expect(theme).toBe("meals");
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

  const GAMES = [{ idled: 0.3 }, { idled: 0.3, hoarded: 0.04 }, { hoarded: 0.08 }, { hoarded: 0.08 }];
  const played = GAMES.reduce(withGame, record);

  test("ranks the kinds of mistake by what they cost, and says whether they are getting rarer", () => {
    expect(weaknessesOf(played)).toEqual([
      { kind: "idled", drop: expect.closeTo(0.15), games: 2, trend: "rarer" },
      { kind: "hoarded", drop: expect.closeTo(0.05), games: 3, trend: "commoner" },
    ]);
    expect(weaknessesOf(withGame(record, GAMES[0]))[0].trend).toBe("too soon");
  });

  test("sends the player to the drill for what is not mending, and a newcomer to the first", () => {
    expect([played, NO_RECORD].map((each) => drillToPractise(each, {}).id)).toEqual([
      "meat-is-money",
      "first-butchery",
    ]);
  });

  test("is shown with the streak and the accuracy by theme", () => {
    const blocks = progressBlocks(played, drillToPractise(played, {}), all, "2030-01-31");
    const page = layOut(blocks, 80)
      .map(({ text }) => text)
      .join("\n");
    expect(page).toMatch(
      /Idled +15 points +2 games +rarer[^]*Meat is money[^]*streak is 1[^]*Eat it +1 of 2 +50%/,
    );
  });
});

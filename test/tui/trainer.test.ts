import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { documentOf } from "../../src/base/document.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import { startRecorded } from "../../src/saves/games.js";
import { dataPath } from "../../src/storage/folders.js";
import { findDrill } from "../../src/trainer/drills/catalogue.js";
import { starsStore } from "../../src/trainer/drills/stars.js";
import { allPuzzles, shippedPuzzles } from "../../src/trainer/puzzles/collection.js";
import { asOffered } from "../../src/trainer/puzzles/puzzle.js";
import { puzzleRecordStore } from "../../src/trainer/puzzles/record.js";
import type { App } from "../../src/tui/app.js";
import { showAnalysis } from "../../src/tui/trainer/analysis.js";
import { showDrills } from "../../src/tui/trainer/drills.js";
import { playToEnd, reviewGame } from "../../src/tui/trainer/game-review.js";
import { practise } from "../../src/tui/trainer/practice.js";
import { showPuzzles } from "../../src/tui/trainer/puzzles.js";
import { onThisThread, reviewedCommands } from "../trainer/support.js";
import { configWith } from "./play-support.js";
import { THEME, fakeTerminal } from "./support.js";
import "../../src/tui/trainer/game-review.js";

function opened(screen: (app: App) => Promise<unknown>, config = {}, window = {}) {
  const fake = fakeTerminal(window);
  fake.run(screen({ terminal: fake.terminal, config: configWith(config) }));
  return fake;
}

const HUNGRY: Omit<Setup, "seed"> = {
  player: { satiation: 2000 },
  pack: [{ item: "cheese" }, { item: "chunk", of: "rat", age: 190 }],
};

/** The chunk rots on turn 10, and the drill ends on turn 12. */
const SHORT_DRILL = {
  id: "short",
  document: documentOf(
    {
      version: 1,
      title: "Twelve turns",
      briefing: "Press {eat} to eat.",
      goal: { text: "Last twelve turns.", needs: { turn: 12 } },
      par: { text: "Be Satiated.", needs: { satiation: { min: 2601 } } },
      lesson: "Meat rots.",
      scenario: HUNGRY,
    },
    "short.json",
  ),
};

const waits = (turns: number) => new Array<string>(turns).fill(".");
const seedOn = (screen: string) => /Seed (\S+)/.exec(screen)?.[1];

describe("a drill", () => {
  test("the tutorial is passed by doing as it says", async () => {
    const { press } = opened((app) => practise(app, findDrill("first-butchery"), "learner"));
    const answers = [
      ["Walk with the arrow keys", ["o"]],
      ["is a zombie", ["tab"]],
      ["Find the dead", ["o", "x", "tab", "enter"]],
      ["press c", ["c"]],
      ["Press e, then", ["e", "z"]],
      ["press o", ["o"]],
      ["Press >", [">"]],
    ] as const;
    const heard = new Set<string>();
    let screen = await press("enter");
    for (let keys = 0; keys < 60 && !screen.includes("Enter review"); keys++) {
      const [words, answer] = answers.find(([asked]) => screen.includes(asked)) ?? [screen, []];
      heard.add(words);
      screen = await press(...answer);
    }
    expect(screen).toContain("★★★  Perfect.");
    expect([...heard]).toEqual(expect.arrayContaining(answers.slice(1).map(([words]) => words)));
  });

  test("the tutorial holds back someone who would walk past its lesson", async () => {
    const { press } = opened((app) => practise(app, findDrill("first-butchery"), "learner"));
    const rush = Array.from({ length: 15 }, () => ["tab", "o", ">"]).flat();
    const screen = await press("enter", ...rush);
    expect(screen).toContain("Not yet.");
    expect(screen).toContain("D:1");
  });

  test("shows its solution, and plays it in the replay", async () => {
    const { press } = opened((app) => practise(app, SHORT_DRILL));
    expect(await press("enter", ...waits(12), "v")).toMatch(/Turn 0: Eat the clean rat chunk now[^]*★★★/);
    expect(await press("enter")).toContain("turn 0 of 12");
  });

  test("names the player's own keys", async () => {
    const { press } = opened((app) => practise(app, SHORT_DRILL), { keys: { eat: ["E"] } });
    expect(await press()).toContain("Press E to eat.");
  });

  test("shows what was missed, and retries with one key", async () => {
    const { press } = opened((app) => practise(app, SHORT_DRILL, "first"));
    const result = await press("enter", ...waits(12));
    expect(result).toMatch(/★☆☆ {2}Passed[^]*Let food spoil, on turn 0[^]*1964 satiation[^]*Meat rots/);
    expect(seedOn(await press("s"))).toBe("first");
    expect(await press("e", "z", ...waits(10))).toContain("★★★");
    expect(seedOn(await press("r"))).toMatch(/^[a-z]+-/);
    expect(starsStore().read()).toEqual({ short: { stars: 3, attempts: 2 } });
  });

  test("selects no answer beforehand, and gives one star to whoever asks for a hint", async () => {
    const { press } = opened((app) => practise(app, SHORT_DRILL));
    expect(await press("enter", "e", "enter", "escape")).toContain("1000 turns left");
    expect(await press("!", "e", "z", ...waits(10))).toMatch(/★☆☆[^]*only without a hint/);
  });

  test("a mistake can be played again from just before it, for no stars", async () => {
    const { press } = opened((app) => practise(app, SHORT_DRILL));
    expect(await press("enter", ...waits(12), "enter")).toMatch(/Let food spoil +-[\d.]+%/);
    expect(await press("enter")).toContain("Press t to take over");
    expect(await press("t", "e", "z", ...waits(10))).toMatch(/★★★[^]*stars are not kept/);
    expect(await press("escape")).toContain("Let food spoil");
    expect(starsStore().read()).toEqual({ short: { stars: 1, attempts: 1 } });
  });

  test("damaged progress is named and left alone, and play goes on", async () => {
    starsStore().update(() => ({}));
    writeFileSync(dataPath("drills.json"), "{ oops");
    const { press } = opened((app) => practise(app, SHORT_DRILL));
    expect(await press("enter", ...waits(12))).toContain("Your stars were not kept.");
    expect(readFileSync(dataPath("drills.json"), "utf8")).toBe("{ oops");
  });
});

test("the menu shows the stars, and starts on the drill that it suggests", async () => {
  starsStore().update(() => ({ "first-butchery": { stars: 2, attempts: 3 } }));
  const { press } = opened(showDrills);
  expect(await press()).toMatch(
    /2 of 57 stars[^]*★★☆ +A first butchery +3 tries[^]*▸ b\) ☆☆☆ +The brown chunk.*next/,
  );
  expect(await press("enter", "enter", ".", "S")).toMatch(
    /You stopped before the end[^]*Next: Racing the rot/,
  );
  expect(await press("n")).toContain("Racing the rot");
});

describe("the review", () => {
  const { recording } = reviewedCommands(HUNGRY, "wait 3", "eat cheese", "wait 20");

  test("opens after a game's last screen", async () => {
    const setup = { seed: "1", player: { satiation: 102 }, pack: [{ item: "apple" }] } as const;
    const { press } = opened((app) => playToEnd(app, startRecorded(setup)));
    expect(await press(".", "Y", "enter", "enter")).toMatch(
      /Post-mortem[^]*You died with 700 of food at hand/,
    );
    expect(await press("enter")).toMatch(/starved to death on turn 1[^]*Starved with food/);
    expect(allPuzzles().puzzles[0].options.map(({ label }) => label)).toEqual(["Eat the apple", "Wait"]);
  });

  test("shows the seed whole or not at all", async () => {
    const titleFor = async (seed: string) => {
      const { press } = opened((app) => playToEnd(app, startRecorded({ seed, player: { satiation: 102 } })));
      return (await press(".", "Y", "enter", "enter", "enter")).split("\n")[0];
    };
    expect(await titleFor("yak")).toMatch(/on turn 1 +seed yak/);
    expect(await titleFor("a-seed-too-long-for-the-line")).toMatch(/on turn 1\s*$/);
  });

  test("leads from a mistake to the turn before it, to its drill and to the ledger", async () => {
    const { press } = opened((app) => reviewGame(app, recording));
    expect(await press()).toMatch(/3 +Ration before chunk +-[\d.]+% +You ate a cheese at 1991/);
    expect(await press("enter")).toMatch(/Very Hungry 1991[^]*turn 3 of 24/);
    expect(await press("escape", "d")).toContain("The brown chunk or the last ration");
    expect(await press("escape", "l")).toMatch(/Lasting food +1200[^]*Passing time +72/);
  });

  test.each([
    [72, 20],
    [80, 24],
    [200, 60],
  ])("shows the advice whole at %ix%i, in ASCII", async (width, height) => {
    const window = { width, height, theme: { ...THEME, ascii: true } };
    const screen = await opened((app) => reviewGame(app, recording), {}, window).press();
    expect(screen).toMatch(/Better:[^]* it\.\n[^]*Esc close$/);
    expect(screen).toMatch(/^[ -~\n]*$/);
  });
});

test("the analysis fills in, and one key takes over at the last good turn", async () => {
  const start = {
    map: ["####", "#@.#", "####"],
    player: { satiation: 200 },
    pack: [{ item: "meat-ration" }],
  };
  const { recording } = reviewedCommands(start, "wait 40");
  const play = vi.fn(async (recorder) => recorder.close());
  const { press, text } = opened((app) =>
    showAnalysis(app, recording, { play, run: onThisThread, effort: 1 }),
  );
  await vi.waitFor(() => expect(text()).toContain("Esc close"), { timeout: 20_000 });
  expect(text()).toMatch(/Eat the meat ration +[\d.]+%/);
  const turn = Number(/save it from turn (\d+)/.exec(text())[1]);
  await press("s");
  expect(play.mock.calls[0][0].engine.checkpoint().turn).toBe(turn);
});

test("a puzzle keeps its answer back until a choice is made, and then keeps the score", async () => {
  const [puzzle] = shippedPuzzles();
  const { press } = opened((app) => showPuzzles(app, puzzle));
  expect(await press()).toMatch(/What now\?/);
  expect(await press("enter")).not.toMatch(/The answer|▸/);
  expect(await press("i")).toMatch(/What you know[^]*You carry/);
  expect(await press("i")).not.toContain("What you know");
  const key = "abcd"[asOffered(puzzle).indexOf(puzzle.options[0])];
  expect(await press(key)).toMatch(/Right\.[^]*The answer/);
  expect(await press("s")).toContain("Your streak is 1");
  expect(await press("escape", "enter")).toMatch(new RegExp(`Its twin.*Puzzle ${puzzle.twin}, streak 1`));
  expect(puzzleRecordStore().read().puzzles).toEqual({ [puzzle.id]: { tries: 1, missedOn: null } });
  expect(await press(key)).toMatch(/Not the best[^]*What decides/);
});

import { readFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { runScenario } from "../../src/index.js";
import { startRecorded } from "../../src/saves/games.js";
import type { Recorder } from "../../src/saves/recorder.js";
import { loadConfig } from "../../src/storage/config.js";
import { dataPath } from "../../src/storage/folders.js";
import { KEY_RULES } from "../../src/tui/game/bindings.js";
import { Playback } from "../../src/tui/replay/playback.js";
import { type ReplayOptions, showReplay } from "../../src/tui/replay/replay.js";
import { showRecordings } from "../../src/tui/title/saved-games.js";
import { LARDER, edited, read, recorded } from "../recording/support.js";
import { THEME, fakeTerminal } from "./support.js";

/** Meals on turns 11 and 22, new levels on 23 and 24, and then a slow death. */
const bytes = recorded({ ...LARDER, player: { satiation: 300, maxHp: 500 } }, [
  ...["wait 10", "eat apple", "wait 10", "eat apple"],
  ...["descend", "ascend", "wait 1000"],
]);
const recording = read(bytes);
const faints = recording.steps.filter(({ food }) => food.some(({ type }) => type === "fainted"));

function watch(options: Partial<ReplayOptions> = {}, size = {}, shown = recording) {
  const screen = fakeTerminal(size);
  const app = { terminal: screen.terminal, config: loadConfig(KEY_RULES) };
  const left = screen.run(showReplay(app, shown, { play: async () => undefined, ...options }));
  const turnAfter = async (...keys: string[]) =>
    Number(/turn (\d+) of/.exec(await screen.press(...keys))?.[1]);
  return { ...screen, left, turnAfter };
}

test("stepping back shows exactly the screen that was there before", async () => {
  const { press } = watch({ position: 10 });
  const before = await press();
  expect(await press("right")).toContain("You eat an apple");
  expect(await press("left")).toBe(before);
});

test("c cuts the moment into a new scenario file each time", async () => {
  const { press, terminal } = watch({ position: 11 });
  expect(await press("c")).toContain("Turn 11 is now a scenario.");
  await press("escape", "c");
  expect(readdirSync(dataPath("scenarios"))).toEqual(["larder-turn-11-2.json", "larder-turn-11.json"]);
  const file = dataPath("scenarios", "larder-turn-11.json");
  expect(runScenario(readFileSync(file, "utf8")).satiation).toBe(recording.steps[10].check.satiation);
  expect(terminal.partingWords[0]).toContain(file);
});

test("keys jump to meals, levels and faints, either way, and say when there is none", async () => {
  const { turnAfter, press } = watch();
  expect([await turnAfter("m"), await turnAfter("m"), await turnAfter("M")]).toEqual([11, 22, 11]);
  expect(await press("M")).toContain("No earlier meal.");
  expect([await turnAfter(">"), await turnAfter(">"), await turnAfter("<")]).toEqual([23, 24, 23]);
  expect(await turnAfter("end", "F")).toBe(
    faints.findLast((step) => step !== recording.steps.at(-1))?.check.turn,
  );
  expect(await turnAfter("home", "f")).toBe(faints[0].check.turn);
});

test("g goes to a turn, and no key goes past either end", async () => {
  const { turnAfter, press } = watch();
  expect(await turnAfter("left", "pageup")).toBe(0);
  expect(await turnAfter("g", "4", "2", "enter")).toBe(42);
  expect(await press("g", "x", "enter")).toContain("A turn is a whole number.");
  expect(await turnAfter("g", ..."99999", "enter", "right")).toBe(recording.steps.at(-1)?.check.turn);
});

test("it plays by itself, and stops at the end", async () => {
  const { press, text } = watch({ position: recording.steps.length - 3 });
  await press("space");
  await vi.waitFor(() => expect(text()).toContain("The end"), { timeout: 60_000 });
});

test("speed is in steps a second, however many of them a picture takes", () => {
  const playback = new Playback(recording);
  const rates = ["space", "up", "up", "down"].map((key) => {
    playback.press(key);
    const from = playback.position;
    playback.tick();
    return ((playback.position - from) * 1000) / playback.delay;
  });
  expect(rates).toEqual([10, 20, 50, 20]);
  playback.press("space");
  expect(playback.delay).toBe(Infinity);
});

test("the timeline draws satiation falling, marks the moments, and points at the present", async () => {
  const [chart, marks] = (await watch().press("g", ..."250", "enter")).split("\n").slice(-3);
  const heights = [...chart].slice(10).map((bar) => "▁▂▃▄▅▆▇█".indexOf(bar));
  expect(heights).toEqual(heights.toSorted((one, other) => other - one));
  expect(heights[0]).toBeGreaterThan(heights.at(-1) ?? 0);
  expect(marks).toMatch(/%.*>.*▲.*!/);
});

test.each([
  [72, 20],
  [200, 60],
])("it fits %ix%i, in ASCII", async (width, height) => {
  const screen = await watch({ position: 30 }, { width, height, theme: { ...THEME, ascii: true } }).press();
  expect(screen).toMatch(/^[\n -~]*$/);
  expect(screen).toMatch(/@[^]*turn \d+ of[^]*\? keys$/);
});

test("t hands over a practice game at the step shown", async () => {
  let taken: Recorder | undefined;
  const { press, left } = watch({ play: async (recorder) => (taken = recorder).close() });
  await press("m", "left", "t");
  await left;
  expect(taken).toMatchObject({ header: { practice: true }, frame: { turn: 10 } });
});

test("a damaged snapshot can be watched, and says why it cannot be taken over", async () => {
  const damaged = read(edited(bytes, (lines) => (lines[1].hash = "0")));
  expect(await watch({}, {}, damaged).press("t")).toContain("game.jsonl:2");
});

test("the list shows games newest first, names a bad file, and opens the one picked", async () => {
  for (const [index, name] of ["Older", "Newer"].entries()) {
    const recorder = startRecorded({ seed: name, player: { name } });
    for (const command of ["wait 7", "quit"]) recorder.engine.act(command);
    utimesSync(recorder.file, index + 1, index + 1);
  }
  writeFileSync(dataPath("games", "bad.jsonl"), "junk");
  const { terminal, run, press } = fakeTerminal({ width: 120 });
  const app = { terminal, config: loadConfig(KEY_RULES) };
  void run(
    showRecordings(terminal, "Replays", (game) => showReplay(app, game, { play: async () => undefined })),
  );
  expect(await press("home")).toMatch(/unreadable[^]*Newer +Human +gave up[^]*Older[^]*bad.jsonl:1/);
  expect(await press("c")).toMatch(/Older[^]*turn 0 of 7/);
});

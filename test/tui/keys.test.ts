import { describe, expect, test } from "vitest";
import { Keymap } from "../../src/tui/game/bindings.js";
import { configWith, playing } from "./play-support.js";

describe("bindings", () => {
  test.each([
    [["k", "8", "up"], 0, -1],
    [["n", "3", "pagedown"], 1, 1],
    [["y", "7", "home"], -1, -1],
  ])("%j all step the same way", async (keys, dx, dy) => {
    const game = playing();
    const { x, y } = game.view().player;
    await game.press(...keys);
    expect(game.view().player).toMatchObject({ x: x + 3 * dx, y: y + 3 * dy });
  });

  test.each([[["L"]], [["shift-right"]], [["/", "l"]]])("%j runs to the wall", async (keys) => {
    const game = playing();
    await game.press(...keys);
    expect(game.view().turn).toBe(7);
  });

  test("a chosen key replaces the action's own, and is taken from its old use", () => {
    const keymap = new Keymap(configWith({ keys: { explore: ["e", "Ctrl+E"] } }).keys);
    expect(["e", "ctrl-e", "o"].map((key) => keymap.meaningOf(key))).toEqual([
      "explore",
      "explore",
      undefined,
    ]);
  });

  test("a bad key or action is named", () => {
    expect(() => configWith({ keys: { eat: "munch" } })).toThrow(/"munch" is not a key/);
    expect(() => configWith({ keys: { eat: "ctrl-c" } })).toThrow(/belongs to the terminal/);
    expect(() => configWith({ keys: { explor: "o" } })).toThrow(/explore/);
  });

  test("the help and the greeting name the keys as they are bound", async () => {
    const game = playing({}, { config: { keys: { explore: "f2" } } });
    expect(await game.press()).toContain("F2 explores");
    expect(await game.press("?")).toMatch(/F2 +explore/);
  });

  test("Escape reaches a Ctrl command with the arrows alone", async () => {
    const game = playing();
    await game.press("escape", "down", "down", "down", "enter", "Y");
    expect(game.view().outcome).toBe("quit");
  });
});

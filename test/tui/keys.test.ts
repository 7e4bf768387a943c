import { describe, expect, test } from "vitest";
import { Keymap } from "../../src/tui/game/bindings.js";
import { KeyDecoder } from "../../src/tui/kit/keys.js";
import { configWith, playing } from "./play-support.js";

function decode(...reads: string[]) {
  const decoder = new KeyDecoder();
  return [...reads.flatMap((read) => decoder.feed(read)), ...decoder.flush()];
}

describe("decoding", () => {
  test.each([[["\r"]], [["\n"]], [["\r\n"]], [["\r", "\n"]]])("%j is one Enter", (reads) => {
    expect(decode(...reads)).toEqual(["enter"]);
  });

  test.each([
    ["\r\r", ["enter", "enter"]],
    ["\x1b[A\x1bOB", ["up", "down"]],
    ["\x1b[1;2C\x1b[d", ["shift-right", "shift-left"]],
    ["\x1b[5~\x1b[4~\x1b[E", ["pageup", "end", "centre"]],
    ["\x1bOr\x1bOM", ["2", "enter"]],
    ["\x1bo", ["escape", "o"]],
    ["\x1b\x1b[A", ["escape", "up"]],
    ["\x06\t \x7f", ["ctrl-f", "tab", "space", "backspace"]],
    ["\x1b[200~é𝄞\x1b[201~", ["é", "𝄞"]],
  ])("%j, however it is split between reads", (input, keys) => {
    const characters = [...input];
    for (let cut = 0; cut <= characters.length; cut++) {
      expect(decode(characters.slice(0, cut).join(""), characters.slice(cut).join(""))).toEqual(keys);
    }
  });

  test("a lone Escape waits for the timer", () => {
    const decoder = new KeyDecoder();
    expect(decoder.feed("\x1b")).toEqual([]);
    expect(decoder.waiting).toBe(true);
    expect(decoder.flush()).toEqual(["escape"]);
  });

  test("the terminal's word on its background is no key", () => {
    const answers: boolean[] = [];
    const decoder = new KeyDecoder((light) => answers.push(light));
    const reads = ["a\x1b]11;rgb:ffff/", "ffff/dddd\x1b", "\\b", "\x1b]11;rgb:10/10/10\x07"];
    expect(reads.flatMap((read) => decoder.feed(read))).toEqual(["a", "b"]);
    expect(answers).toEqual([true, false]);
  });
});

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
    const game = playing({}, { config: { keys: { eat: "f2" } } });
    expect(await game.press()).toContain("F2 eats");
    expect(await game.press("?")).toMatch(/F2 +eat/);
  });

  test("Escape reaches a Ctrl command with the arrows alone", async () => {
    const game = playing();
    await game.press("escape", "down", "down", "down", "enter", "Y");
    expect(game.view().outcome).toBe("quit");
  });
});

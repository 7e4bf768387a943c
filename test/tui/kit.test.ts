import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Canvas, characterIn } from "../../src/drawing/canvas.js";
import { clip, ink, tabulate, unstyled, widthOf, wrap } from "../../src/drawing/text.js";
import { INKS, penOf, themeOf } from "../../src/drawing/theme.js";
import { choose, letterAt } from "../../src/tui/kit/menu.js";
import { showPage } from "../../src/tui/kit/pager.js";
import { askText, confirm } from "../../src/tui/kit/prompts.js";
import { Interrupt } from "../../src/tui/kit/terminal.js";
import { POSIX } from "../support/cli.js";
import { THEME, fakeTerminal } from "./support.js";

describe("a grid", () => {
  const anyText = fc.string({ unit: "binary" });

  test("never holds a control character, and every row keeps its width", () => {
    const property = fc.property(anyText, anyText, fc.integer({ min: -3, max: 12 }), (one, other, x) => {
      const grid = new Canvas(10, 2, THEME);
      grid.write(0, 0, one);
      grid.write(x, 0, other);
      const characters = Array.from(grid.cells, characterIn);
      expect(characters.join("")).not.toMatch(/\p{C}/u);
      expect(widthOf(characters.slice(0, 10))).toBe(10);
      expect(grid.lines()[1]).toBe("");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("cuts a line at its width, marks the cut, and leaves what lies beyond", () => {
    const grid = new Canvas(10, 3, THEME);
    for (const [y, text] of ["abcde", ["abc", ink("red", "def")], "飢えた"].entries()) {
      grid.write(0, y, "..........");
      grid.write(1, y, text, 5);
    }
    expect(grid.lines()).toEqual([".abcde....", ".abcd…....", ".飢え…...."]);
  });

  test("in ASCII holds nothing else", () => {
    const property = fc.property(anyText, (text) => {
      const grid = new Canvas(20, 1, { ...THEME, ascii: true });
      grid.write(0, 0, `█é${text}`);
      expect(grid.lines()[0]).toMatch(/^#e[ -~]*$/);
    });
    fc.assert(property, { seed: 1 });
  });
});

test("text wraps between words, keeps its colours, and marks a cut", () => {
  const lines = wrap(["one two ", ink("red", "three four")], 9);
  expect(lines.map((line) => unstyled(line).trim())).toEqual(["one two", "three", "four"]);
  expect(lines[2]).toEqual([ink("red", "four")]);
  expect(unstyled(clip("飢えた者", 6))).toBe("飢え…");
});

test("a word that is wider than the line is broken, and nothing of it is lost", () => {
  const lines = (text: string) => wrap(text, 8).map(unstyled);
  expect(lines("See /home/mara/a.lock now")).toEqual(["See", "/home/ma", "ra/a.loc", "k now"]);
  expect(lines("  飢えた者の道")).toEqual(["  飢えた", "  者の道"]);
});

test("a table lines up its columns, and the last cell of a short row runs on", () => {
  const rows = [
    ["apple", "700", "keeps"],
    ["ration", "5000", "keeps"],
    ["rat", "you are not Hungry"],
  ];
  expect(tabulate(rows, "lr").map(unstyled)).toEqual([
    "apple    700  keeps",
    "ration  5000  keeps",
    "rat     you are not Hungry",
  ]);
});

describe("a theme", () => {
  const UTF8 = { TERM: "xterm-256color", LANG: "en_GB.UTF-8" };

  test.each([
    [UTF8, { colours: 256, ascii: false, light: false }],
    [{ ...UTF8, NO_COLOR: "1" }, { colours: 0 }],
    [{ ...UTF8, NO_COLOR: "" }, { colours: 256 }],
    [{ ...UTF8, LC_ALL: "C" }, { ascii: true }],
    [{ ...UTF8, LANG: "ja_JP.UTF-8" }, { ascii: true }],
    [{ ...UTF8, COLORFGBG: "0;15" }, { light: true }],
  ])("follows %j", (env, theme) => {
    expect(themeOf(env)).toMatchObject(theme);
  });

  // On Windows, Node goes by the system's version and not by TERM.
  test.skipIf(!POSIX)("has eight colours in a terminal that claims no more", () => {
    expect(themeOf({ ...UTF8, TERM: "screen" }).colours).toBe(8);
  });

  test("with eight colours uses neither black nor white, since either may be the background", () => {
    const used = INKS.map((colour) => penOf({ ...THEME, colours: 8 }, { colour }).index);
    expect(used.filter((index) => index !== null && (index < 1 || index > 6))).toEqual([]);
  });

  test("takes the player's colours, but not over NO_COLOR", () => {
    const theme = { ...THEME, overrides: { brown: 99, green: "blue" } } as const;
    expect(penOf(theme, { colour: "brown" }).index).toBe(99);
    expect(penOf(theme, { colour: "green" })).toEqual(penOf(THEME, { colour: "blue" }));
    expect(penOf({ ...theme, colours: 0 }, { colour: "brown" }).index).toBeNull();
  });
});

describe("a menu", () => {
  const rows = Array.from({ length: 40 }, (_, index) => ({
    value: index,
    key: letterAt(index),
    text: `row ${index}`,
    disabled: index === 0,
  }));

  test("never picks a greyed row, nor anything by y", async () => {
    const fake = fakeTerminal();
    const picked = fake.run(choose(fake.terminal, { title: "Rows", rows }));
    await fake.press("a", "enter", "y", "Y", "c");
    expect(await picked).toBe(2);
  });

  test("scrolls to keep the pointer in view", async () => {
    const fake = fakeTerminal();
    fake.run(choose(fake.terminal, { title: "Rows", rows }));
    expect(await fake.press("end")).toMatch(/▸ .\) row 39/);
    expect(await fake.press("down", "down")).toMatch(/▸ b\) row 1 /);
  });
});

test("a page scrolls no further than its ends", async () => {
  const fake = fakeTerminal();
  const lines = Array.from({ length: 50 }, (_, index) => `line ${index}.`);
  fake.run(showPage(fake.terminal, { title: "Page", lines }));
  expect(await fake.press("space", "space", "space", "up")).toMatch(/line 27\.[^]*line 48\./);
  expect(await fake.press("home", "up", "down")).not.toContain("line 0.");
});

test("a confirmation ignores keys typed ahead and a small y", async () => {
  const fake = fakeTerminal();
  fake.terminal.press(["Y"]);
  const answer = fake.run(confirm(fake.terminal, { title: "Sure?", lines: ["Really?"] }));
  expect(await fake.press("y")).toContain("Really?");
  await fake.press("n");
  expect(await answer).toBe(false);
});

test("a line of text can be edited", async () => {
  const fake = fakeTerminal();
  const answer = fake.run(askText(fake.terminal, { title: "Name", lines: [] }));
  await fake.press("a", "space", "x", "backspace", "up", "é", "enter");
  expect(await answer).toBe("a é");
});

test("Ctrl-C gets through a prompt that drops other keys", async () => {
  const fake = fakeTerminal();
  fake.terminal.press(["x", "ctrl-c"]);
  await expect(confirm(fake.terminal, { title: "Sure?", lines: [] })).rejects.toThrow(Interrupt);
});

/** What `replay` writes with no terminal. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { castOf, screenAt } from "../../src/tui/replay/cast.js";
import { LARDER, fileOf, read, recorded } from "../recording/support.js";
import { jsonLines, scratch, starveling } from "../support/cli.js";

const player = { ...LARDER.player, name: "飢え\x1b[2J" };
const bytes = recorded({ ...LARDER, player }, [
  "wait 3",
  "eat apple",
  "move e",
  "move w",
  "descend",
  "explore",
]);
const file = fileOf(bytes);
const replay = (...args: string[]) => starveling(["replay", file, ...args]);

/** Plays a cast through a terminal emulator, and gives what it shows after each event. */
async function screensOf(cast: string) {
  const [{ width, height }, ...events] = jsonLines(cast);
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const screens: string[][] = [];
  for (const [, , output] of events) {
    await new Promise<void>((resolve) => terminal.write(output, resolve));
    const row = (y: number) => terminal.buffer.active.getLine(y)?.translateToString().trimEnd() ?? "";
    screens.push(Array.from({ length: height }, (_, y) => row(y)));
  }
  return screens;
}

test("--print gives one screen of plain text, and the last without --at", () => {
  const { status, stdout } = replay("--print", "--at", "4");
  expect(status).toBe(0);
  expect(stdout).toMatch(/@[^]*You eat an apple/);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(replay("--print", "--ascii").stdout).toMatch(/^[ -~\n]*D:2[ -~\n]*$/);
});

test("a cast shows every step in a terminal, and its times never go back", async () => {
  const recording = read(bytes);
  const cast = castOf(recording, 0, 6, false);
  const expected = [0, 1, 2, 3, 4, 5, 6, 6].map((position) => screenAt(recording, position, false).lines());
  expect(await screensOf(cast)).toEqual(expected);
  const [header, ...events] = jsonLines(cast);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(events).toEqual(events.toSorted(([one], [other]) => one - other));
});

test("--cast runs from the screen of --at to that of --to", async () => {
  const out = join(scratch(), "game.cast");
  expect(replay("--cast", out, "--at", "2", "--to", "20").status).toBe(0);
  const screens = (await screensOf(readFileSync(out, "utf8"))).map((rows) => `${rows.join("\n")}\n`);
  expect([screens[0], screens.at(-1)]).toEqual(
    ["2", "20"].map((turn) => replay("--print", "--at", turn).stdout),
  );
});

test.each([
  [["--cast", file], "is not an asciicast"],
  [["--cast", "-", "--at", "5", "--to", "2"], "--to 2 comes before --at 5"],
  [["--cast", "-", "--at", "99999"], "has no turn 99999"],
  [["--print", "--to", "2"], "needs --cast"],
  [["--print", "--cast", "-"], "cannot be used with"],
])("bad usage gets its cause, and overwrites nothing (%#)", (args, cause) => {
  expect(replay(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(readFileSync(file)).toEqual(bytes);
});

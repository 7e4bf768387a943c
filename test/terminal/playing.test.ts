import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { POSIX, cliPath, scratch, starveling } from "../support/cli.js";
import { KEYS, type Pty } from "./driver.js";
import { launch, launchProgram } from "./launch.js";

const PLAY = ["play", "--seed", "1", "--species", "human", "--background", "fighter"];

/** Sends a key, and waits until the screen has answered it. */
async function answer(pty: Pty, keys: string) {
  const before = pty.text();
  pty.type(keys);
  return pty.waitFor((screen) => screen !== before);
}

/** A player who reads only the screen. It fights, explores, descends or waits, whichever works first, and never eats. */
async function playToTheEnd(pty: Pty) {
  const turn = () => /Turn (\d+)/.exec(pty.text())?.[1];
  const over = () => pty.text().includes("goes on");
  /** A key may be dropped, or leave the screen as it was, so the wait for an answer is a short one. */
  const tryKey = (key: string) => {
    const [before, giveUpAt] = [pty.text(), Date.now() + 500];
    pty.type(key);
    return pty.waitFor((screen) => screen !== before || Date.now() > giveUpAt);
  };
  while (!over()) {
    const before = turn();
    for (const key of [KEYS.tab, "o", ">", "."]) {
      await tryKey(key);
      if (pty.text().includes("Are you sure?")) await tryKey("Y");
      if (pty.text().includes("The way forks")) await tryKey("a");
      if (over() || turn() !== before) break;
    }
  }
}

test("a whole game is played by keys, from the title to its end, and its recording verifies", async () => {
  const home = scratch();
  const pty = launch([], { home });
  await pty.waitFor("New game");
  pty.type(`${KEYS.enter}S1${KEYS.enter}b${KEYS.enter}`);
  await pty.waitFor(/Troll Fighter[^]*Turn 0/);
  await playToTheEnd(pty);
  pty.type(KEYS.enter);
  expect(await pty.waitFor("points")).toMatch(/Starved to death|Killed by|Died of/);
  pty.type(KEYS.ctrl("c"));
  expect(await pty.exited).toMatchObject({ exitCode: 0 });

  const recordings = readdirSync(join(home, "games")).map((name) => join(home, "games", name));
  expect(recordings).toHaveLength(1);
  expect(starveling(["verify", ...recordings]).status).toBe(0);
});

describe.skipIf(!POSIX)("the terminal is given back", () => {
  /** The shell prints the terminal's modes before and after the game, and the game's process id. */
  function underShell() {
    const script = `stty -g; sh -c 'echo "pid $$"; exec "$@"' sh "$@"; echo "status $?"; stty -g; read line`;
    return launchProgram("sh", ["-c", script, "sh", process.execPath, cliPath(), ...PLAY], { columns: 150 });
  }

  test.each([
    ["S", (pty: Pty) => pty.type("S"), 0],
    ["Ctrl-S", (pty: Pty) => pty.type(KEYS.ctrl("s")), 0],
    ["Ctrl-C in a menu", (pty: Pty) => pty.type(`i${KEYS.ctrl("c")}`), 0],
    ["SIGTERM", (_: Pty, pid: number) => process.kill(pid, "SIGTERM"), 143],
    ["SIGHUP", (_: Pty, pid: number) => process.kill(pid, "SIGHUP"), 129],
    ["SIGINT", (_: Pty, pid: number) => process.kill(pid, "SIGINT"), 130],
  ])("after %s", async (_, end, status) => {
    const pty = underShell();
    await pty.waitFor("Turn 0");
    end(pty, Number(/pid (\d+)/.exec(pty.output)?.[1]));
    const screen = await pty.waitFor(/status \d+\n\S/);
    expect(pty.restored).toBe(true);
    expect(screen).toContain(`status ${status}\n${screen.split("\n")[0]}`);
    expect(screen).toContain("Your game is saved");
  });

  test("after a crash, with the error on the shell's screen", async () => {
    const home = scratch();
    const fault = join(home, "fault.cjs");
    writeFileSync(fault, 'process.on("SIGUSR2", () => { throw new Error("planted fault"); });');
    const pty = launch(PLAY, { home, env: { NODE_OPTIONS: `--require ${fault}` } });
    await pty.waitFor("Turn 0");
    pty.signal("SIGUSR2");
    expect((await pty.exited).exitCode).not.toBe(0);
    expect(pty.restored).toBe(true);
    expect(pty.text()).toContain("planted fault");
  });

  test("on Ctrl-Z, and fg brings back the same game at the new size", async () => {
    const pty = launchProgram("sh", ["-i"], { env: { PS1: "ready> " } });
    await pty.waitFor("ready>");
    pty.type(`"${process.execPath}" "${cliPath()}" ${PLAY.join(" ")}\r`);
    await pty.waitFor("Turn 0");
    await answer(pty, ".");
    pty.type(KEYS.ctrl("z"));
    await pty.waitFor("Stopped");
    expect(pty.restored).toBe(true);
    pty.resize(100, 30);
    pty.type("fg\r");
    await pty.waitFor(
      (screen) => screen.split("\n")[0].trimEnd().length === 100 && screen.includes("Turn 1"),
    );
    pty.type(".");
    await pty.waitFor("Turn 2");
    pty.type("S");
    await pty.waitFor("Your game is saved");
  });
});

test("shrinking to 20x5 while exploring shows a notice, and then the same game", async () => {
  const pty = launch(PLAY);
  await pty.waitFor("Turn 0");
  await answer(pty, ".");
  pty.type("o");
  pty.resize(20, 5);
  await pty.waitFor("too small");
  pty.resize(120, 40);
  expect(await pty.waitFor(/Turn [1-9].*Seed 1/)).toContain("Human Fighter");
});

test("CR, LF and CRLF each confirm once, a split arrow is one key, and the numpad is left on", async () => {
  const pty = launch([]);
  await pty.waitFor("New game");
  pty.type("\r\n");
  await pty.waitFor("Choose a species");
  pty.type("\x1b[");
  pty.type("B");
  await pty.waitFor("▸ b) Troll");
  pty.type("\n");
  await pty.waitFor("Troll: choose a background");
  pty.type("\r");
  await pty.waitFor("Turn 0");
  expect(pty.emulator.modes.applicationKeypadMode).toBe(false);
});

/* eslint-disable no-control-regex -- these tests read the escapes that the game sends */
describe("what is sent to the terminal", () => {
  async function outputWith(env: Record<string, string>, args: string[] = []) {
    const pty = launch([...PLAY, ...args], { env });
    await pty.waitFor("Turn 0");
    pty.type("e");
    await pty.waitFor("Eat:");
    return pty;
  }

  test("has no colour under NO_COLOR, and only ASCII outside a UTF-8 locale", async () => {
    const { output } = await outputWith({ NO_COLOR: "1", LANG: "C" });
    expect(output).not.toMatch(/\x1b\[[\d;]*\b(3\d|4\d|9\d)\b[\d;]*m/);
    expect(output).toMatch(/^[\x00-\x7e]*$/);
  });

  test("has only eight colours on a plain terminal, and only ASCII with --ascii", async () => {
    const { output } = await outputWith({ TERM: "screen" }, ["--ascii"]);
    expect(output).toMatch(/\x1b\[3[1-6]m/);
    expect(output).not.toMatch(/\x1b\[[\d;]*\b(38|9\d)\b[\d;]*m|[^\x00-\x7e]/);
  });

  test("changes its inks when the terminal says that it is light", async () => {
    const pty = launch(PLAY);
    await pty.waitFor("Turn 0");
    await pty.waitFor(() => pty.output.includes("\x1b]11;?"));
    const inkOfFloor = () => {
      const rows = pty.text().split("\n");
      const y = rows.findIndex((row) => row.includes("·"));
      return pty.emulator.buffer.active.getLine(y)?.getCell(rows[y].indexOf("·"))?.getFgColor();
    };
    const onDark = inkOfFloor();
    pty.type("\x1b]11;rgb:ffff/ffff/ffff\x07");
    await pty.waitFor(() => inkOfFloor() !== onDark);
  });

  test("has no escape or tag from a seed or a name, and wide names keep the columns", async () => {
    const pty = launch([...PLAY, "--seed", "a\x1b[31m{bold}", "--name", "飢えた者"]);
    await pty.waitFor("Turn 0");
    expect(await answer(pty, ".")).toContain("a[31m{bold}");
    expect(pty.output).not.toContain("\x1b[31m");
    expect(pty.emulator.buffer.active.getLine(0)?.translateToString(false, 77)).toBe("D:1");
  });
});

test("with no game to resume it says so, and leaves no question for the terminal to answer", async () => {
  const pty = launch(["resume"]);
  expect(await pty.exited).toMatchObject({ exitCode: 2 });
  expect(pty.text()).toContain("no game to resume");
  expect([pty.restored, pty.output.includes("]11;?")]).toEqual([true, false]);
});

test("without a terminal, or on a dumb one, it says so and exits with 2", async () => {
  for (const args of [[], PLAY, ["resume"]]) {
    expect(starveling(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("needs a terminal"),
    });
  }
  const pty = launch(PLAY, { env: { TERM: "dumb" } });
  expect(await pty.exited).toMatchObject({ exitCode: 2 });
  expect(pty.text()).toContain("TERM is dumb");
});

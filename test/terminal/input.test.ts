/** Pastes, the cursor and job control, in a real terminal. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { POSIX, cliPath, jsonLines, scratch, starveling } from "../support/cli.js";
import { KEYS, type Pty } from "./driver.js";
import { launch, launchProgram } from "./launch.js";

const PLAY = ["play", "--seed", "1", "--species", "human", "--background", "fighter"];

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

/** The row that the cursor is on, with a ¦ in front of the cursor. */
function cursorRow(pty: Pty) {
  const { cursorX, cursorY } = pty.emulator.buffer.active;
  const row = pty.text().split("\n")[cursorY].padEnd(cursorX);
  return `${row.slice(0, cursorX)}¦${row.slice(cursorX)}`;
}

test("a paste, Alt with a key and a slow reply take no turn, and the shell gets its paste mode back", async () => {
  const home = scratch();
  const pty = launch([...PLAY, "--record", "game.jsonl"], { home });
  await pty.waitFor("Turn 0");
  expect(pty.emulator.modes.bracketedPasteMode).toBe(true);
  pty.type(`${pasted("....\rsss")}\x1b.\x1b]11;`);
  await sleep(200);
  pty.type(`rgb:0000/0000/0000\x07.${KEYS.ctrl("s")}`);
  await pty.exited;
  expect(pty.emulator.modes.bracketedPasteMode).toBe(false);
  const { stdout } = starveling(["verify", join(home, "game.jsonl"), "--json"]);
  expect(jsonLines(stdout)).toMatchObject([{ steps: 1 }]);
});

test("the cursor follows the chosen row and the typed text, and a line of input takes a paste", async () => {
  const pty = launch([]);
  const cursorAt = (text: string) => pty.waitFor(() => cursorRow(pty).includes(text));
  await cursorAt("¦▸ n) New game");
  pty.type(KEYS.enter + KEYS.down);
  await cursorAt("¦▸ b) Troll");
  pty.type("S");
  await cursorAt("> ¦");
  pty.type(pasted("lean yak\n"));
  await cursorAt("> lean yak¦");
  expect(pty.output.lastIndexOf("?25h")).toBeGreaterThan(pty.output.lastIndexOf("?25l"));
});

describe.skipIf(!POSIX)("kill %1", () => {
  async function suspended() {
    const home = scratch();
    const pty = launchProgram("bash", ["--norc", "-i", "-b"], { home, rows: 40, env: { PS1: "ready> " } });
    await pty.waitFor("ready>");
    pty.type(`"${process.execPath}" "${cliPath()}" ${PLAY.join(" ")} --record game.jsonl\r`);
    await pty.waitFor("Turn 0");
    pty.type(".");
    await pty.waitFor("Turn 1");
    pty.type(KEYS.ctrl("z"));
    await pty.waitFor(/Stopped[^]*ready>/);
    return { pty, home };
  }

  test("saves and ends a suspended game", async () => {
    const { pty, home } = await suspended();
    pty.type("kill %1\r");
    expect(await pty.waitFor("Terminated")).toContain("Your game is saved");
    expect([pty.restored, existsSync(join(home, "game.jsonl.lock"))]).toEqual([true, false]);
  });

  test("ends one that was put in the background, and no step is lost", async () => {
    const { pty, home } = await suspended();
    pty.type("bg\r");
    await pty.waitFor(/Stopped[^]*Stopped/);
    pty.type("kill %1\r");
    await pty.waitFor("Terminated");
    await launch(["resume"], { home }).waitFor("Turn 1 ");
  });
});

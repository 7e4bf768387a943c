/** No finished step is lost, however the real process ends. */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecording } from "../../src/recording/read.js";
import { verify } from "../../src/recording/verify.js";
import { DUNGEON, LARDER, fileOf, recorded, textIn } from "../recording/support.js";
import { POSIX, cliPath, scratch } from "../support/cli.js";
import { KEYS, type Pty } from "./driver.js";
import { launch, launchProgram } from "./launch.js";

const PLAY = ["play", "--seed", "saving", "--species", "human", "--background", "fighter"];
const CRASH_ON_SIGNAL = "data:text/javascript,process.on('SIGUSR2', () => { throw new Error('crash') })";

async function waitTurns(pty: Pty, turns: number, from = 0) {
  await pty.waitFor(new RegExp(`Turn ${from} `));
  pty.type(".".repeat(turns));
  await pty.waitFor(new RegExp(`Turn ${from + turns} `));
}

function expectWhole(file: string, steps: number) {
  expect(verify(readRecording(file))).toEqual({ verified: steps, otherRules: [], divergence: null });
}

test.skipIf(!POSIX).each<[string, (pty: Pty) => void]>([
  ["Ctrl-S", (pty) => pty.type(KEYS.ctrl("s"))],
  ["Ctrl-C", (pty) => pty.type(KEYS.ctrl("c"))],
  ["SIGTERM", (pty) => pty.signal("SIGTERM")],
  ["a closed window", (pty) => pty.hangUp()],
  ["a crash", (pty) => pty.signal("SIGUSR2")],
  ["kill -9", (pty) => pty.signal("SIGKILL")],
])("after %s, resume goes on from the last step", async (how, end) => {
  const home = scratch();
  const file = join(home, "game.jsonl");
  const args = ["--import", CRASH_ON_SIGNAL, cliPath(), ...PLAY, "--record", file];
  const first = launchProgram(process.execPath, args, { home });
  await waitTurns(first, 3);
  end(first);
  await first.exited;
  expectWhole(file, 3);
  expect([readRecording(file).snapshots.length, existsSync(`${file}.lock`)]).toEqual(
    how === "kill -9" ? [1, true] : [2, false],
  );

  await waitTurns(launch(["resume"], { home, rows: 40 }), 2, 3);
  expectWhole(file, 5);
});

test("a second process cannot open a game that is being played", async () => {
  const file = fileOf(recorded(LARDER, ["wait"]));
  const first = launch(["resume", file]);
  await waitTurns(first, 1, 1);
  const second = launch(["resume", file]);
  expect((await second.exited).exitCode).toBe(2);
  expect(second.output).toContain("another Starveling is playing this game");
  await waitTurns(first, 1, 2);
  expectWhole(file, 3);
});

test("a locked game is listed as such, and a bare resume says how to free it", async () => {
  const home = scratch();
  await waitTurns(launch(PLAY, { home }), 1);
  await launch([], { home }).waitFor(/Continue +locked: Human Fighter/);
  const second = launch(["resume"], { home });
  expect((await second.exited).exitCode).toBe(2);
  expect(second.output).toMatch(/it is locked.*"fg".*delete .*\.lock/);
});

test("a game that was killed before it had its score gets it at the next start", async () => {
  const home = scratch();
  mkdirSync(join(home, "games"));
  writeFileSync(join(home, "games", "killed.jsonl"), recorded(DUNGEON, ["quit"]));
  const pty = launch([], { home });
  await pty.waitFor("Scores");
  pty.type("s");
  await pty.waitFor("Gave up on D:1");
  expect(readdirSync(join(home, "morgue"))).toEqual(["killed.txt"]);
});

test("with a folder that cannot be written, the game says so, goes on, and saves once it can", async () => {
  const folder = join(scratch(), "saves");
  const file = join(folder, "game.jsonl");
  writeFileSync(folder, "in the way");
  const pty = launch([...PLAY, "--record", file], { rows: 40 });
  await pty.waitFor("Not saved, as");
  await waitTurns(pty, 2);
  rmSync(folder);
  await waitTurns(pty, 1, 2);
  await pty.waitFor("being saved again");
  expectWhole(file, 3);
});

test.skipIf(!POSIX)(
  "when the system refuses to let the file grow, the game goes on and the file stays sound",
  async () => {
    const bytes = recorded(LARDER, ["wait"]);
    const file = fileOf(bytes);
    const limited = `ulimit -f ${Math.ceil(bytes.length / 512) + 1}; exec "$@"`;
    const args = ["-c", limited, "sh", process.execPath, cliPath(), "resume", file];
    const pty = launchProgram("sh", args, { rows: 50, env: { TMPDIR: scratch() } });
    await waitTurns(pty, 8, 1);
    await pty.waitFor("Not saved, as");
    pty.type(KEYS.ctrl("s"));
    await pty.exited;
    expect(pty.output).toContain("could not be written");
    expect(verify(readRecording(file)).divergence).toBeNull();
  },
);

test("a game in which every question was answered no verifies, with no step for any of them", async () => {
  const setup = { seed: "no", map: ["#####", "#@~.#", "#####"], player: { satiation: 2000 } };
  const file = fileOf(recorded({ ...setup, pack: [{ item: "chunk", of: "kobold" }] }, []));
  const pty = launch(["resume", file], { rows: 40 });
  await pty.waitFor("Turn 0 ");
  for (const keys of ["l", `e${KEYS.enter}`, KEYS.ctrl("q")]) {
    pty.type(keys);
    await pty.waitFor("yes (capital)");
    pty.type("n");
    await pty.waitFor((screen) => !screen.includes("yes (capital)"));
  }
  await waitTurns(pty, 1);
  expectWhole(file, 1);
});

test("replay opens at a turn, and taking over leaves the original alone", async () => {
  const bytes = recorded(LARDER, ["wait 30", "quit"]);
  const file = fileOf(bytes);
  const pty = launch(["replay", file, "--at", "20"], { rows: 40 });
  await pty.waitFor("turn 20 of 30");
  pty.type(KEYS.left);
  await pty.waitFor("turn 19 of 30");
  pty.type("t");
  await pty.waitFor("practice game");
  await waitTurns(pty, 1, 19);
  pty.type(KEYS.ctrl("s"));
  expect((await pty.exited).exitCode).toBe(0);
  expect(textIn(file)).toBe(bytes.toString());
});

test("a finished game leaves a gzipped recording, a morgue file and a score, and nothing else to resume", async () => {
  const home = scratch();
  const pty = launch(["play", "--daily", "--species", "human", "--background", "fighter"], {
    home,
    rows: 40,
  });
  await pty.waitFor(/daily-\d{4}-\d\d-\d\d/);
  pty.type(KEYS.ctrl("q"));
  await pty.waitFor("yes (capital)");
  pty.type("Y");
  await pty.waitFor("number 1 in your scores");
  expect(readdirSync(join(home, "games"))).toEqual([expect.stringMatching(/\.jsonl\.gz$/)]);
  expect(readdirSync(join(home, "morgue"))).toEqual([expect.stringMatching(/\.txt$/)]);
  expect(JSON.parse(textIn(join(home, "scores.jsonl")))).toMatchObject({ outcome: "quit" });
  expect((await launch(["resume"], { home }).exited).exitCode).toBe(2);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, jsonLines, scratch, starveling } from "../support/cli.js";
import { launch } from "../terminal/launch.js";

function recordedGame() {
  const folder = scratch();
  const scenario = {
    player: { satiation: 9000 },
    pack: [{ item: "meat-ration" }],
    commands: ["eat meat-ration"],
  };
  const file = join(folder, "game.jsonl");
  const { stdout } = starveling(["run", "-", "--json", "--record", file], {
    input: JSON.stringify(scenario),
  });
  return { folder, file, result: JSON.parse(stdout) };
}

describe("report", () => {
  test("prints text, or one object with a scenario's ledger, or writes a page", () => {
    const { folder, file, result } = recordedGame();
    expect(starveling(["report", file]).stdout).toMatch(
      /Turn 0: Overate, cost 2000, lost [\d.]+ points\nYou ate a meat ration at 9000/,
    );

    const page = join(folder, "new", "review.html");
    const { status, stdout } = starveling(["report", "-", "--json", "--html", page], {
      input: readFileSync(file),
    });
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([
      {
        ledger: result.ledger,
        mistakes: [{ kind: "overate", turn: 0, cost: 2000, advice: expect.any(String) }],
      },
    ]);
    expect(readFileSync(page, "utf8")).toMatch(/^<!doctype html>[^]*<svg[^]*Overate/);
  });

  test("never writes the page over the recording", () => {
    const { file } = recordedGame();
    const before = readFileSync(file);
    expect(starveling(["report", file, "--html", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is left alone"),
    });
    expect(readFileSync(file)).toEqual(before);
  });

  test("refuses a file that is no recording", () => {
    const { status, stderr } = starveling(["report", "package.json"]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^package.json.*\.\n$/)]);
  });
});

describe("drill", () => {
  test("lists the drills without a terminal", () => {
    expect(starveling(["drill", "--list"]).stdout).toMatch(
      /first-butchery +\.\.\. +0 +A first butchery \(next\)/,
    );
    const listed = jsonLines(starveling(["drill", "--list", "--json"]).stdout);
    expect(listed).toHaveLength(19);
    expect(listed[0]).toMatchObject({ id: "first-butchery", stars: 0, attempts: 0, next: true });
  });

  test.each([
    [["crawlin"], /Did you mean "crawling"/],
    [["missing.json"], /missing.json/],
    [["package.json"], /package.json:\d+:\d+: version/],
    [["--seed", "1"], /name a drill/],
    [["Zin's table"], /terminal/],
  ])("%j is refused with a sentence", (args, message) => {
    const { status, stdout, stderr } = starveling(["drill", ...args]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });

  test("plays a user's file in a real terminal, and keeps its stars", async () => {
    const home = scratch();
    const file = join(home, "mine.json");
    const shipped = JSON.parse(readFileSync(join(ROOT, "assets/drills/02-brown-chunk.json"), "utf8"));
    writeFileSync(file, JSON.stringify({ ...shipped, goal: { text: "Wait a turn.", needs: { turn: 1 } } }));

    const pty = launch(["drill", file], { home });
    for (const [screen, key] of [
      ["Enter start", "\r"],
      ["1000 turns left", "."],
      ["Perfect", "\r"],
      ["Review", "q"],
    ]) {
      await pty.waitFor(screen);
      pty.type(key);
    }
    await pty.exited;
    const [entry] = jsonLines(starveling(["drill", file, "--json"], { home }).stdout);
    expect(entry).toMatchObject({ stars: 3, attempts: 1 });
  });
});

describe("analyse", () => {
  const { folder, file } = recordedGame();
  const analysed = (...flags) => starveling(["analyse", file, "--effort", "2", ...flags]);

  test("gives the same object on any number of threads", () => {
    const [one, two] = ["1", "2"].map((jobs) => analysed("--json", "--jobs", jobs).stdout);
    expect(one).toBe(two);
    const chance = { chance: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };
    expect(JSON.parse(one)).toMatchObject({
      curve: [{ turn: 0, ...chance }, { turn: 3 }],
      lastGoodTurn: null,
      decisions: [
        {
          turn: 0,
          played: "eat #1",
          options: [
            { ...chance, supplies: 13_400 },
            { command: "wait" },
            { command: "eat #1", supplies: 11_400 },
          ],
        },
      ],
    });
  });

  test("ranks one turn, as text too, and refuses a turn that the game does not have", () => {
    expect(JSON.parse(analysed("--at", "3", "--json").stdout).decisions).toMatchObject([
      { turn: 3, played: null },
    ]);
    expect(analysed("--at", "0").stdout).toMatch(/Eat the meat ration +[\d.]+% .* 11400 +played/);
    expect(analysed("--at", "4")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("from turn 0 to 3, so it has no turn 4"),
    });
  });

  test("goes into the web page", () => {
    const page = join(folder, "analysed.html");
    expect(starveling(["report", file, "--html", page, "--analyse"]).status).toBe(0);
    expect(readFileSync(page, "utf8")).toMatch(/<h2>Analysis[^]*A wrong choice/);
  });
});

test("puzzle lists them all, prints one, and names an id that it lacks", () => {
  const [{ id, state }] = jsonLines(starveling(["puzzle", "--list", "--json"]).stdout);
  expect(state).toBe("new");
  const { scenario } = JSON.parse(starveling(["puzzle", id, "--json"]).stdout);
  expect(starveling(["run", "-"], { input: JSON.stringify(scenario) }).status).toBe(0);
  expect(starveling(["puzzle", "nope"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"nope"'),
  });
});

test("a drill's solution is printed without a terminal", () => {
  const { stdout } = starveling(["drill", "first-butchery", "--seed", "1", "--solution"]);
  expect(stdout).toMatch(/Butcher the clean sheep corpse[^]*earns 3 stars/);
});

test("a damaged entry among the player's own puzzles hides no other, and the file is left alone", () => {
  const home = scratch();
  const options = ["wait", "move n"].map((command) => ({ command, label: command }));
  const whole = {
    id: "own-1",
    theme: "go-on",
    diet: "omnivore",
    scenario: { seed: "1" },
    options,
    reason: "",
  };
  const unplayable = { ...whole, id: "own-2", scenario: { seed: "1", map: ["###"] } };
  const text = JSON.stringify({ version: 1, data: [{ ...whole, options: 3 }, whole, unplayable] });
  writeFileSync(join(home, "own-puzzles.json"), text);
  const { stdout, stderr } = starveling(["puzzle", "--list", "--json"], { home });
  expect(jsonLines(stdout).filter(({ id }) => id.startsWith("own-"))).toMatchObject([{ id: "own-1" }]);
  expect(stderr).toMatch(/Puzzle 1 in own-puzzles.json .*options[^]*Puzzle 3 .*map/);
  expect(readFileSync(join(home, "own-puzzles.json"), "utf8")).toBe(text);
});

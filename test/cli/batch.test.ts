/** `run` and `verify` as a CI server uses them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { LARDER, edited, recorded } from "../recording/support.js";
import { POSIX, cliPath, jsonLines, scratch, starveling } from "../support/cli.js";

const GOOD = { commands: ["wait"], expect: { turn: 1 } };
const FAILING = { commands: ["wait"], expect: { turn: 2 } };

/** A folder of files, and a way to run the command in it. */
function project(files: Record<string, unknown>) {
  const cwd = scratch();
  for (const [name, contents] of Object.entries(files)) {
    const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), isRaw ? contents : JSON.stringify(contents));
  }
  return {
    cwd,
    run: (...args: string[]) => starveling(args, { cwd }),
    bytesOf: (name: string) => readFileSync(join(cwd, name)),
  };
}

describe("folders", () => {
  const { run, bytesOf } = project({
    "all/a & 'b'.json": FAILING,
    "all/bad.json": { pakc: [] },
    "all/deep/c.jsonc": GOOD,
    "all/old.json": { rulesVersion: RULES_VERSION + 1 },
    "all/z.json": GOOD,
    "all/notes.txt": "no scenario",
    "all/.editor/settings.json": { tabs: 2 },
    "none/notes.txt": "",
  });

  test("give their scenarios at any depth, in order of name", () => {
    const files = jsonLines(run("run", "all", "--json").stdout).map(({ file }) => file);
    expect(files).toEqual(
      ["a & 'b'.json", "deep/c.jsonc", "old.json", "z.json"].map((name) => join("all", name)),
    );
  });

  test("end on the files that failed and a total, even when the last file passed", () => {
    const { status, stdout } = run("run", "all");
    expect(status).toBe(2);
    expect(run("run", "all/old.json", "all/a & 'b'.json").status).toBe(1);
    expect(stdout.trimEnd().split("\n").slice(-4)).toEqual([
      `  ${join("all", "a & 'b'.json")} (failed)`,
      `  ${join("all", "bad.json")} (could not be used)`,
      `  ${join("all", "old.json")} (made under other rules)`,
      "FAILED 3 of 5 scenarios: 2 passed, 1 failed, 1 could not be used, 1 made under other rules.",
    ]);
  });

  test("--quiet prints only what failed, and the total", () => {
    expect(run("run", "all/deep", "all/z.json", "--quiet")).toEqual({
      status: 0,
      stdout: "PASSED 2 scenarios.\n",
      stderr: "",
    });
    const { stdout } = run("run", "all", "--quiet");
    expect(stdout).toContain("'b'.json: FAILED 1 of 1 expectation:\n  turn: expected 2, got 1\n");
    expect(stdout).not.toContain("z.json");
  });

  test("one with no scenario is an error, so that a wrong path cannot pass", () => {
    expect(run("run", "none")).toMatchObject({
      status: 2,
      stderr: "none: this folder holds no .json or .jsonc file.\n",
    });
  });

  test("--junit has a case for each file, with names escaped, and may replace its own report", () => {
    run("run", "all/z.json", "--junit", "out/report.xml");
    run("run", "all", "--junit", "out/report.xml");
    const xml = bytesOf("out/report.xml").toString();
    expect(xml).toMatch(/<testsuite [^>]*tests="5" failures="1" errors="1" skipped="1"/);
    expect(xml.match(/<testcase /g)).toHaveLength(5);
    expect(xml).toMatch(
      /a &#38; &#39;b&#39;\.json"[^>]*><failure [^>]*>[^<]*turn: expected 2, got 1<\/failure>/,
    );
    // The schema of Jenkins' xUnit plugin allows a test case no other attribute.
    expect(xml).toMatch(/<testcase name="[^"]*" classname="[^"]*" time="[^"]*">/);
    expect(xml).toMatch(/<error message="[^"]*pakc/);
  });

  test("--junit that slips onto a scenario runs nothing and leaves it alone", () => {
    expect(run("run", "--junit", "all/z.json", "all/old.json")).toMatchObject({ status: 2, stdout: "" });
    expect(JSON.parse(bytesOf("all/z.json").toString())).toEqual(GOOD);
  });
});

test("verify takes folders too", () => {
  const game = recorded(LARDER, ["wait 3", "quit"]);
  const { run, bytesOf } = project({
    "games/a.jsonl": edited(game, (lines) => lines[2].check.hp++),
    "games/b.jsonl.gz": gzipSync(game),
  });
  const { status, stdout } = run("verify", "games", "--quiet", "--junit", "report.xml");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^games.a\.jsonl:3: diverged[^]*\nFAILED 1 of 2 recordings: 1 passed, 1 failed\.\n$/,
  );
  expect(stdout).not.toContain("b.jsonl");
  expect(bytesOf("report.xml").toString()).toMatch(/tests="2" failures="1"[^]*<failure [^>]*diverged/);
});

describe("--update", () => {
  const file = (turn: number) =>
    `\ufeff// Café\r\n{ "commands": ["wait"],\r\n\t"expect": { "turn": ${turn}, } }\r\n`;

  test.each(["utf8", "utf16le"] as const)(
    "changes only the value in a file saved as %s, and says so",
    (encoding) => {
      const { run, bytesOf } = project({ "a.json": Buffer.from(file(7), encoding) });
      expect(run("run", "a.json", "--update", "--quiet")).toMatchObject({
        status: 0,
        stdout: "a.json:3: updated turn: 7 -> 1\nPASSED 1 scenario.\n",
      });
      expect(bytesOf("a.json")).toEqual(Buffer.from(file(1), encoding));
    },
  );

  test("leaves alone a file whose comments it would garble, and says what it left failing in another", () => {
    const shiftJis = Buffer.concat([
      Buffer.from("// "),
      Buffer.from([0x82, 0xa0, 0x81, 0x8d]),
      Buffer.from(`\n${JSON.stringify(FAILING)}`),
    ]);
    const { run, bytesOf } = project({ "a.json": shiftJis, "b.json": { ...FAILING, commands: ["drink"] } });
    expect(run("run", ".", "--update", "--quiet")).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/"drink" was refused[^]*b.json: left failing, as a command was refused/),
      stderr: expect.stringContaining("Save it as UTF-8"),
    });
    expect(bytesOf("a.json")).toEqual(shiftJis);
  });

  test.skipIf(!POSIX)("stops between files at Ctrl-C, and leaves nothing half done", async () => {
    const names = Array.from({ length: 300 }, (_, index) => `${1000 + index}.json`);
    const { cwd, bytesOf } = project(Object.fromEntries(names.map((name) => [name, FAILING])));
    const child = spawn(process.execPath, [cliPath(), "run", ".", "--update"], { cwd });
    child.stdout.once("data", () => child.kill("SIGINT"));
    expect(await once(child, "close")).toEqual([130, null]);
    expect(readdirSync(cwd)).toEqual(names);
    expect([names[0], names.at(-1)].map((name) => JSON.parse(bytesOf(name).toString()).expect.turn)).toEqual([
      1, 2,
    ]);
  });

  test.each([
    [["a.json", "--trials", "2"], "cannot go with --trials"],
    [["a.json", "-"], "cannot take standard input"],
  ])("with %j is refused", (args, cause) => {
    const { run, bytesOf } = project({ "a.json": file(7) });
    expect(run("run", "--update", ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(bytesOf("a.json").toString()).toBe(file(7));
  });
});

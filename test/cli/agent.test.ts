import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playWithBot } from "../../src/bots/play.js";
import { bots, createGame, hint, observe } from "../../src/index.js";
import { fileOf } from "../recording/support.js";
import { POSIX, ROOT, cliPath, jsonLines, scratch, starveling } from "../support/cli.js";

const PYTHON = ["python3", "python"].find((name) => spawnSync(name, ["-c", "f''"]).status === 0);

function talk(requests: unknown[], ...flags: string[]) {
  const lines = requests.map((request) => (typeof request === "string" ? request : JSON.stringify(request)));
  const { status, stdout, stderr } = starveling(["agent", ...flags], { input: lines.join("\r\n") });
  expect([status, stderr]).toEqual([0, ""]);
  return jsonLines(stdout);
}

test("it answers as the library does, and a snapshot gives the same future in another process", () => {
  const game = createGame({ seed: "1", species: "troll" });
  const start = observe(game);
  const advice = hint(game.view());
  const { events } = game.act("wait 10");
  const [reset, hinted, { snapshot }, acted] = talk([
    `\ufeff${JSON.stringify({ reset: { seed: 1, species: "troll" } })}`,
    { hint: true },
    { snapshot: true },
    { act: "wait 10" },
  ]);
  expect([reset, hinted]).toEqual([
    { ok: true, observation: start },
    { ok: true, ...advice },
  ]);
  expect(acted).toMatchObject({ ok: true, events, observation: observe(game) });
  expect(talk([{ restore: snapshot }, { act: { type: "wait", turns: 10 } }])).toEqual([reset, acted]);
});

test("each bad line gets its cause, and the game goes on", () => {
  const faults = [
    ["", "bad-request", "empty"],
    ["wait", "bad-request", "is not JSON"],
    [{ atc: "wait" }, "bad-request", 'Did you mean "act"'],
    [{ act: "wait", hint: true }, "bad-request", "exactly one"],
    [{ reset: { species: "trol" } }, "bad-request", 'Did you mean "troll"'],
    [{ reset: { scenario: { pakc: [] } } }, "bad-request", 'Did you mean "pack"'],
    [{ reset: { seed: 2, scenario: {} } }, "bad-request", "inside the scenario"],
    [{ restore: {} }, "bad-request", "not a Starveling snapshot"],
    [{ restore: { version: 2, hash: "44136fa355b3678a" } }, "bad-request", "holds no game"],
    [{ reset: { scenario: { commands: ["drink"] } } }, "bad-request", '"drink" was refused'],
    ['{"hint":true}\r{"hint":true}', "bad-request", "expected the end"],
    [" ".repeat(17 * 1024 * 1024), "bad-request", "The limit is 16 MB"],
    [{ act: "wiat" }, "bad-command", 'did you mean "wait"'],
    [{ act: null }, "bad-command", "missing"],
    [{ act: "drink" }, "no-fountain", "fountain"],
  ] as const;
  const scenario = { player: { satiation: 2000 }, pack: [{ item: "apple" }], commands: ["wait 4"] };
  const requests = [
    { act: "wait" },
    { reset: { scenario } },
    ...faults.map(([line]) => line),
    { act: "eat apple" },
  ];
  expect(talk(requests)).toMatchObject([
    { ok: false, reason: "no-game" },
    { ok: true },
    ...faults.map(([, reason, cause]) => ({ ok: false, reason, message: expect.stringContaining(cause) })),
    {
      messages: expect.arrayContaining([expect.stringContaining("You eat an apple")]),
      observation: { turn: 5 },
    },
  ]);
});

test("--record-dir keeps every game, restored ones too, and overwrites none", () => {
  const folder = join(scratch(), "new");
  const snapshot = createGame().snapshot();
  const requests = [{ reset: { seed: "../A" } }, { act: "quit" }, { restore: snapshot }, { act: "wait 3" }];
  talk(requests, "--record-dir", folder);
  talk(requests, "--record-dir", folder);
  expect(readdirSync(folder)).toEqual([
    "agent-0001-a.jsonl.gz",
    "agent-0002-1.jsonl",
    "agent-0002-a.jsonl.gz",
    "agent-0003-1.jsonl",
  ]);
  expect(starveling(["verify", folder]).status).toBe(0);
});

test("a folder that cannot be written to is named before any game is played", () => {
  expect(starveling(["agent", "--record-dir", fileOf("")], { input: '{"reset":{}}' })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("cannot be written"),
  });
});

test.skipIf(!POSIX)("an agent that is killed keeps its game", async () => {
  const folder = scratch();
  const child = spawn(process.execPath, [cliPath(), "agent", "--record-dir", folder]);
  child.stdin.write('{"reset":{"scenario":{"commands":["wait 3"]}}}\n');
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(jsonLines(starveling(["verify", folder, "--json"]).stdout)).toMatchObject([
    { passed: true, turn: 3 },
  ]);
});

test.skipIf(PYTHON === undefined)("the Python example plays just as the careful bot does", () => {
  const script = join(ROOT, "examples", "agent.py");
  const { stdout, stderr } = spawnSync(PYTHON, [script, "7", process.execPath, cliPath()], {
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  const game = createGame({ seed: "7" });
  playWithBot(game, bots.careful, { maxTurns: 20_000 });
  const { outcome, turn, place } = game.view();
  expect(stdout.trim()).toBe(`Seed 7: ${outcome} on turn ${turn}, in ${place}.`);
});

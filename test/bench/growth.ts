/** Ten times the job should take about ten times as long. */
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { runScenario } from "../../src/index.js";
import { millisecondsFor, printRow, runCommand, scratch, sideBySide } from "./support.js";
import { Session, starveling } from "./terminal.js";

const ROUNDS = 3;
/** Ten, and half as much again for noise and for caches that a larger job outgrows. */
const ABOUT_TEN = 15;

type Job = () => number | Promise<number>;

/** N in `what` stands for the size. `prepare` sets up a job of some size, and gives the function that times it. */
async function printGrowth(what: string, size: number, prepare: (size: number) => Job) {
  const [large, small] = await sideBySide(ROUNDS, [prepare(size), prepare(size / 10)]);
  printRow({
    what: what.replace("N", size.toLocaleString("en")),
    value: large,
    unit: "ms",
    baseline: { name: `with ${size / 10},`, value: small },
    target: { atMost: ABOUT_TEN },
  });
}

function record(scenario: object) {
  const file = join(scratch(), "game.jsonl");
  runCommand(["run", "-", "--record", file], JSON.stringify(scenario));
  return file;
}

/** Awake rats stand in a hall, packed round a player who neither starves nor dies. */
function crowd(count: number): Job {
  const side = 61;
  const middle = (side - 1) / 2;
  const map = Array.from({ length: side }, (_, y) =>
    (y === middle ? `${".".repeat(middle)}@` : "").padEnd(side, "."),
  );
  const squares = Array.from({ length: side * side }, (_, index) => [
    (index % side) - middle,
    Math.floor(index / side) - middle,
  ]);
  const nearestFirst = squares.sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
  const scenario = {
    map,
    player: { species: "mummy", maxHp: 1_000_000 },
    monsters: nearestFirst.slice(1, count + 1).map((at) => ({ monster: "rat", at })),
    commands: ["wait 1000"],
    expect: { turn: 1000 },
  };
  return () =>
    millisecondsFor(() => {
      if (!runScenario(scenario).passed) throw new Error("The crowd's game ended early.");
    });
}

/** The chunks are of many ages, so that some rot on most turns. */
function reportOnChunks(count: number): Job {
  const pack = Array.from({ length: count }, (_, index) => ({
    item: "chunk",
    of: index % 2 ? "rat" : "sheep",
    age: index % 199,
  }));
  const file = record({ player: { satiation: 12_000 }, pack, commands: ["wait 300"] });
  return () => millisecondsFor(() => runCommand(["report", file, "--json"]));
}

function titleWithSaves(count: number): Job {
  const home = scratch();
  const save = record({
    dungeon: true,
    player: { species: "mummy", maxHp: 1_000_000 },
    commands: ["wait 2000"],
  });
  mkdirSync(join(home, "games"));
  for (let index = 0; index < count; index++) copyFileSync(save, join(home, "games", `${index}.jsonl`));
  return async () => {
    const session = new Session({ ...starveling(), ready: "Continue" }, home);
    const time = await session.firstScreen();
    await session.end();
    return time;
  };
}

await printGrowth("1,000 turns among N monsters", 1000, crowd);
await printGrowth("report, on a game that carries N rotting chunks", 1000, reportOnChunks);
await printGrowth("Launch to the title screen, with N saved games", 200, titleWithSaves);

/** Resident memory in a long game, and over many simulated ones. */
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CLI, median, printRow, scratch } from "./support.js";
import { Session, starveling } from "./terminal.js";

const GAMES = 10_000;
/** Whole games would take most of an hour, and a leak grows with the games whatever their length. */
const TURNS_PER_GAME = 50;
const TURNS_BY_KEYS = 5000;

function megabytes(pid: number | undefined) {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

/** Records a character that cannot die on its way through the whole dungeon. */
function lateGame(home: string) {
  const repeated = (times: number, commands: string[]) => Array(times).fill(commands).flat();
  const clearLevel = repeated(60, ["explore", ...repeated(8, ["fight"])]);
  const scenario = {
    dungeon: true,
    player: { species: "mummy", level: 12, maxHp: 9999 },
    commands: repeated(9, [...clearLevel, "travel down", "descend"]),
  };
  const file = join(home, "late.jsonl");
  execFileSync(process.execPath, [CLI, "run", "-", "--json", "--record", file], {
    input: JSON.stringify(scenario),
  });
  return file;
}

/** Resumes it, and walks to and fro. */
async function peakInPlay() {
  const home = scratch();
  const session = new Session(starveling("resume", lateGame(home)), home);
  await session.firstScreen();
  let peak = 0;
  for (let turns = 0; turns < TURNS_BY_KEYS; turns += 10) {
    await session.press("lhslhslhs\t");
    peak = Math.max(peak, megabytes(session.pid));
  }
  await session.end();
  return peak;
}

/** One reading for each hundred games. The run is given more seeds than are read, so that it is there for the last. */
async function readingsInSim() {
  const args = ["sim", "--seeds", `1..${2 * GAMES}`, "--max-turns", String(TURNS_PER_GAME), "--json"];
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const readings = [];
  for await (const line of createInterface(child.stdout)) {
    const game = Number(JSON.parse(line).seed);
    if (game % 100 === 0) readings.push(megabytes(child.pid));
    if (game === GAMES) break;
  }
  child.kill();
  return readings;
}

printRow({
  what: "Peak memory in a long game",
  value: await peakInPlay(),
  unit: "MB",
  target: { atMost: 150 },
});

const readings = await readingsInSim();
printRow({
  what: "Memory over simulated games 9,001 to 10,000",
  value: median(readings.slice(90)),
  unit: "MB",
  baseline: { name: "over games 2,001 to 3,000", value: median(readings.slice(20, 30)) },
  target: { atMost: 1.1 },
});

/** Resident memory in a long game, and over many simulated ones. */
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { CLI, median, printRow, scratch } from "./support.js";
import { Session, starveling } from "./terminal.js";

const GAMES = 10_000;
/** Whole games would take most of an hour, and a leak grows with the games whatever their length. */
const TURNS_PER_GAME = 50;
const LATE_TURN = 5000;

function megabytes(pid: number | undefined) {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

/** A bot's game that is still going, deep in the dungeon. */
function lateGame(home: string) {
  const args = ["sim", "--seeds", "1..5", "--species", "mummy", "--max-turns", String(LATE_TURN), "--json"];
  const lines = execFileSync(process.execPath, [CLI, ...args, "--record-dir", home], { encoding: "utf8" });
  const games = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return games.find(({ outcome }) => outcome === "playing").file;
}

/** Resumes it, and walks to and fro for as many turns again. */
async function peakInPlay() {
  const home = scratch();
  const session = new Session(starveling("resume", lateGame(home)), home);
  await session.map();
  let peak = 0;
  for (let turns = 0; turns < LATE_TURN; turns += 10) {
    await session.press("lhslhslhss");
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

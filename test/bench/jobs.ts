/** What a second worker thread gains, by the clock. It needs two idle CPUs. */
import { execFileSync } from "node:child_process";
import { CLI, millisecondsFor, printRow, sideBySide } from "./support.js";

const GAMES = 100;

function gamesPerSecond(jobs: number) {
  const args = [CLI, "sim", "--seeds", `1..${GAMES}`, "--jobs", String(jobs)];
  return GAMES / (millisecondsFor(() => execFileSync(process.execPath, args)) / 1000);
}

const [two, one] = await sideBySide(3, [() => gamesPerSecond(2), () => gamesPerSecond(1)]);
printRow({
  what: `sim --jobs 2, over ${GAMES} games`,
  value: two,
  unit: "games a second",
  baseline: { name: "--jobs 1", value: one },
  target: { atLeast: 1.6 },
});

/** What a second worker thread gains, by the clock. It needs two idle CPUs. */
import { execFileSync } from "node:child_process";
import { CLI, millisecondsFor, printRow, sideBySide } from "./support.js";

/** Each worker has to warm up, which weighs more in a short run. */
const RUN_LENGTHS = [100, 300];

function gamesPerSecond(games: number, jobs: number) {
  const args = [CLI, "sim", "--seeds", `1..${games}`, "--jobs", String(jobs)];
  return games / (millisecondsFor(() => execFileSync(process.execPath, args)) / 1000);
}

for (const games of RUN_LENGTHS) {
  const [two, one] = await sideBySide(3, [() => gamesPerSecond(games, 2), () => gamesPerSecond(games, 1)]);
  printRow({
    what: `sim --jobs 2, over ${games} games`,
    value: two,
    unit: "games a second",
    baseline: { name: "--jobs 1", value: one },
    target: { atLeast: 1.6 },
  });
}

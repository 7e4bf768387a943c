/** What an analysis costs, in the CPU of simulated games. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { startGame } from "../../src/engine/engine.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { analyse } from "../../src/trainer/analysis/analysis.js";
import { onThisThread as run } from "../trainer/support.js";
import { printRow } from "./support.js";

const GAMES = 30;
const LIMITS = { maxTurns: 50_000 };

const setupOf = (seed) => ({
  seed: `${seed}`,
  dungeon: true,
  player: { species: "human", background: "fighter" },
});

async function cpuSecondsFor(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function simulate(games) {
  return Array.from({ length: games }, (_, seed) => {
    const engine = startGame(setupOf(seed));
    playWithBot(engine, BOTS.careful, LIMITS);
    return { seed, ...engine.summary() };
  });
}

// The longest game that was lost is the dearest to analyse, since its last good turn has to be found too.
const [longest] = simulate(GAMES).sort(
  (a, b) => (b.outcome === "dead") - (a.outcome === "dead") || b.turn - a.turn,
);
const engine = startGame(setupOf(longest.seed));
const finish = recordInMemory(engine, setupOf(longest.seed));
playWithBot(engine, BOTS.careful, LIMITS);
const recording = parseRecording(finish(), "bench");

const baseline = { name: "a simulated game", value: (await cpuSecondsFor(() => simulate(GAMES))) / GAMES };
let decisions = [];
const whole = await cpuSecondsFor(async () => ({ decisions } = await analyse(recording, { run })));
printRow({
  what: `Analysis of a game of ${longest.turn} turns`,
  value: whole,
  unit: "CPU seconds",
  baseline,
  target: { atMost: 40 },
});

const all = await cpuSecondsFor(async () => {
  for (const { turn } of decisions) await analyse(recording, { run, at: turn });
});
printRow({
  what: "Analysis of one position",
  value: all / decisions.length,
  unit: "CPU seconds",
  baseline,
  target: { atMost: 15 },
});

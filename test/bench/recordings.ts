/** The size of a recording, the cost of a jump, and whether a long game costs more for each step. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import type { Command } from "../../src/engine/commands/command.js";
import { startGame } from "../../src/engine/engine.js";
import type { Engine } from "../../src/engine/game.js";
import { parseLine } from "../../src/recording/lines.js";
import { readRecording } from "../../src/recording/read.js";
import { frameAt, positionOfTurn } from "../../src/recording/seek.js";
import { verify } from "../../src/recording/verify.js";
import { startRecorded } from "../../src/saves/games.js";
import { median, millisecondsFor, printRow, scratch, sideBySide } from "./support.js";

const SEEDS = ["1", "2", "3", "4", "5"];
const TURNS = 10_000;
const MEGABYTE = 1_000_000;
/** Two timings of the same work differ by about this much. */
const NOISE = 1.1;

process.env.STARVELING_HOME = scratch();

function wholeGame(seed: string) {
  const recorder = startRecorded({ seed, dungeon: true }, { file: join(scratch(), "game.jsonl") });
  playWithBot(recorder.engine, BOTS.careful, { maxTurns: TURNS });
  recorder.close();
  return { file: recorder.file, bytes: readFileSync(recorder.file), turns: recorder.frame.turn };
}

const games = SEEDS.map(wholeGame);
for (const [what, sizeOf, atMost] of [
  ["A recording", (bytes: Buffer) => bytes.length, 8],
  ["A gzipped recording", (bytes: Buffer) => gzipSync(bytes).length, 1],
] as const) {
  const value = Math.max(...games.map(({ bytes, turns }) => ((sizeOf(bytes) / turns) * TURNS) / MEGABYTE));
  printRow({
    what: `${what}, the largest of ${SEEDS.length}`,
    value,
    unit: "MB for 10,000 turns",
    target: { atMost },
  });
}

// The dearest jump is to the step before a snapshot, so that is the one measured.
const [longest] = games.toSorted((one, other) => other.turns - one.turns);
const recording = readRecording(longest.file);
const lines = longest.bytes.toString().split("\n");
const stretches = recording.snapshots.slice(1).map((next, index) => ({
  turn: next.turn - 1,
  text: lines.slice(recording.snapshots[index].line - 1, next.line - 1),
}));
const [jump, reading] = await sideBySide(stretches.length, [
  (round) => millisecondsFor(() => frameAt(recording, positionOfTurn(recording, stretches[round].turn))),
  (round) => millisecondsFor(() => stretches[round].text.forEach((line) => parseLine(line, ""))),
]);
printRow({
  what: "The longest jump in a replay",
  value: jump,
  unit: "ms",
  baseline: { name: "reading a snapshot and the steps after it", value: reading },
  target: { atMost: 1 },
});

// Both lengths pace one real level, so that they differ in nothing but length.
const PACER = {
  seed: "1",
  dungeon: true,
  player: { species: "mummy", level: 12, maxHp: 1_000_000 },
} as const;

function pace(engine: Engine, steps: number) {
  const directions = ["n", "e", "s", "w"] as const;
  for (let step = 0; step < steps; step++) {
    const move: Command = { type: "move", direction: directions[step % directions.length] };
    if (!engine.act(move).ok) engine.act({ type: "wait" });
  }
}

function millisecondsForGame(steps: number) {
  const engine = startGame(PACER);
  const play = millisecondsFor(() => pace(engine, steps));
  const recorder = startRecorded(PACER, { file: join(scratch(), "game.jsonl") });
  const save = millisecondsFor(() => pace(recorder.engine, steps));
  recorder.close();
  const check = millisecondsFor(() => verify(readRecording(recorder.file)));
  return [play, save, check];
}

function microsecondsPerStep(games: number, steps: number) {
  const times = Array.from({ length: games }, () => millisecondsForGame(steps));
  return times[0].map((_, job) => (1000 * times.reduce((sum, game) => sum + game[job], 0)) / (games * steps));
}

// Ten short games stand against one long one, so that both are timed for as long.
const rounds = Array.from({ length: 5 }, () => [
  microsecondsPerStep(10, TURNS / 2),
  microsecondsPerStep(1, TURNS * 5),
]);
for (const [index, what] of ["Playing", "Playing and saving", "Reading and verifying"].entries()) {
  printRow({
    what: `${what}, in a game of 50,000 steps`,
    value: median(rounds.map(([, long]) => long[index])),
    unit: "microseconds a step",
    baseline: { name: "in ten of 5,000", value: median(rounds.map(([short]) => short[index])) },
    target: { atMost: NOISE },
  });
}

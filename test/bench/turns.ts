/** Whole games by the careful bot, against the least that a turn can cost. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { startGame } from "../../src/engine/engine.js";
import { playLevel } from "./floor.mjs";
import { printRow, sideBySide } from "./support.js";

const ROUNDS = 7;
const GAMES = 10;
const FLOOR_LEVELS = 40;

function playCarefully(seed: string) {
  const engine = startGame({ seed, dungeon: true, player: { species: "human" } });
  playWithBot(engine, BOTS.careful, { maxTurns: 50_000 });
  return engine.summary().turn;
}

function turnsPerCpuSecond(count: number, play: (index: number) => number) {
  const before = process.cpuUsage();
  let turns = 0;
  for (let index = 0; index < count; index++) turns += play(index);
  const { user, system } = process.cpuUsage(before);
  return turns / ((user + system) / 1e6);
}

const [game, floor] = await sideBySide(ROUNDS, [
  (round) => turnsPerCpuSecond(GAMES, (index) => playCarefully(`bench/${round}/${index}`)),
  () => turnsPerCpuSecond(FLOOR_LEVELS, (index) => playLevel(`floor/${index}`)),
]);
printRow({
  what: "Whole games by the careful bot",
  value: game,
  unit: "turns per CPU second",
  baseline: { name: "the floor", value: floor },
  target: { atLeast: 1 / 2 },
});

/** Whole games by the careful bot, against those of the last release and against the least that a turn can cost. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { startGame } from "../../src/engine/engine.js";
import { playLevel } from "./floor.mjs";
import { printRow, sideBySide } from "./support.js";

const ROUNDS = 7;
const GAMES = 10;
const FLOOR_LEVELS = 40;

const today = { startGame, playWithBot, BOTS };
const release = (await import(new URL("release.mjs", import.meta.url).href)) as typeof today;

function playCarefully(build: typeof today, seed: string) {
  const engine = build.startGame({ seed, dungeon: true, player: { species: "human" } });
  build.playWithBot(engine, build.BOTS.careful, { maxTurns: 50_000 });
  return engine.checkpoint().turn;
}

function turnsPerCpuSecond(count: number, play: (index: number) => number) {
  const before = process.cpuUsage();
  let turns = 0;
  for (let index = 0; index < count; index++) turns += play(index);
  const { user, system } = process.cpuUsage(before);
  return turns / ((user + system) / 1e6);
}

// Node goes on compiling through the first hundred games or so, and a short run and a long one both matter.
for (const [stretch, firstRound] of [
  ["first", 0],
  ["next", ROUNDS],
] as const) {
  const wholeGames = (build: typeof today) => (round: number) =>
    turnsPerCpuSecond(GAMES, (index) => playCarefully(build, `bench/${firstRound + round}/${index}`));
  const [value, released, floor] = await sideBySide(ROUNDS, [
    wholeGames(today),
    wholeGames(release),
    () => turnsPerCpuSecond(FLOOR_LEVELS, (index) => playLevel(`floor/${index}`)),
  ]);
  const what = `The ${stretch} ${ROUNDS * GAMES} games by the careful bot`;
  const row = { what, value, unit: "turns per CPU second" };
  printRow({ ...row, baseline: { name: "the last release", value: released }, target: { atLeast: 2.5 } });
  printRow({ ...row, baseline: { name: "the floor", value: floor }, target: { atLeast: 1 / 2 } });
}

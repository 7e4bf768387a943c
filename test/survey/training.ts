/** `npm run training [-- GAMES [PART]]`. Whether the review, the hint and the analysis can be trusted. It uses one thread. */
import { hint } from "../../src/advice/hint.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { SPECIES } from "../../src/content/species.js";
import { Dice } from "../../src/engine/dice.js";
import { loadGame, startGame } from "../../src/engine/engine.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { alternativesAt } from "../../src/trainer/analysis/alternatives.js";
import { HORIZON, USUAL_EFFORT } from "../../src/trainer/analysis/analysis.js";
import { runTrial } from "../../src/trainer/analysis/playout.js";
import { chanceOf, rank } from "../../src/trainer/analysis/ranking.js";
import { reviewOf } from "../../src/trainer/review/review.js";
import { argument } from "./threads.js";

const GAMES = argument(0, "The number of games", 100);
const LIMITS = { maxTurns: 20_000 };
const SPECIES_IN_TURN = [
  "human",
  "troll",
  "ogre",
  "centaur",
  "kobold",
  "hill-orc",
  "spriggan",
  "ghoul",
  "vampire",
];
/** A fifth with fewer cases than this gets no verdict. */
const ENOUGH_CASES = 30;

function setupOf(game) {
  const species = SPECIES_IN_TURN[game % SPECIES_IN_TURN.length];
  return {
    seed: `training-${game}`,
    dungeon: true,
    player: { species, background: SPECIES[species].recommended },
  };
}

function reviewed(setup, bot, limits = LIMITS) {
  const engine = startGame(setup);
  const finish = recordInMemory(engine, setup);
  playWithBot(engine, bot, limits);
  return reviewOf(parseRecording(finish(), setup.seed));
}

const range = (length) => Array.from({ length }, (_, index) => index);
const percent = (share) => `${Math.round(100 * share)}%`;
const verdict = (met) => (met ? "met" : "MISSED");

function starvations() {
  for (const name of ["glutton", "picky"]) {
    // Recording is the dear part, so only the games that starved are played again with it.
    const starved = range(GAMES)
      .map(setupOf)
      .filter((setup) => {
        const engine = startGame(setup);
        playWithBot(engine, BOTS[name], LIMITS);
        return engine.view().cause === "starvation";
      });
    const blameless = starved.filter((setup) => reviewed(setup, BOTS[name]).mistakes.length === 0);
    const share = 1 - blameless.length / starved.length;
    console.log(
      `${name}: ${starved.length - blameless.length} of ${starved.length} starvations have a mistake (at least 90%: ${verdict(share >= 0.9)})`,
    );
    for (const { seed, player } of blameless) console.log(`  none in ${seed}, ${player.species}`);
  }
}

function hints() {
  const follower = () => (view) => hint(view).command ?? "quit";
  const reviews = range(Math.ceil(GAMES / 3)).map((game) => reviewed(setupOf(game), follower));
  const faulted = reviews.filter(({ mistakes }) => mistakes.length > 0);
  const turns = reviews.reduce((sum, { last }) => sum + last[0], 0);
  console.log(
    `Following every hint: ${faulted.length} of ${reviews.length} games, of ${turns} turns in all, have a mistake (none: ${verdict(faulted.length === 0)})`,
  );
  for (const { seed, mistakes } of faulted)
    console.log(`  ${seed}, turn ${mistakes[0].turn}: ${mistakes[0].deed}`);
}

/** Plays a game, and keeps each position for which `wanted` holds, by what is known then and not by what comes after. */
function positionsOf(setup, wanted, turnsApart) {
  const engine = startGame(setup);
  const kept = [];
  const watched = (seed) => {
    const bot = BOTS.careful(seed);
    return (view) => {
      if (view.turn >= (kept.at(-1)?.state.turn ?? -Infinity) + turnsApart && wanted(view))
        kept.push(engine.snapshot());
      return bot(view);
    };
  };
  playWithBot(engine, watched, LIMITS);
  return { snapshots: kept, end: engine.view() };
}

function playOut(snapshot, courses) {
  return range(USUAL_EFFORT).map((drawing) =>
    runTrial({ snapshot, drawing, courses, until: snapshot.state.turn + HORIZON }),
  );
}

/** Most positions are safe, so those in trouble are the ones sampled. */
function calibration() {
  const fifths = range(5).map(() => ({ cases: 0, given: 0, survived: 0 }));
  const inTrouble = ({ player }) =>
    player.hp < player.maxHp / 3 || (player.canStarve && player.satiation < 900);
  for (const game of range(GAMES)) {
    const { snapshots, end } = positionsOf(setupOf(game), inTrouble, HORIZON);
    for (const snapshot of snapshots) {
      const { chance } = chanceOf(playOut(snapshot, [{ command: null }]).flat());
      const fifth = fifths[Math.min(4, Math.floor(chance * 5))];
      fifth.cases++;
      fifth.given += chance;
      fifth.survived += Number(end.outcome !== "dead" || end.turn > snapshot.state.turn + HORIZON);
    }
  }
  for (const [index, { cases, given, survived }] of fifths.entries()) {
    const result =
      cases < ENOUGH_CASES ? "too few cases" : verdict(Math.abs(given - survived) / cases <= 0.1);
    const figures =
      cases === 0 ? "" : `, given ${percent(given / cases)}, survived ${percent(survived / cases)}`;
    console.log(
      `Chances of ${20 * index}-${20 * index + 20}%: ${cases} positions${figures} (within 10 points: ${result})`,
    );
  }
}

/** One decision from each game, drawn from those of a player who is Hungry or has food underfoot. */
function judge() {
  const aboutFood = (view) => {
    const { meals, afar, eater } = view.food();
    const atStake = eater.satiation <= 2600 || meals.some(({ where }) => where === "floor");
    return atStake && meals.length + afar.length > 0 && alternativesAt(view, null).length > 1;
  };
  let decisions = 0;
  const beaten = [];
  for (const game of range(GAMES)) {
    const { snapshots } = positionsOf(setupOf(game), aboutFood, 400);
    if (snapshots.length === 0) continue;
    const snapshot = new Dice(`${game}`).pick(snapshots);
    const alternatives = alternativesAt(loadGame(snapshot).view(), null);
    const options = rank(alternatives, playOut(snapshot, alternatives));
    decisions++;
    if (options.some(({ advised, worse }) => advised && worse))
      beaten.push({ state: snapshot.state, options });
  }
  console.log(
    `The hint is clearly worse than another move in ${beaten.length} of ${decisions} decisions (under 5%: ${verdict(beaten.length < decisions * 0.05)})`,
  );
  for (const { state, options } of beaten) {
    const ranked = options.map(
      ({ label, chance, supplies, advised }) =>
        `${label}${advised ? " (hint)" : ""} ${percent(chance)} ${supplies}`,
    );
    console.log(`  ${state.seed}, turn ${state.turn}, at ${state.player.satiation}: ${ranked.join("; ")}`);
  }
}

const PARTS = { starvations, hints, calibration, judge };
const wanted = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);
if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const part of wanted) PARTS[part]();

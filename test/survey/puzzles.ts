/**
 * `npm run puzzles [-- GAMES]`. Makes the shipped puzzles from bots' games. The judge picks out likely positions,
 * which costs next to nothing, and one is kept only if playouts then show the hint clearly beating every other option.
 */
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { counsel } from "../../src/advice/counsel.js";
import { reserves } from "../../src/advice/costs.js";
import { hint } from "../../src/advice/hint.js";
import { explain } from "../../src/advice/wording.js";
import { foodIn } from "../../src/bots/diets.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { SPECIES } from "../../src/content/species.js";
import { formatCommand } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import { alternativesAt } from "../../src/trainer/analysis/alternatives.js";
import { runTrial } from "../../src/trainer/analysis/playout.js";
import { clearlyBeats, rank } from "../../src/trainer/analysis/ranking.js";
import { PUZZLES_FILE } from "../../src/trainer/puzzles/collection.js";
import { dietOf, puzzleId, puzzleThemeOf } from "../../src/trainer/puzzles/puzzle.js";
import { argument } from "./threads.js";

const GAMES = argument(0, "The number of games", 400);
/** Long enough for meat to rot, and for the Starving to die. */
const HORIZON = 300;
const PLAYOUTS = 16;
/** A position in which the hint has no lead after this many playouts is given up. */
const FIRST_LOOK = 3;
const LEAST_LEAD = 250;
const QUOTAS = { "eat-it": 40, "leave-it": 35, "go-on": 25, "fetch-it": 20, other: 0 };
/** No diet may have more than this share of a theme. */
const DIET_SHARE = 0.4;
const TRIES_A_GAME = 3;
const TURNS_APART = 300;

const SPECIES_IN_TURN = [
  "human",
  "troll",
  "spriggan",
  "ghoul",
  "vampire",
  "ogre",
  "kobold",
  "centaur",
  "hill-orc",
];
/** Careless bots come to the hardest places. */
const BOTS_IN_TURN = ["careful", "glutton", "picky", "glutton"];

const puzzles = [];
let tried = 0;

function hasRoom(theme, diet) {
  const alike = puzzles.filter((puzzle) => puzzle.theme === theme);
  const quota = QUOTAS[theme];
  return alike.length < quota && alike.filter((puzzle) => puzzle.diet === diet).length < quota * DIET_SHARE;
}

/** The theme that a position looks to have, if much seems to be at stake. */
function likelyTheme(view, situation) {
  const { best, command, errand, options } = counsel(situation);
  const { eater, hungerRate, hp, maxHp } = situation;
  const turnsToLive = (eater.satiation - 100) / hungerRate;
  if (errand !== null) return errand.worth >= 800 && errand.food.steps >= 8 ? "fetch-it" : null;
  if (command === null) {
    if (options.some(({ mistake }) => mistake?.cost >= 500)) return "leave-it";
    const isTrap = ({ steps, harm }) => steps !== null && steps <= 20 && harm > hp;
    if (view.wagers().some(isTrap)) return "go-on";
    const destitute = situation.canStarve && reserves(situation) === 0 && turnsToLive < HORIZON;
    return destitute && options.length === 0 && hp < maxHp * 0.7 ? "go-on" : null;
  }
  const fleeting = best.meal?.where === "floor" || best.item?.decaysIn < 100;
  return best.meal !== null && ((fleeting && best.worth >= 500) || turnsToLive < 100) ? "eat-it" : null;
}

/** A death counts as nothing left. */
function lead(trials) {
  const total = (column) =>
    trials.reduce((sum, playouts) => sum + (playouts[column] ?? 0), 0) / trials.length;
  return total(0) - Math.max(...trials[0].slice(1).map((_, index) => total(index + 1)));
}

function puzzleAt(scenario) {
  const engine = startGame(scenario);
  const view = engine.view();
  const courses = alternativesAt(view, null);
  const theme = puzzleThemeOf(courses);
  const diet = dietOf(view.food().eater);
  const distinct = new Set(courses.map(({ label }) => label)).size === courses.length;
  if (courses.length < 2 || !distinct || !courses[0].advised || !hasRoom(theme, diet)) return null;

  tried++;
  const snapshot = engine.snapshot();
  const trials = [];
  for (let drawing = 0; drawing < PLAYOUTS; drawing++) {
    trials.push(runTrial({ snapshot, drawing, courses, until: HORIZON }));
    if (trials.length >= FIRST_LOOK && lead(trials) < LEAST_LEAD) return null;
  }
  const [hinted, ...others] = courses.map((_, index) => trials.map((playouts) => playouts[index]));
  if (!others.every((other) => clearlyBeats(hinted, other))) return null;
  const options = rank(courses, trials);
  return {
    id: puzzleId(scenario),
    theme,
    diet,
    scenario,
    options,
    reason: reasonFor(view, options),
    horizon: HORIZON,
  };
}

/** The hint, and what is wrong with the meal that comes next to it. */
function reasonFor(view, options) {
  const situation = view.food();
  const isOffered = ({ command }) =>
    options.slice(1).some((option) => option.command === formatCommand(command));
  const tempting = counsel(situation).options.find(isOffered);
  return [...new Set([hint(view).reason, ...(tempting ? [explain(situation, tempting)] : [])])].join(" ");
}

function positionsOf(game) {
  const species = SPECIES_IN_TURN[game % SPECIES_IN_TURN.length];
  const player = { species, background: SPECIES[species].recommended };
  const engine = startGame({ seed: `puzzle-${game}`, dungeon: true, player });
  const found = new Map(Object.keys(QUOTAS).map((theme) => [theme, []]));
  const watched = (seed) => {
    const bot = BOTS[BOTS_IN_TURN[game % BOTS_IN_TURN.length]](seed);
    return (view) => {
      if (view.monsters.some(({ threat }) => threat)) return bot(view);
      const situation = foodIn(view);
      const theme = likelyTheme(view, situation);
      const earlier = found.get(theme);
      const isApart = view.turn >= (earlier?.at(-1)?.turn ?? 0) + TURNS_APART;
      if (theme !== null && isApart && hasRoom(theme, dietOf(situation.eater))) {
        earlier.push({ turn: view.turn, scenario: engine.position() });
      }
      return bot(view);
    };
  };
  playWithBot(engine, watched, { maxTurns: 5000 });
  return [...found.values()].flatMap((positions) =>
    positions.slice(-TRIES_A_GAME).map(({ scenario }) => scenario),
  );
}

const wanted = Object.values(QUOTAS).reduce((sum, quota) => sum + quota);
let games = 0;
while (games < GAMES && puzzles.length < wanted) {
  for (const scenario of positionsOf(games++)) puzzles.push(...[puzzleAt(scenario)].filter(Boolean));
}

// Their ids are hashes, so this order mixes the themes.
puzzles.sort((one, other) => (one.id < other.id ? -1 : 1));
const bytes = gzipSync(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""), { level: 9 });
writeFileSync(`assets/${PUZZLES_FILE}`, bytes);

const counts = {};
for (const { theme, diet } of puzzles) (counts[theme] ??= {})[diet] = (counts[theme][diet] ?? 0) + 1;
console.table(counts);
console.log(
  `${puzzles.length} puzzles in ${bytes.length >> 10} KB, from ${tried} positions of ${games} games.`,
);

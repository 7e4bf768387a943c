/**
 * `npm run puzzles [-- GAMES]`. Makes the shipped puzzles from bots' games. The judge picks out likely positions,
 * which costs next to nothing, and one is kept only if playouts then show the hint clearly beating the temptation.
 */
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { counsel } from "../../src/advice/counsel.js";
import { hint } from "../../src/advice/hint.js";
import { bestHunt } from "../../src/advice/hunting.js";
import { appraiseWager, explainWager } from "../../src/advice/wagers.js";
import { explain } from "../../src/advice/wording.js";
import { foodIn } from "../../src/bots/diets.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { SPECIES } from "../../src/content/species.js";
import { formatCommand } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import { alternativesAt } from "../../src/trainer/analysis/alternatives.js";
import { runTrial } from "../../src/trainer/analysis/playout.js";
import { rank } from "../../src/trainer/analysis/ranking.js";
import { PUZZLES_FILE } from "../../src/trainer/puzzles/collection.js";
import { dietOf, puzzleId, puzzleThemeOf } from "../../src/trainer/puzzles/puzzle.js";
import { argument } from "./threads.js";

const GAMES = argument(0, "The number of games", 400);
const PLAYOUTS = 12;
/** A position in which the hint has no lead after this many playouts is given up. */
const FIRST_LOOK = 3;
const LEAST_LEAD = 400;
/** No diet may have more than this share of a question. */
const DIET_SHARE = 0.5;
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

const isAboutToDie = ({ player }) => player.canStarve && player.satiation < 100 + 80 * player.hungerRate;
const isBlunder = ({ mistake }) => mistake?.cost >= 500;
const isNear = ({ steps }) => steps !== null && steps <= 20;
const isTrap = (view, wager) => isNear(wager) && wager.harm > 1.2 * view.player.hp;
const isPrize = (view, wager) =>
  isNear(wager) && wager.food >= 1500 && appraiseWager(view, foodIn(view), wager).objection === null;
/** Food that keeps can be had later, and so can a meal by someone who is well fed, so neither makes a puzzle. */
const isFleeting = (view, { item }) => item?.decaysIn < 200 && view.player.satiation < 5000;

/** It hoards its food until it is about to die. */
const miser = (seed) => {
  const picky = BOTS.picky(seed);
  return (view) =>
    picky(isAboutToDie(view) ? view : { ...view, food: () => ({ ...view.food(), meals: [] }) });
};

/**
 * Each has the bot that comes to it most often, the kinds of option that it sets against each other, and the turns
 * that it takes for the difference to show. A meal and a wager are each right in one and wrong in another.
 */
const FOR_ANYONE = [
  {
    quota: 18,
    bot: BOTS.careful,
    right: "take",
    wrong: "go-on",
    horizon: 200,
    arises: (view, { best, errand }) =>
      errand === null &&
      isFleeting(view, best) &&
      best.worth >= 500 &&
      (best.meal.where === "floor" || best.item.decaysIn < 100),
  },
  {
    quota: 12,
    bot: miser,
    right: "take",
    wrong: "go-on",
    horizon: 150,
    arises: (view, { best, errand }) => errand === null && best.reason === "starving" && isAboutToDie(view),
  },
  {
    quota: 20,
    bot: BOTS.glutton,
    right: "go-on",
    wrong: "take",
    horizon: 100,
    arises: (_, { command, options }) => command === null && options.some(isBlunder),
  },
  {
    quota: 10,
    bot: BOTS.picky,
    right: "fetch",
    wrong: "go-on",
    horizon: 200,
    arises: (view, { best, errand }) =>
      errand?.worth >= 800 && errand.food.steps >= 3 && isFleeting(view, best),
  },
  {
    quota: 10,
    bot: BOTS.careful,
    right: "take",
    wrong: "take",
    horizon: 200,
    arises: (_, { best, errand, options }) =>
      errand === null && best.meal !== null && options.some(isBlunder),
  },
  {
    quota: 6,
    bot: BOTS.careful,
    right: "hunt",
    wrong: "go-on",
    horizon: 150,
    arises: (view, { command }) => command === null && bestHunt(view, foodIn(view), false)?.worth >= 700,
  },
  {
    quota: 12,
    bot: BOTS.diver,
    right: "wager",
    wrong: "go-on",
    horizon: 100,
    arises: (view, { command }) => command === null && view.wagers().some((wager) => isPrize(view, wager)),
  },
  {
    quota: 16,
    bot: BOTS.diver,
    right: "go-on",
    wrong: "wager",
    horizon: 150,
    arises: (view, { command }) => command === null && view.wagers().some((wager) => isTrap(view, wager)),
  },
];

/** A spriggan meets no meat and seldom starves, so the wagers are asked again for it alone. */
const FOR_SPRIGGANS = FOR_ANYONE.filter(({ right, wrong }) => right === "wager" || wrong === "wager").map(
  (question) => ({ ...question, quota: 3, only: "spriggan" }),
);
const QUESTIONS = [...FOR_ANYONE, ...FOR_SPRIGGANS].map((question) => ({ ...question, puzzles: [] }));

const unfilled = () => QUESTIONS.filter(({ quota, puzzles }) => puzzles.length < quota);

function hasRoom({ quota, puzzles, only }, view) {
  if (only !== undefined) return view.player.species === only && puzzles.length < quota;
  const diet = dietOf(view.eater());
  return (
    puzzles.length < quota && puzzles.filter((puzzle) => puzzle.diet === diet).length < quota * DIET_SHARE
  );
}

/** A death counts as nothing left. */
function lead(trials) {
  return trials.reduce((sum, [hinted, rival]) => sum + (hinted ?? 0) - (rival ?? 0), 0) / trials.length;
}

/** Of several meals or wagers, the one to set against the hint is one that the judge objects to. */
function isTempting(view, { kind, command, wager }) {
  if (kind === "wager") return view.wagers().some((each) => each.at === wager && isTrap(view, each));
  const meal = mealTakenBy(view, command);
  return meal === undefined || isBlunder(meal);
}

function mealTakenBy(view, command) {
  return counsel(view.food()).options.find((option) => formatCommand(option.command) === command);
}

const kindOf = ({ kind, command }) => (command.startsWith("hunt") && kind !== "wager" ? "hunt" : kind);

/** It speaks of the temptation, unless that was only to go on. */
function reasonAgainst(view, rival) {
  const wager = view.wagers().find(({ at }) => at === rival.wager);
  if (wager !== undefined) return explainWager(appraiseWager(view, view.food(), wager), true);
  const meal = mealTakenBy(view, rival.command);
  return meal === undefined ? hint(view).reason : explain(view.food(), meal);
}

function puzzleAt(scenario, question) {
  const { right, wrong, horizon } = question;
  const engine = startGame(scenario);
  const view = engine.view();
  const [hinted, ...others] = alternativesAt(view, null, Infinity);
  const rival = others.find((other) => kindOf(other) === wrong && isTempting(view, other));
  if (!hinted?.advised || kindOf(hinted) !== right || rival === undefined || !hasRoom(question, view))
    return null;

  const snapshot = engine.snapshot();
  const courses = [hinted, rival];
  const trials = [];
  for (let drawing = 0; drawing < PLAYOUTS; drawing++) {
    trials.push(runTrial({ snapshot, drawing, courses, until: horizon }));
    if (trials.length >= FIRST_LOOK && lead(trials) < LEAST_LEAD) return null;
  }
  const options = rank(courses, trials);
  if (!options[0].advised || !options[1].worse) return null;
  // A wager that is said to be deadly has to have killed.
  if (wrong === "wager" && options[1].chance === options[0].chance) return null;
  return {
    id: puzzleId(scenario),
    theme: puzzleThemeOf(courses),
    diet: dietOf(view.eater()),
    scenario,
    options,
    reason: reasonAgainst(view, rival),
    horizon,
  };
}

/** Plays a game, and gives its last few positions for each question. */
function positionsOf(game) {
  const found = new Map(unfilled().map((question) => [question, []]));
  const { bot, only } = unfilled()[(game + Math.floor(game / SPECIES_IN_TURN.length)) % found.size];
  const species = only ?? SPECIES_IN_TURN[game % SPECIES_IN_TURN.length];
  const player = { species, background: SPECIES[species].recommended };
  const engine = startGame({ seed: `puzzle-${game}`, dungeon: true, player });
  const look = (view) => {
    const advice = counsel(foodIn(view));
    for (const [question, positions] of found) {
      const isApart = view.turn >= (positions.at(-1)?.turn ?? 0) + TURNS_APART;
      if (isApart && hasRoom(question, view) && question.arises(view, advice)) {
        positions.push({ turn: view.turn, question, scenario: engine.position() });
      }
    }
  };
  const watched = (seed) => {
    const play = bot(seed);
    return (view) => {
      if (!view.monsters.some(({ threat }) => threat)) look(view);
      return play(view);
    };
  };
  playWithBot(engine, watched, { maxTurns: 4000 });
  return [...found.values()].flatMap((positions) => positions.slice(-TRIES_A_GAME));
}

function isPosed(scenario) {
  const id = puzzleId(scenario);
  return QUESTIONS.some(({ puzzles }) => puzzles.some((puzzle) => puzzle.id === id));
}

let games = 0;
while (games < GAMES && unfilled().length > 0) {
  for (const { scenario, question } of positionsOf(games++)) {
    const puzzle = isPosed(scenario) ? null : puzzleAt(scenario, question);
    if (puzzle !== null) question.puzzles.push(puzzle);
  }
  if (games % 20 === 0)
    console.error(
      `${games} games: ${QUESTIONS.map(({ puzzles, quota }) => `${puzzles.length}/${quota}`).join(" ")}`,
    );
}

// Their ids are hashes, so this order mixes the themes.
const puzzles = QUESTIONS.flatMap((question) => question.puzzles).sort((one, other) =>
  one.id < other.id ? -1 : 1,
);
const bytes = gzipSync(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""), { level: 9 });
writeFileSync(`assets/${PUZZLES_FILE}`, bytes);

const counts = {};
for (const { theme, diet } of puzzles) (counts[theme] ??= {})[diet] = (counts[theme][diet] ?? 0) + 1;
console.table(counts);
console.log(`${puzzles.length} puzzles in ${bytes.length >> 10} KB, from ${games} games.`);

/** `npm run fit [-- GAMES]`. Fits the evaluator to bots' games, tries it on others, and writes assets/chance.json. */
import { writeFileSync } from "node:fs";
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { mean, sum } from "simple-statistics";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { SPECIES, SPECIES_IDS } from "../../src/content/species.js";
import { Dice } from "../../src/engine/dice.js";
import { startGame } from "../../src/engine/engine.js";
import { chanceOf, factsOf, meritsOf, termsOf } from "../../src/trainer/chance/evaluator.js";
import { argument } from "./threads.js";

const GAMES = argument(0, "The number of games", 400);
const MOST_TURNS = 15_000;
const HELD_OUT = 4;
/** A position is kept this often, and more often in trouble, which is brief but matters most. */
const TURNS_APART = { calm: 150, trouble: 15 };
/** The diets of the first menu, and the human above all, get more of the games. */
const SPECIES_IN_TURN = [
  ...SPECIES_IDS,
  "human",
  "human",
  "human",
  "human",
  "troll",
  "ghoul",
  "spriggan",
  "vampire",
  "kobold",
];
const OPENERS = ["careful", "careful", "careful", "miser", "miser", "spendthrift", "spendthrift", "picky"];
/** How far a weight may plausibly lie from 0, or a merit's from `USUAL_MERIT`. One species or depth has few games. */
const SPREAD = { general: 2, merit: 1, particular: 0.35 };
const USUAL_MERIT = 0.4;
const POSITIONS_A_GAME = 3;

/**
 * A careful player's positions are too much alike to show what food and boons are worth. So some games start with
 * more food or are opened by a bot with a vice, and only what follows the careful bot's taking over is kept.
 */
function play(number) {
  const seed = `fit-${number}`;
  const dice = new Dice(seed);
  const species = SPECIES_IN_TURN[number % SPECIES_IN_TURN.length];
  const opener = dice.pick(OPENERS);
  const extra = dice.pick([0, 0, 1, 3]);
  const engine = startGame({
    seed,
    dungeon: true,
    player: { species, background: SPECIES[species].recommended },
    pack: SPECIES[species].food.flatMap((food) => Array(extra).fill(food)),
  });
  if (opener !== "careful")
    playWithBot(engine, BOTS[opener] ?? BOTS.glutton, { maxTurns: dice.between(200, 2200) });

  const positions = [];
  const careful = BOTS.careful(seed);
  let last = -Infinity;
  const watched = (view) => {
    const { hp, maxHp, satiation, canStarve } = view.player;
    const inTrouble = hp < maxHp * 0.4 || (canStarve && satiation < 800);
    if (view.turn >= last + TURNS_APART[inTrouble ? "trouble" : "calm"]) {
      positions.push(factsOf(view.food()));
      last = view.turn;
    }
    return careful(view);
  };
  playWithBot(engine, () => watched, { maxTurns: MOST_TURNS });
  const won = Number(engine.view().outcome === "won");
  return positions.map((facts) => ({ facts, won, careful: opener === "careful" && extra === 0 }));
}

/** A logistic regression with priors, put as least squares: each residual is the root of what it adds to the deviance. */
function fit(games) {
  const positions = games.flat();
  const terms = positions.map(({ facts }) => termsOf(facts));
  const merits = Object.keys(meritsOf(positions[0].facts));
  const general = ["base", "each level down"];
  const byName = (one, other) => one.localeCompare(other, "en", { numeric: true });
  const names = [
    ...new Set([...general, ...merits, ...SPECIES_IDS, ...terms.flatMap(Object.keys).sort(byName)]),
  ];
  const rows = terms.map((row) => names.map((name) => row[name] ?? 0));
  // The positions of one game share its result, so together they count for only a few.
  const share = (POSITIONS_A_GAME * games.length) / positions.length;
  // A merit is fitted as its logarithm, which keeps it above 0.
  const weightsOf = (values) =>
    values.map((value, at) => (merits.includes(names[at]) ? USUAL_MERIT * Math.exp(value) : value));
  const spreads = names.map((name) => {
    if (general.includes(name)) return SPREAD.general;
    return merits.includes(name) ? SPREAD.merit : SPREAD.particular;
  });

  // The library fits a curve of one variable, so x is the number of a position, and after those of a prior.
  const residuals = (values) => {
    const weights = weightsOf(values);
    return (x) => {
      if (x >= rows.length) return values[x - rows.length] / spreads[x - rows.length];
      const logOdds = rows[x].reduce((total, value, at) => total + value * weights[at], 0);
      return Math.sqrt(2 * share * Math.log1p(Math.exp(positions[x].won ? -logOdds : logOdds)));
    };
  };
  const x = Array.from({ length: rows.length + names.length }, (_, index) => index);
  const options = {
    initialValues: names.map(() => 0),
    gradientDifference: 1e-4,
    damping: 1,
    maxIterations: 25,
  };
  const weights = weightsOf(levenbergMarquardt({ x, y: x.map(() => 0) }, residuals, options).parameterValues);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(3))]));
}

/** Prints the chance given against the share won in each fifth of the range, and returns the widest gap. */
function calibrate(given) {
  const gaps = [0, 1, 2, 3, 4].map((fifth) => {
    const cases = given.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
    if (cases.length === 0) return 0;
    const [chance, won] = ["chance", "won"].map((key) => mean(cases.map((each) => each[key])));
    const figures = `given ${Math.round(100 * chance)}%, won ${Math.round(100 * won)}%`;
    console.log(`Chances of ${20 * fifth}-${20 * fifth + 20}%: ${cases.length} positions, ${figures}`);
    return Math.abs(chance - won);
  });
  return Math.max(...gaps);
}

const games = Array.from({ length: GAMES }, (_, number) => play(number));
// Every game is held out once, so the check rests on all of them.
const folds = Array.from({ length: HELD_OUT }, (_, fold) => fold);
const given = folds.flatMap((fold) => {
  const weights = fit(games.filter((_, number) => number % HELD_OUT !== fold));
  const heldOut = games.filter((_, number) => number % HELD_OUT === fold).flat();
  return heldOut.map(({ facts, won }) => ({ won, chance: chanceOf(facts, weights) }));
});
const margin = Number(calibrate(given).toFixed(2));
console.log(
  `The widest gap is ${Math.round(100 * margin)} points (within 10: ${margin <= 0.1 ? "met" : "MISSED"})`,
);

const usual = games.flat().flatMap(({ facts, careful }) => (careful ? facts : []));
const boonsALevel = Number(
  (sum(usual.map(({ boons }) => boons)) / sum(usual.map(({ depth }) => depth - 1))).toFixed(2),
);
const table = { games: GAMES, margin, boonsALevel, weights: fit(games) };
writeFileSync("assets/chance.json", `${JSON.stringify(table, null, 2)}\n`);
console.table(table.weights);

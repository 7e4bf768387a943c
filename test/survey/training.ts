/** `npm run training [-- GAMES [PART]]`. Whether the review and the analysis can be trusted. It uses one thread. */
import { reserves } from "../../src/advice/supplies.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { SPECIES } from "../../src/content/species.js";
import { formatCommand } from "../../src/engine/commands/text.js";
import { Dice } from "../../src/engine/dice.js";
import { startGame } from "../../src/engine/engine.js";
import { wantsChunks } from "../../src/engine/food/odds.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { analyse } from "../../src/trainer/analysis/analysis.js";
import { wasWrong } from "../../src/trainer/analysis/reports.js";
import { onThisThread as run } from "../trainer/support.js";
import { reviewOf } from "../../src/trainer/review/review.js";
import { argument } from "./threads.js";

const GAMES = argument(0, "The number of games", 12);
const LIMITS = { maxTurns: 15_000 };
const DIETS = ["human", "troll", "human", "ghoul", "kobold", "spriggan", "human", "vampire"];
/** The first cause that the post-mortem should name when each bot starves. */
const VICES = { routine: "missed-hunt", picky: "passed-food", spendthrift: "overgrew" };

const range = (length) => Array.from({ length }, (_, index) => index);

function setupOf(game, species = DIETS[game % DIETS.length]) {
  return {
    seed: `trial-${game}`,
    dungeon: true,
    player: { species, background: SPECIES[species].recommended },
  };
}

function recorded(setup, bot) {
  const engine = startGame(setup);
  const finish = recordInMemory(engine, setup);
  playWithBot(engine, bot, LIMITS);
  return parseRecording(finish(), setup.seed);
}

function report(what, results, target, isMet) {
  const count = results.filter(Boolean).length;
  const verdict = results.length > 0 && isMet(count / results.length) ? "met" : "MISSED";
  console.log(`${what}: ${count} of ${results.length} (${target}: ${verdict})`);
}

function hints() {
  const reviews = range(GAMES).map((game) => reviewOf(recorded(setupOf(game), BOTS.careful)));
  report(
    "Games that follow every hint and have a mistake",
    reviews.map(({ mistakes }) => mistakes.length > 0),
    "none",
    (share) => share === 0,
  );
  for (const { seed, mistakes } of reviews)
    for (const { turn, kind, deed } of mistakes) console.log(`  ${seed}, turn ${turn}, ${kind}: ${deed}`);
}

const ration = (view) =>
  view
    .food()
    .meals.find(({ item, odds, refusal }) => item?.class === "food" && odds.gain > 3000 && refusal === null);
const suppliesOf = (view) => view.player.satiation + reserves(view.food());
const advises = (command, verb) => command.startsWith(verb);

/** The blunders that take time, and their turns. The review may date one anywhere within them. */
const WAITS = { idled: 600, "let-rot": 210 };

/** Each gives the commands to play in place of the careful bot's, if it can be planted here. */
const BLUNDERS = {
  idled: ({ player }) => player.hp === player.maxHp && player.satiation > 3500 && [`wait ${WAITS.idled}`],
  overate: (view) =>
    view.player.satiation > 3500 &&
    ration(view)?.item.count > 1 && [ration(view).command, ration(view).command],
  "ration-before-chunk": (view, advised) =>
    view.feature === "floor" &&
    !wantsChunks(view.eater()) &&
    advises(advised, "eat") &&
    view.pack.some(({ id, of }) => of && advised.endsWith(`#${id}`)) &&
    ration(view) && [ration(view).command],
  "let-rot": ({ player }, advised) =>
    advises(advised, "butcher") &&
    player.satiation < 2600 &&
    player.satiation > 1700 && [`wait ${WAITS["let-rot"]}`],
  hoarded: (_, advised) => advises(advised, "grow") && ["descend"],
  overgrew: (view, advised) =>
    advises(advised, "descend") &&
    view.offers().length > 0 &&
    suppliesOf(view) - view.offers()[0].price < 2000 && [`grow ${view.offers()[0].boon}`],
};

/** A careful game with one blunder in it, at the first chance after a turn that the dice choose. */
function plant(game, kind) {
  const from = new Dice(`${game}`).between(0, 1200);
  let planted = null;
  let queue = [];
  const bot = (seed) => {
    const careful = BOTS.careful(seed);
    return (view) => {
      const advised = careful(view);
      const text = typeof advised === "string" ? advised : formatCommand(advised);
      const canPlant = planted === null && view.turn >= from && !view.monsters.some(({ threat }) => threat);
      const commands = canPlant && BLUNDERS[kind](view, text);
      if (commands && view.check(commands[0]).ok) [planted, queue] = [view.turn, commands];
      queue = queue.filter((command) => view.check(command).ok);
      return queue.shift() ?? advised;
    };
  };
  const recording = recorded(setupOf(game, "human"), bot);
  return planted === null ? [] : [{ kind, turn: planted, recording }];
}

function blunders() {
  const kinds = Object.keys(BLUNDERS);
  const games = range(GAMES * 2).flatMap((game) => plant(game, kinds[game % kinds.length]));
  const found = games.map(({ kind, turn, recording }) => {
    const isFound = reviewOf(recording)
      .mistakes.slice(0, 3)
      .some((mistake) => mistake.turn >= turn - 20 && mistake.turn <= turn + (WAITS[kind] ?? 20));
    if (!isFound) console.log(`  not found: ${kind} in ${recording.name}, on turn ${turn}`);
    return isFound;
  });
  report("A planted blunder is among the review's first three", found, "9 in 10", (share) => share >= 0.9);
}

function vices() {
  for (const [name, vice] of Object.entries(VICES)) {
    const reviews = range(GAMES).map((game) =>
      reviewOf(recorded(setupOf(game, ["human", "troll", "kobold"][game % 3]), BOTS[name])),
    );
    const starved = reviews.filter(({ cause }) => cause === "starvation");
    const named = starved.map(({ seed, postMortem: { causes } }) => {
      if (causes[0]?.kind !== vice)
        console.log(`  ${seed}: ${causes.map(({ kind, cost }) => `${kind} ${cost}`).join(", ")}`);
      return causes[0]?.kind === vice;
    });
    report(`When ${name} starves, the first cause is ${vice}`, named, "8 in 10", (share) => share >= 0.8);
  }
}

async function agreement() {
  const bots = ["picky", "spendthrift", "routine", "miser", "glutton"];
  const decisions = [];
  for (const game of range(GAMES * 2)) {
    const recording = recorded(setupOf(game), BOTS[bots[game % bots.length]]);
    const [worst] = reviewOf(recording).mistakes;
    if (worst === undefined) continue;
    const [decision] = (await analyse(recording, { run, at: worst.turn })).decisions;
    decisions.push(decision);
    if (decision.options[0].command === decision.played)
      console.log(
        `  ${recording.name}, ${worst.kind} on turn ${worst.turn}: ${decision.options.map(({ label, chance }) => `${label} ${chance}`).join("; ")}`,
      );
  }
  const isTop = decisions.map(({ options, played }) => options[0].command === played);
  report(
    "The review's worst mistake is the analysis's first choice",
    isTop,
    "under 1 in 20",
    (share) => share < 0.05,
  );
  console.log(`The analysis calls ${decisions.filter(wasWrong).length} of them clearly wrong.`);
}

const PARTS = { hints, blunders, vices, agreement };
const wanted = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);
if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const part of wanted) await PARTS[part]();

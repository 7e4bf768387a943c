/** `npm run balance`. Plays the games behind docs/balance.md, and rewrites its tables. */
import { readFileSync, writeFileSync } from "node:fs";
import { BACKGROUND_IDS } from "../../src/content/backgrounds.js";
import { BOON_IDS } from "../../src/content/boons.js";
import { MONSTERS } from "../../src/content/monsters.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { catalogueOf } from "../../src/sim/catalogue.js";
import { describeFault } from "./game.js";
import { Group, percent, table, verdict } from "./group.js";
import { playAll } from "./threads.js";

const PAGE = "docs/balance.md";
const TABLES = /(?<=<!-- measured -->\n)[^]*(?=<!-- end -->)/;
/** The figures were tuned on seeds under 10,000. */
const FIRST_SEED = 100_001;
const GAMES = { human: 300, usual: 100, vice: 60 };
/** The least by which a better way to play should win more often. */
const LEAD = 0.15;

const careful = SPECIES_IDS.map((id) => new Group(id === "human" ? GAMES.human : GAMES.usual, id));
const carefulAs = (id) => careful.find(({ species }) => species === id);
const human = carefulAs("human");
const stocked = new Group(GAMES.usual, "human", "careful", { rations: 4 });
const diets = ["human", "troll", "ghoul", "spriggan", "vampire"].map((id) => ({
  wise: carefulAs(id),
  miser: new Group(GAMES.vice, id, "miser"),
  spendthrift: new Group(GAMES.usual, id, "spendthrift"),
}));
const rivals = ["routine", "glutton", "picky", "diver"].map((bot) => new Group(GAMES.usual, "human", bot));
const backgrounds = BACKGROUND_IDS.filter((id) => id !== "fighter").map(
  (background) => new Group(GAMES.usual, "human", "careful", { background }),
);

const isWithin = (value: number, least: number, most: number) => value >= least && value <= most;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const leads = (better: Group, worse: Group) => better.wins - worse.wins >= LEAD;

function misses(checks: Record<string, boolean>) {
  const missed = Object.keys(checks).filter((name) => !checks[name]);
  return missed.length === 0 ? verdict(true) : `${verdict(false)}: ${missed.join(", ")}`;
}

function humanTable() {
  const { won, wins, foodDeaths } = human;
  const faints = human.mean(({ summary }) => summary.faints.length > 0);
  const turns = mean(won.map(({ turn }) => turn));
  const kills = mean(won.map((game) => game.kills));
  const [commonest] = BOON_IDS.map((boon) => ({
    boon,
    share: mean(won.map(({ boons }) => Number(boons.includes(boon)))),
  })).sort((one, other) => other.share - one.share);
  const bodies = mean(
    Array.from({ length: GAMES.vice }, (_, index) => catalogueOf(String(FIRST_SEED + index)))
      .flat()
      .flatMap(({ creatures }) => creatures.map((id) => Number(MONSTERS[id].body !== undefined))),
  );
  const row = (what, target, measured, met) => [what, target, measured, verdict(met)];
  return table(
    ["A `careful` human", "Target", "Measured", "Result"],
    row("Wins", "40% to 60%", human.winsText, isWithin(wins, 0.4, 0.6)),
    row("Wins with four more rations", "15 points more", stocked.winsText, leads(stocked, human)),
    row("Food's share of its deaths", "15% to 40%", percent(foodDeaths), isWithin(foodDeaths, 0.15, 0.4)),
    row("Games with a faint", "5% or more", percent(faints), faints >= 0.05),
    row("Mean turns to a win", "3500 to 6000", Math.round(turns), isWithin(turns, 3500, 6000)),
    row("Mean kills in a win", "90 or fewer", Math.round(kills), kills <= 90),
    row(
      "Wins that have the commonest boon",
      "half or fewer",
      `${percent(commonest.share)}, \`${commonest.boon}\``,
      commonest.share <= 0.5,
    ),
    row("Creatures that have a body", "two thirds", percent(bodies), bodies >= 2 / 3),
    ...rivals.map((rival) =>
      row(`Wins as \`${rival.bot}\``, "15 points fewer", rival.winsText, leads(human, rival)),
    ),
  );
}

function dietRow({ wise, miser, spendthrift }) {
  const result = misses({
    miser: leads(wise, miser),
    spendthrift: leads(wise, spendthrift),
    growth: wise.growth >= 0.25,
  });
  return [wise.species, wise.winsText, miser.winsText, spendthrift.winsText, percent(wise.growth), result];
}

function characterRow(group: Group) {
  const { species, background, wins, hungry } = group;
  const result = misses({
    wins: isWithin(wins, 0.25, species === "mummy" ? human.wins : 0.7),
    hunger: species === "mummy" || hungry >= 0.15,
  });
  return [species, background, group.winsText, percent(hungry), percent(group.foodDeaths), result];
}

function page() {
  return [
    "",
    humanTable(),
    "Hoarding and greed should each win 15 points less often than care, and growth should take a quarter or more of all",
    "the satiation that `careful` spends.\n",
    table(
      ["Species", "`careful`", "`miser`", "`spendthrift`", "Growth's share", "Result"],
      ...diets.map(dietRow),
    ),
    "Played by `careful`, each species and background should win 25% to 70% of its games, and the mummy less often than the",
    "human. All but the mummy should be Hungry or worse on 15% of their turns.\n",
    table(
      ["Species", "Background", "Wins", "Turns Hungry or worse", "Food's share of deaths", "Result"],
      ...[...careful, ...backgrounds].map(characterRow),
    ),
    "",
  ].join("\n");
}

const vices = diets.flatMap(({ miser, spendthrift }) => [miser, spendthrift]);
const groups = [...careful, stocked, ...vices, ...rivals, ...backgrounds];
const entries = groups.flatMap(({ games, species, background, bot, more }, group) =>
  Array.from({ length: games }, (_, index) => ({
    ...more,
    seed: FIRST_SEED + index,
    species,
    background,
    bot,
    group,
  })),
);
await playAll(entries, (played) => {
  if (played.fault !== null) console.error(describeFault(played));
  if (played.summary === null) process.exit(1);
  const group = groups[played.group];
  group.played.push(played);
  if (group.played.length < group.games) return;
  console.error(`${group.bot} ${group.species} ${group.background}: wins ${group.winsText}`);
});
console.log(page());
writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(TABLES, page()));

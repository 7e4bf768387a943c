/** `npm run balance`. Plays the games behind docs/balance.md, and rewrites its tables. */
import { readFileSync, writeFileSync } from "node:fs";
import { BACKGROUND_IDS } from "../../src/content/backgrounds.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { WAGER_KINDS } from "../../src/content/wagers.js";
import { describeFault } from "./game.js";
import { Group, percent, table, verdict, within } from "./group.js";
import { playAll } from "./threads.js";

const PAGE = "docs/balance.md";
const TABLES = /(?<=<!-- measured -->\n)[^]*(?=<!-- end -->)/;
/** The figures were tuned on seeds under 1000. */
const FIRST_SEED = 100_001;
const GAMES = { main: 200, rival: 100, species: 80, wager: 60, background: 30 };
const HUNGRY = ["hungry", "very-hungry", "near-starving", "starving"];
/** Half of what the first release's careful human wasted. */
const MOST_WASTE = 3950;

const human = new Group(GAMES.main, "human", "careful", { watched: true });
const routine = new Group(GAMES.rival, "human", "routine");
const rivals = ["glutton", "picky", "diver"].map((bot) => new Group(GAMES.rival, "human", bot));
const species = SPECIES_IDS.filter((id) => id !== "human").map((id) => new Group(GAMES.species, id));
const routines = ["troll", "ghoul", "kobold", "spriggan", "vampire"].map(
  (id) => new Group(GAMES.species, id, "routine"),
);
const dryVampire = new Group(GAMES.species, "vampire", "careful", { variant: "never-feeds" });
const wizard = new Group(GAMES.species, "human", "careful", { background: "wizard" });
const miser = new Group(GAMES.species, "human", "careful", { background: "wizard", variant: "free-spells" });
const wagers = WAGER_KINDS.map((kind) => ({
  kind,
  always: new Group(GAMES.wager, "human", "careful", { variant: `always ${kind}` }),
  never: new Group(GAMES.wager, "human", "careful", { variant: `never ${kind}` }),
}));
const backgrounds = BACKGROUND_IDS.filter((id) => id !== "fighter" && id !== "wizard").map(
  (background) => new Group(GAMES.background, "human", "careful", { background }),
);

function targets() {
  const length = human.mean(({ summary }) => (summary.outcome === "won" ? summary.turn : 0)) / human.wins;
  const lively = human.sum(({ life }) => life.lively) / human.sum(({ life }) => life.steps);
  const lonely = human.sum(({ life }) => life.lonely) / human.sum(({ life }) => life.runs);
  const waste = human.mean(({ summary }) => summary.wasted);
  const wins = (what, group, target, met) => [what, group.games, target, group.winsText, verdict(met)];
  const ofHuman = (what, target, measured, met) => [what, human.games, target, measured, verdict(met)];
  return table(
    ["Measure", "Games", "Target", "Measured", "Result"],
    wins("`careful` human wins", human, "45% to 65%", human.wins >= 0.45 && human.wins <= 0.65),
    ofHuman(
      "Its mean turns to a win",
      "5000 to 10000",
      Math.round(length),
      length >= 5000 && length <= 10_000,
    ),
    ofHuman("Its steps with something awake in sight", "20% or more", percent(lively), lively >= 0.2),
    ofHuman("Runs of those with only one creature", "65% or less", percent(lonely), lonely <= 0.65),
    ofHuman("Its mean `wasted`", `${MOST_WASTE} or less`, Math.round(waste), waste <= MOST_WASTE),
    ofHuman(
      "Its turns at Hungry or worse",
      "20% or more",
      percent(human.timeIn(HUNGRY)),
      human.timeIn(HUNGRY) >= 0.2,
    ),
    ofHuman(
      "Its food deaths",
      "3% to 20%",
      percent(human.foodDeaths),
      human.foodDeaths >= 0.03 && human.foodDeaths <= 0.2,
    ),
    wins("`routine` human wins", routine, "0.6 as often, or less", routine.wins <= human.wins * 0.6),
    ...rivals.map((rival) =>
      wins(`\`${rival.bot}\` human wins`, rival, "half as often, or less", rival.wins <= human.wins / 2),
    ),
    wins("A vampire that never feeds wins", dryVampire, "under 10%", dryVampire.wins < 0.1),
    wins(
      "A wizard that casts only free spells wins",
      miser,
      `half of ${percent(wizard.wins)}, or less`,
      miser.wins <= wizard.wins / 2,
    ),
  );
}

function speciesRow(group: Group) {
  const hungry = group.timeIn(HUNGRY);
  const rival = routines.find((other) => other.species === group.species);
  const misses = [
    (group.wins < 0.3 || group.wins > 0.75) && "wins",
    hungry < 0.15 && "hunger",
    rival !== undefined && group.wins - rival.wins < 0.15 && "lead",
  ].filter(Boolean);
  const result = misses.length === 0 ? "met" : `**missed**: ${misses.join(", ")}`;
  const figures = [
    group.winsText,
    percent(hungry),
    percent(group.foodDeaths),
    rival ? percent(rival.wins) : "",
  ];
  return [group.species, group.background, ...figures, group.species === "mummy" ? "" : result];
}

/** The games that a variant won and `careful` lost on the same seed, less the reverse, with its 95% margin. */
function lead(variant: Group) {
  const isWon = ({ summary }) => Number(summary.outcome === "won");
  const differences = variant.played.map(
    (game) => isWon(game) - isWon(human.played.find(({ seed }) => seed === game.seed)),
  );
  const mean = differences.reduce((sum, each) => sum + each) / variant.games;
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (variant.games - 1);
  const margin = 1.96 * Math.sqrt(variance / variant.games);
  return {
    isBetter: mean > margin,
    text: `${mean > 0 ? "+" : ""}${Math.round(mean * 100)} ± ${Math.round(margin * 100)}`,
  };
}

function wagerRow({ kind, always, never }) {
  const taken =
    human.sum((game) => game.wagers[kind]?.taken ?? 0) / human.sum((game) => game.wagers[kind]?.offered ?? 0);
  const leads = [lead(always), lead(never)];
  const result = leads.some(({ isBetter }) => isBetter) ? verdict(false) : within(taken, 0.25, 0.75);
  return [kind, percent(taken), ...leads.map(({ text }) => text), result];
}

function page() {
  const columns = ["Wins", "Turns Hungry or worse", "Food deaths"];
  const figures = (group: Group) => [
    group.winsText,
    percent(group.timeIn(HUNGRY)),
    percent(group.foodDeaths),
  ];
  return [
    "",
    targets(),
    `The other species, over ${GAMES.species} games of \`careful\` each. All but the mummy should win 30% to 75% and be Hungry or worse on 15%`,
    "of turns, and five should lead `routine` by 15 points.\n",
    table(["Species", "Background", ...columns, "`routine` wins", "Result"], ...species.map(speciesRow)),
    "A `careful` human should take each kind of wager 25% to 75% of the times that it weighs one. Always or never taking it should do no",
    `better: these are the points of wins gained over \`careful\` on the same ${GAMES.wager} seeds, and only a gain beyond its margin counts.\n`,
    table(["Wager", "Taken", "Always", "Never", "Result"], ...wagers.map(wagerRow)),
    "The other backgrounds, as a `careful` human. They have no target.\n",
    table(
      ["Background", "Games", ...columns],
      ...[wizard, ...backgrounds].map((group) => [group.background, group.games, ...figures(group)]),
    ),
    "",
  ].join("\n");
}

const variants = wagers.flatMap(({ always, never }) => [always, never]);
const groups = [
  human,
  routine,
  ...rivals,
  dryVampire,
  wizard,
  miser,
  ...species,
  ...routines,
  ...variants,
  ...backgrounds,
];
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
  const name = [group.bot, group.species, group.background, group.more.variant ?? []].flat().join(" ");
  console.error(
    `${name}: wins ${group.winsText}, hungry ${percent(group.timeIn(HUNGRY))}, food deaths ${percent(group.foodDeaths)}`,
  );
});
console.log(page());
writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(TABLES, page()));

/** `npm run balance`. Plays the games behind docs/balance.md, and rewrites its tables. */
import { readFileSync, writeFileSync } from "node:fs";
import { BACKGROUND_IDS } from "../../src/content/backgrounds.js";
import { SPECIES, SPECIES_IDS } from "../../src/content/species.js";
import { confidenceInterval } from "../../src/sim/statistics.js";
import { type Played, describeFault } from "./game.js";
import { playAll } from "./threads.js";

const PAGE = "docs/balance.md";
const TABLES = /(?<=<!-- measured -->\n)[^]*(?=<!-- end -->)/;
/** The figures were tuned on seeds under 1000. */
const FIRST_SEED = 100_001;
const GAMES = { main: 200, rival: 150, species: 100, background: 40 };
const HUNGRY = ["hungry", "very-hungry", "near-starving", "starving"];

/** The games of one character and bot. */
class Group {
  readonly played: Played[] = [];

  constructor(
    readonly games: number,
    readonly species,
    readonly bot = "careful",
    readonly background = SPECIES[species].recommended,
  ) {}

  mean(measure: (played: Played) => number | boolean) {
    return this.played.reduce((sum, played) => sum + Number(measure(played)), 0) / this.games;
  }

  shareOfTurns(measure: (played: Played) => number) {
    return this.mean(measure) / this.mean(({ summary }) => summary.turn);
  }

  timeIn(states: string[]) {
    return this.shareOfTurns(({ summary }) =>
      states.reduce((sum, id) => sum + (summary.turnsByState[id] ?? 0), 0),
    );
  }

  get wins() {
    return this.mean(({ summary }) => summary.outcome === "won");
  }

  get foodDeaths() {
    return this.mean(({ summary }) => summary.foodDeath);
  }

  get winsText() {
    const [low, high] = confidenceInterval(Math.round(this.wins * this.games), this.games);
    return `${percent(this.wins)} (${Math.round(low * 100)} to ${Math.round(high * 100)})`;
  }
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
const verdict = (met: boolean) => (met ? "met" : "**missed**");
const within = (value: number, least: number, most: number) => verdict(value >= least && value <= most);

function table(...rows: (string | number)[][]) {
  const [head, ...body] = rows.map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("");
}

const mummy = new Group(GAMES.main, "mummy");
const human = new Group(GAMES.main, "human");
const rivals = ["glutton", "picky", "diver"].map((bot) => new Group(GAMES.rival, "human", bot));
const species = SPECIES_IDS.filter((id) => id !== "human" && id !== "mummy").map(
  (id) => new Group(GAMES.species, id),
);
const backgrounds = BACKGROUND_IDS.filter((id) => id !== human.background).map(
  (id) => new Group(GAMES.background, "human", "careful", id),
);

function targets() {
  const length = human.mean(({ summary }) => (summary.outcome === "won" ? summary.turn : 0)) / human.wins;
  const hungry = human.timeIn(HUNGRY);
  const foodShare = (group: Group) =>
    group.foodDeaths / group.mean(({ summary }) => summary.outcome === "dead");
  return table(
    ["Measure", "Games", "Target", "Measured", "Result"],
    ["`careful` mummy wins", mummy.games, "65% to 85%", mummy.winsText, within(mummy.wins, 0.65, 0.85)],
    ["`careful` human wins", human.games, "40% to 70%", human.winsText, within(human.wins, 0.4, 0.7)],
    ["Its turns at Hungry or worse", human.games, "20% or more", percent(hungry), within(hungry, 0.2, 1)],
    [
      "Its games that end in a food death",
      human.games,
      "3% to 20%",
      percent(human.foodDeaths),
      within(human.foodDeaths, 0.03, 0.2),
    ],
    [
      "Its mean turns to a win",
      human.games,
      "5000 to 10000",
      Math.round(length),
      within(length, 5000, 10_000),
    ],
    ...rivals.map((rival) => [
      `\`${rival.bot}\` human wins`,
      rival.games,
      "half as often, or less",
      rival.winsText,
      verdict(rival.wins <= human.wins / 2),
    ]),
    ...rivals
      .filter(({ bot }) => bot !== "diver")
      .map((rival) => [
        `\`${rival.bot}\` deaths that are food deaths`,
        rival.games,
        "most",
        percent(foodShare(rival)),
        verdict(foodShare(rival) > 0.5),
      ]),
  );
}

function pressures() {
  const of = (id: string) => species.find((group) => group.species === id);
  const bloodless = of("vampire").mean(({ summary }) => "starving" in summary.turnsByState);
  return table(
    ["Species", "Its own pressure", "Measured"],
    [
      "ghoul",
      "Turns with maximum HP lost to rot",
      percent(of("ghoul").shareOfTurns((game) => game.rottingTurns)),
    ],
    ["vampire", "Turns Bloodless", percent(of("vampire").timeIn(["starving"]))],
    ["vampire", "Games in which it is ever Bloodless", percent(bloodless)],
    [
      "spriggan",
      "Games in which it is ever Hungry with no food",
      percent(of("spriggan").mean((game) => game.ranOut)),
    ],
  );
}

function page() {
  const figures = (group: Group) => [
    group.winsText,
    percent(group.timeIn(HUNGRY)),
    percent(group.foodDeaths),
  ];
  const columns = ["Wins", "Turns Hungry or worse", "Food deaths"];
  return [
    "",
    targets(),
    `The other species, over ${GAMES.species} games of \`careful\` each. The target is to win 15% to 85%.\n`,
    table(
      ["Species", "Background", ...columns, "Result"],
      ...species.map((group) => [
        group.species,
        group.background,
        ...figures(group),
        within(group.wins, 0.15, 0.85),
      ]),
    ),
    pressures(),
    `The other backgrounds, over ${GAMES.background} games of a \`careful\` human each. They have no target.\n`,
    table(["Background", ...columns], ...backgrounds.map((group) => [group.background, ...figures(group)])),
    "",
  ].join("\n");
}

for (const group of [human, ...rivals, mummy, ...species, ...backgrounds]) {
  const { games, species, background, bot } = group;
  const entries = Array.from({ length: games }, (_, index) => ({
    seed: FIRST_SEED + index,
    species,
    background,
    bot,
  }));
  await playAll(entries, (played) => {
    if (played.fault !== null) console.error(describeFault(played));
    if (played.summary === null) process.exit(1);
    group.played.push(played);
  });
  console.error(
    `${bot} ${species} ${background}: wins ${group.winsText}, food deaths ${percent(group.foodDeaths)}`,
  );
}
console.log(page());
writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(TABLES, page()));

/** A simulation's statistics, as a page of text. */
import { idsOf } from "../content/basics.js";
import { HUNGER_STATES, HUNGER_STATE_IDS } from "../content/hunger.js";
import { PLACES } from "../content/places.js";
import { SPECIES } from "../content/species.js";
import { capitalise, counted, listed } from "../narration/grammar.js";
import { characterTitle, deathName, hungerStateName, ledgerCauseName } from "../narration/names.js";
import { percent, signed } from "../narration/numbers.js";
import { type Block, heading, plainText, prose, table } from "../reference/page.js";
import { type Comparison, type Split, pairedInterval } from "./comparison.js";
import { seedsIn } from "./seed-list.js";
import type { GameResult, Simulation } from "./simulation.js";
import { ENDINGS, type Fate, type Statistics, confidenceInterval } from "./statistics.js";

const BAR_WIDTH = 40;
const CAUSES_LISTED = 8;
const SEEDS_LISTED = 8;

type Marks = Readonly<Record<Fate, string>>;
const UNICODE_MARKS: Marks = { won: "█", food: "▒", other: "░" };
const ASCII_MARKS: Marks = { won: "#", food: "%", other: "-" };

export function simReport(simulation: Simulation, totals: Statistics, ascii: boolean): string {
  const marks = ascii ? ASCII_MARKS : UNICODE_MARKS;
  return plainText([
    ...headline(simulation, totals),
    ...causes(totals),
    ...timeInStates(simulation, totals, marks.won),
    ...ledger(totals),
    ...depthChart(totals, marks),
  ]);
}

/** Every difference is the first bot's share less the rival's. */
export function comparisonReport(
  [name = "", rivalName = ""]: readonly string[],
  comparison: Comparison,
): string {
  const { pairs, wins, foodDeaths } = comparison;
  const row = (label: string, { both, onlyFirst, onlyRival }: Split): string[] => {
    const [low, high] = pairedInterval(onlyFirst.length, onlyRival.length, pairs);
    return [
      label,
      `${both + onlyFirst.length} to ${both + onlyRival.length}`,
      points((onlyFirst.length - onlyRival.length) / pairs),
      `${points(low)} to ${points(high)}`,
      low > 0 || high < 0 ? "a real difference" : "could be chance",
    ];
  };
  const rows = [row("Wins", wins), row("Food deaths", foodDeaths)];
  return plainText([
    heading(`${name} against ${rivalName}, paired on ${counted(pairs, "seed")}`),
    table(["", "Games", "Difference", "95% interval", ""], rows),
    prose(
      "Differences are in percentage points.",
      ...onlyWonBy(name, wins.onlyFirst),
      ...onlyWonBy(rivalName, wins.onlyRival),
    ),
  ]);
}

function points(share: number): string {
  return `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`;
}

function onlyWonBy(name: string, seeds: readonly string[]): string[] {
  const named = seeds.slice(0, SEEDS_LISTED);
  if (seeds.length > named.length) named.push(`${seeds.length - named.length} more`);
  return seeds.length === 0
    ? []
    : [`Only ${name} won ${seeds.length === 1 ? "seed" : "seeds"} ${listed(named)}.`];
}

function shareOfGames(count: number, { games }: Statistics): string {
  const [low, high] = confidenceInterval(count, games);
  return `${count} (${percent(count / games)}; 95% interval ${percent(low)} to ${percent(high)})`;
}

function headline({ species, background, seeds, maxTurns }: Simulation, totals: Statistics): Block[] {
  const { bot, games, outcomes } = totals;
  const { won = 0, playing = 0 } = outcomes;
  const player = `${bot}, ${characterTitle(species, background)}`;
  const [firstSeed = ""] = seedsIn(seeds);
  const wonLength = won === 0 ? "" : `, and ${Math.round(totals.winningTurns / won)} in a won one`;
  const rows = [
    ["Food deaths", shareOfGames(totals.foodDeaths, totals)],
    ["Turns", `${Math.round(totals.turns / games)} in a mean game${wonLength}`],
    ["Faints", `${(totals.faints / games).toFixed(1)} a game`],
    ["Refused", `${counted(totals.refused, "command")} in all`],
    ...(playing === 0 ? [] : [["Cut off", `${playing}, at turn ${maxTurns}`]]),
  ];
  return [
    heading(`${player}: ${counted(games, "game")} from seed ${firstSeed}`),
    table(["Wins", shareOfGames(won, totals)], rows),
  ];
}

function causeName(cause: NonNullable<GameResult["cause"]>): string {
  switch (cause) {
    case "bot-threw":
      return "the bot threw an error";
    case "bot-refused":
      return "the bot was only refused";
    case "bot-stalled":
      return "the bot let no time pass";
    case "bot-hung":
      return "the bot never answered";
    default:
      return deathName(cause);
  }
}

function causes({ causes: counts, games }: Statistics): Block[] {
  const all = idsOf(counts)
    .map((cause) => ({ name: causeName(cause), count: counts[cause] ?? 0 }))
    .sort((a, b) => b.count - a.count);
  const rest = all.splice(CAUSES_LISTED);
  if (rest.length > 0) {
    all.push({
      name: counted(rest.length, "other cause"),
      count: rest.reduce((sum, { count }) => sum + count, 0),
    });
  }
  const rows = all.map(({ name, count }) => [capitalise(name), count, percent(count / games)]);
  return rows.length === 0 ? [] : [table(["Cause of death", "Games", "Share"], rows)];
}

function timeInStates({ species }: Simulation, { turnsByState }: Statistics, mark: string): Block[] {
  const vampire = SPECIES[species].feedsOn === "blood";
  const total = Object.values(turnsByState).reduce((sum, turns) => sum + turns, 0);
  if (total === 0) return [];
  const shares = HUNGER_STATE_IDS.map((state) => ({ state, share: (turnsByState[state] ?? 0) / total }));
  const rows = shares
    .toReversed()
    .map(({ state, share }) => [
      hungerStateName(state, vampire),
      percent(share),
      mark.repeat(Math.round(share * BAR_WIDTH)),
    ]);
  const hungry = shares
    .filter(({ state }) => HUNGER_STATES[state].upTo <= HUNGER_STATES.hungry.upTo)
    .reduce((sum, { share }) => sum + share, 0);
  rows.push([`${hungerStateName("hungry", vampire)} or worse`, percent(hungry), ""]);
  return [table(["Hunger state", "Turns", ""], rows)];
}

/** Gains first and losses last, each with its share of its own side. */
function ledger({ ledger: sums, games, wasted }: Statistics): Block[] {
  const entries = idsOf(sums)
    .map((cause) => ({ cause, amount: sums[cause] ?? 0 }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => Math.sign(b.amount) - Math.sign(a.amount) || Math.abs(b.amount) - Math.abs(a.amount));
  if (entries.length === 0) return [];
  const sideOf = (sign: number): number =>
    entries.filter(({ amount }) => Math.sign(amount) === sign).reduce((sum, { amount }) => sum + amount, 0);
  const rows = entries.map(({ cause, amount }) => [
    capitalise(ledgerCauseName(cause, sums[cause])),
    signed(Math.round(amount / games)),
    percent(amount / sideOf(Math.sign(amount))),
  ]);
  rows.push(["Wasted by rot or the cap", String(Math.round(wasted / games)), ""]);
  return [table(["Satiation in and out", "A game", "Share"], rows)];
}

function depthChart({ endings, games }: Statistics, marks: Marks): Block[] {
  const levels = Object.values(PLACES)
    .filter(({ optional }) => !optional)
    .map(({ label, depth }) => {
      const parts = ENDINGS.map((ending) => ({ mark: marks[ending], count: endings[ending][depth] ?? 0 }));
      return { label, parts, ended: parts.reduce((sum, { count }) => sum + count, 0) };
    });
  const most = Math.max(...levels.map(({ ended }) => ended));
  let reached = games;
  const rows = levels.map(({ label, parts, ended }) => {
    const bar = parts.map(({ mark, count }) => mark.repeat(Math.ceil((count * BAR_WIDTH) / most))).join("");
    const row = [label, percent(reached / games), ended, bar];
    reached -= ended;
    return row;
  });
  const key = `${marks.won} won   ${marks.food} food death   ${marks.other} other`;
  return [table(["Deepest", "Reached", "Ended", key], rows)];
}

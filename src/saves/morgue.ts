/** What a finished game leaves behind: a morgue file, and a line in the high scores. */
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { VERSION } from "../base/version.js";
import { HUNGER_STATE_IDS, LEDGER_CAUSES } from "../content/hunger.js";
import { SPECIES } from "../content/species.js";
import type { Engine } from "../engine/game.js";
import type { Summary } from "../engine/summary-shape.js";
import { capitalise, counted } from "../narration/grammar.js";
import { itemLine } from "../narration/item-names.js";
import type { Message } from "../narration/message.js";
import { hungerStateName, ledgerCauseName, nameOf, outcomeName } from "../narration/names.js";
import { percent, signed } from "../narration/numbers.js";
import { type Frame, bandOf } from "../picture/frame.js";
import type { Header } from "../recording/format.js";
import { dataPath } from "../storage/folders.js";
import { writeWhole } from "../storage/write.js";
import { utcDate } from "./daily.js";
import { type Score, addScore, readScores } from "./scores.js";

export interface Remembrance {
  readonly score: Score;
  /** Its place in the high scores, from 1. Null for a game that does not count. */
  readonly rank: number | null;
  /** The morgue file. A drill leaves none. */
  readonly morgue: string | null;
  /** Why one of them could not be written. */
  readonly problem: string | null;
}

interface FinishedGame {
  readonly engine: Engine;
  readonly header: Header;
  readonly frame: Frame;
  readonly messages: readonly Message[];
  readonly file: string;
}

/** Any win beats any loss, and a quicker win beats a slower one. */
const POINTS = { perDepth: 500, perLevel: 200, perKill: 10, win: 20_000, perTurnUnder: 20_000 } as const;

const LAST_MESSAGES = 12;
const LABEL_WIDTH = 24;
const FIGURE_WIDTH = 8;

function pointsOf({ depth, level, kills, outcome, turn }: Summary): number {
  const earned = (depth - 1) * POINTS.perDepth + (level - 1) * POINTS.perLevel + kills * POINTS.perKill;
  return outcome === "won" ? earned + POINTS.win + Math.max(0, POINTS.perTurnUnder - turn) : earned;
}

export function remember(game: FinishedGame): Remembrance {
  const { header, frame } = game;
  const summary = game.engine.summary();
  const { level, turn, outcome, seed } = summary;
  const { name, title, place } = frame;
  const fate = outcomeName(outcome, summary.cause);
  const kept = { date: utcDate(), file: resolve(game.file) };
  const score = { points: pointsOf(summary), name, title, level, place, turn, outcome, fate, seed, ...kept };
  let morgue: string | null = null;
  let rank: number | null = null;
  try {
    if (header.drill === undefined) morgue = writeMorgue(game.file, morgueText(game, summary, score));
    if (!header.practice && [header.drill, header.scenario, header.bot].every((mark) => mark === undefined)) {
      const better = readScores().filter(({ points }) => points >= score.points);
      addScore(score);
      rank = better.length + 1;
    }
    return { score, rank, morgue, problem: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { score, rank, morgue, problem: error.message };
  }
}

function writeMorgue(recording: string, text: string): string {
  const stem = basename(recording).replace(/(\.jsonl)?(\.gz)?$/, "");
  let file = dataPath("morgue", `${stem}.txt`);
  for (let copy = 2; existsSync(file); copy++) file = dataPath("morgue", `${stem}-${copy}.txt`);
  writeWhole(file, text);
  return file;
}

function morgueText(
  { engine, header, frame, messages }: FinishedGame,
  summary: Summary,
  score: Score,
): string {
  const { hp, maxHp, mp, maxMp, strength, intelligence, dexterity } = summary;
  const lines = [
    `Starveling ${VERSION}, rules version ${summary.rulesVersion}${header.practice ? ", practice game" : ""}`,
    "",
    `${score.name}, ${score.title} of level ${score.level}: ${counted(score.points, "point")}`,
    `${capitalise(score.fate)} on ${score.place}, on turn ${score.turn}, with ${counted(summary.kills, "kill")}.`,
    `Seed ${score.seed}, played on ${score.date}`,
    "",
    `HP ${hp}/${maxHp}  MP ${mp}/${maxMp}  Str ${strength}  Int ${intelligence}  Dex ${dexterity}  Gold ${summary.gold}`,
    `Satiation ${summary.satiation} (${bandOf(frame).name})  ${frame.faith}`,
    ...section("Satiation gained and spent", ledgerLines(summary)),
    ...section("Turns in each state", stateLines(summary)),
    ...section(
      "Mutations",
      Object.entries(summary.mutations).map(([id, level]) => `${nameOf(id)} ${level}`),
    ),
    ...section("Spells", summary.spells.map(nameOf)),
    ...section("Pack", engine.view().pack.map(itemLine)),
    ...section(
      "Last messages",
      messages.slice(-LAST_MESSAGES).map(({ text }) => text),
    ),
    ...section("Last map", mapLines(frame)),
    "",
    `Recording: ${score.file}`,
  ];
  return lines.map((line) => `${printable(line).trimEnd()}\n`).join("");
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`)];
}

function row(label: string, ...figures: readonly (number | string)[]): string {
  return (
    capitalise(label).padEnd(LABEL_WIDTH) +
    figures.map((figure) => `${figure}`.padStart(FIGURE_WIDTH)).join("")
  );
}

function ledgerLines({ ledger, startSatiation, satiation, wasted, faints }: Summary): string[] {
  return [
    row("at the start", startSatiation),
    ...LEDGER_CAUSES.flatMap((cause) =>
      ledger[cause] ? row(ledgerCauseName(cause), signed(ledger[cause])) : [],
    ),
    row("at the end", satiation),
    `${wasted} went to waste. ${capitalise(counted(faints.length, "faint"))}.`,
  ];
}

function stateLines({ turnsByState, turn, species }: Summary): string[] {
  const vampire = SPECIES[species].feedsOn === "blood";
  return HUNGER_STATE_IDS.flatMap((state) => {
    const turns = turnsByState[state];
    return turns ? row(hungerStateName(state, vampire), turns, percent(turns / turn)) : [];
  });
}

/** In ASCII, cut down to what the player had seen. */
function mapLines({ rows, legend, width, items, monsters, at }: Frame): string[] {
  const marks = new Map([...items, ...monsters, [at, "@"] as const].map(([cell, glyph]) => [cell, glyph]));
  const drawn = rows.map((symbols, y) =>
    [...symbols].map((symbol, x) => marks.get(y * width + x) ?? legend[symbol]?.[1] ?? " ").join(""),
  );
  const seen = drawn.filter((line) => line.trim() !== "");
  const margin = Math.min(...seen.map((line) => line.search(/\S/)));
  return seen.map((line) => line.slice(margin));
}

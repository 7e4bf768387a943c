/** The page of plain text that a finished game leaves. */
import { printable } from "../base/text.js";
import { VERSION } from "../base/version.js";
import { HUNGER_STATE_IDS, LEDGER_CAUSES } from "../content/hunger.js";
import { SPECIES } from "../content/species.js";
import type { Engine } from "../engine/game.js";
import type { Summary } from "../engine/summary-shape.js";
import { capitalise, counted } from "../narration/grammar.js";
import { itemLine } from "../narration/item-names.js";
import type { Message } from "../narration/message.js";
import { hungerStateName, ledgerCauseName, nameOf, titleOf } from "../narration/names.js";
import { percent, signed } from "../narration/numbers.js";
import { storyOf } from "../narration/story.js";
import { type Frame, bandOf } from "../picture/frame.js";
import type { Header } from "../recording/format.js";
import type { Score } from "./scores.js";

export interface FinishedGame {
  readonly engine: Engine;
  readonly header: Header;
  readonly frame: Frame;
  readonly messages: readonly Message[];
  /** Its recording. */
  readonly file: string;
  /** The UTC date on which it ended, and the rules that it ended under. */
  readonly date: string;
  readonly rulesVersion: number;
}

const LAST_MESSAGES = 12;
const LABEL_WIDTH = 24;
const FIGURE_WIDTH = 8;

/** Whether a page, from this release or an earlier one, is about this game. */
export function isMorgueOf(text: string, { seed, turn }: Pick<Score, "seed" | "turn">): boolean {
  return text.includes(`on turn ${turn},`) && text.includes(`Seed ${printable(seed)},`);
}

export function morgueText(
  { engine, header, frame, messages, rulesVersion }: FinishedGame,
  score: Score,
): string {
  const summary = engine.summary();
  const { hp, maxHp, mp, maxMp, strength, intelligence, dexterity } = summary;
  const lines = [
    `Starveling ${VERSION}, rules version ${rulesVersion}${header.practice ? ", practice game" : ""}`,
    "",
    `${score.name}, ${score.title} of level ${score.level}: ${counted(score.points, "point")}`,
    `${capitalise(score.fate)} on ${score.place}, on turn ${score.turn}, with ${counted(summary.kills, "kill")}.`,
    `Seed ${score.seed}, played on ${score.date}${score.retry ? ", and not for the first time" : ""}`,
    "",
    `HP ${hp}/${maxHp}  MP ${mp}/${maxMp}  Str ${strength}  Int ${intelligence}  Dex ${dexterity}  Gold ${summary.gold}`,
    `Satiation ${summary.satiation} (${bandOf(frame).name})  ${frame.faith}`,
    ...section("Story", storyOf(engine.view().story(), summary)),
    ...section("Satiation gained and spent", ledgerLines(summary)),
    ...section("Turns in each state", stateLines(summary)),
    ...section("Boons", summary.boons.map(titleOf)),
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
      ledger[cause] ? row(ledgerCauseName(cause, ledger[cause]), signed(ledger[cause])) : [],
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

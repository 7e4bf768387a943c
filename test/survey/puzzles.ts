/**
 * `npm run puzzles [-- PLAYOUTS]`. Deals each row of test/trainer/twins.ts, and keeps a deal only if the hint gives the two answers that the row
 * is about, and playouts find no other option clearly better.
 */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { hint } from "../../src/advice/hint.js";
import { mistakeIn } from "../../src/advice/mistakes.js";
import { explain } from "../../src/advice/wording.js";
import { formatCommand, parseCommand } from "../../src/engine/commands/text.js";
import { Dice } from "../../src/engine/dice.js";
import { startGame } from "../../src/engine/engine.js";
import { labelOf } from "../../src/trainer/analysis/labels.js";
import { HORIZON, runTrial } from "../../src/trainer/analysis/playout.js";
import { rank } from "../../src/trainer/analysis/ranking.js";
import { PUZZLES_FILE } from "../../src/trainer/puzzles/collection.js";
import { dietOf } from "../../src/trainer/puzzles/puzzle.js";
import { argument } from "./threads.js";
import { TWINS } from "../trainer/twins.js";

const DEALS = 2;
const TRIES = 30;
/** The fewest that can show one option to be clearly better. */
const PLAYOUTS = argument(0, "The number of playouts", 6);
const MOST_OPTIONS = 4;

/** It says nothing of the answer, and is the same when the puzzles are made again, so a player's record holds. */
const idOf = (name, deal, side) =>
  createHash("sha256").update(`${name}/${deal}/${side}`).digest("hex").slice(0, 5);

function positionOf({ build }, seed, side) {
  const scenario = { seed, ...build((...both) => both[side], new Dice(seed)) };
  const engine = startGame(scenario);
  const view = engine.view();
  const { command, reason } = hint(view);
  const label = (text) => labelOf(view, parseCommand(text).command);
  return { scenario, engine, view, command, reason, label };
}

/** Both twins offer the same choices, so no rule that looks only at those can answer more than one. */
function commandsFor(row, twins) {
  const [{ view, label }] = twins;
  const meals = view.food().meals.map(({ command }) => formatCommand(command));
  const all = [...twins.map(({ command }) => command), "descend", "explore", ...meals, ...row.others];
  const possible = all.filter((command) => twins.every((twin) => twin.view.check(command).ok));
  return possible
    .filter((command, at) => possible.findIndex((other) => label(other) === label(command)) === at)
    .slice(0, MOST_OPTIONS);
}

function isBeaten({ engine, command: answer }, commands) {
  const courses = commands.map((command) => ({ command }));
  const snapshot = engine.snapshot();
  const trials = Array.from({ length: PLAYOUTS }, (_, drawing) =>
    runTrial({ snapshot, drawing, courses, turns: HORIZON }),
  );
  return rank(courses, trials).some(({ command, worse }) => command === answer && worse);
}

/** Why the twin's answer is wrong here, where it is a boon or a power. The hint speaks only of meals that it leaves. */
function faultWith(view, text) {
  const mistake = /^(grow|cast|ability)/.test(text) && mistakeIn(view.food(), parseCommand(text).command);
  return mistake ? [explain(mistake.reason, view.food())] : [];
}

/** The two puzzles, or why this seed gives none. */
function deal(name, row, number, seed) {
  const twins = [0, 1].map((side) => positionOf(row, seed, side));
  const said = twins.map(({ command, label }) => (command === null ? "nothing" : label(command)));
  if (!row.answers.every((answer, side) => answer.test(said[side])))
    return `the hints are ${said.join(" and ")}`;
  const commands = commandsFor(row, twins);
  if (!twins.every(({ command }) => commands.includes(command)))
    return "one twin's answer is refused in the other";
  const beaten = twins.find((twin) => isBeaten(twin, commands));
  if (beaten !== undefined) return `playouts find better than ${beaten.label(beaten.command)}`;
  return twins.map(({ scenario, view, command: answer, reason, label }, side) => ({
    id: idOf(name, number, side),
    twin: idOf(name, number, 1 - side),
    theme: row.theme,
    diet: dietOf(view.eater()),
    scenario,
    options: [answer, ...commands.filter((command) => command !== answer)].map((command) => ({
      command,
      label: label(command),
    })),
    reason: [reason, ...faultWith(view, twins[1 - side].command)].join(" "),
    lesson: row.lesson,
  }));
}

const puzzles = [];
for (let number = 0; number < DEALS; number++) {
  for (const [name, row] of Object.entries(TWINS)) {
    let dealt = "";
    for (let attempt = 0; attempt < TRIES && typeof dealt === "string"; attempt++)
      dealt = deal(name, row, number, `${number}-${attempt}`);
    if (typeof dealt === "string") console.log(`Left out ${name}: ${dealt}.`);
    else puzzles.push(...dealt.sort((one, other) => (one.id < other.id ? -1 : 1)));
  }
}
writeFileSync(`assets/${PUZZLES_FILE}`, puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""));
const rich = puzzles.filter(({ options }) => options.length >= 3).length;
console.log(`Wrote ${puzzles.length} puzzles, of which ${rich} have three options or more.`);

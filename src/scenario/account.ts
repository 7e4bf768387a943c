/** One run of a scenario, told for a person to read. */
import { isFields } from "../base/shapes.js";
import { jsonLine, printable, quoted } from "../base/text.js";
import { SPECIES } from "../content/species.js";
import type { GameEvent } from "../engine/core/events.js";
import type { Checkpoint, Outcome } from "../engine/game.js";
import type { ItemSummary } from "../engine/summary-shape.js";
import { counted } from "../narration/grammar.js";
import { characterTitle, hungerStateName, outcomeName } from "../narration/names.js";
import { narrate } from "../narration/narrate.js";
import { signed } from "../narration/numbers.js";
import { explainRefusal } from "../narration/refusals.js";
import type { Failure, NotedRefusal, Result } from "./result.js";
import { isSkipped } from "./run.js";
import { type CheckedScenario, expectedPaths } from "./scenario.js";

/** A long command shows this many of its first messages, and as many of its last. */
const MESSAGES_AT_EACH_END = 6;
const LABEL_WIDTH = 11;
/** Once a long scenario has gone astray, all that it expects later fails too. */
const FAILURES_TOLD = 20;

export const COMMANDS_HEADING = `${"Turn".padStart(7)}${"Food".padStart(7)}  Command`;

/** A command, with the turn and the satiation that it led to, and under it what happened. */
export function commandLines(command: string, outcome: Outcome, { turn, satiation }: Checkpoint): string[] {
  const figures = `${String(turn).padStart(7)}${String(satiation).padStart(7)}  `;
  const messages = outcome.ok
    ? messagesOf(outcome.events)
    : [`Refused (${outcome.reason}). ${explainRefusal(outcome)}`];
  return [figures + printable(command), ...messages.map((text) => `${" ".repeat(figures.length)}  ${text}`)];
}

function messagesOf(events: readonly GameEvent[]): string[] {
  const texts = narrate(events).map(({ text }) => text);
  const skipped = texts.length - 2 * MESSAGES_AT_EACH_END;
  if (skipped > 1) texts.splice(MESSAGES_AT_EACH_END, skipped, `(${skipped} more messages)`);
  return texts;
}

export function resultLines(result: Result): string[] {
  const state = hungerStateName(result.hungerState, SPECIES[result.species].feedsOn === "blood");
  const fate = outcomeName(result.outcome, result.cause);
  const rows: Record<string, string> = {
    Outcome: `${characterTitle(result.species, result.background)}, ${fate} on turn ${result.turn}`,
    Satiation: `${result.satiation} (${state}), from ${result.startSatiation}, ${signed(-result.hungerRate)} a turn`,
    Ledger: entriesOf(result.ledger, signed),
    Health: `${result.hp}/${result.maxHp} HP, ${result.mp}/${result.maxMp} MP, XL ${result.level}`,
    Statuses: entriesOf(result.statuses),
    Mutations: entriesOf(result.mutations),
    Boons: result.boons.join(", "),
    Religion: result.god === null ? "" : `${result.god}, piety ${result.piety}, penance ${result.penance}`,
    Faints: result.faints.map(({ turn, turns }) => `turn ${turn} for ${turns}`).join(", "),
    Pack: result.pack.map(itemText).join(", "),
    Floor: result.floor.map(itemText).join(", "),
    Hash: result.hash,
  };
  return Object.entries(rows).flatMap(([label, text]) =>
    text === "" ? [] : label.padEnd(LABEL_WIDTH) + text,
  );
}

function entriesOf(
  record: Readonly<Partial<Record<string, number>>>,
  show: (amount: number) => string = String,
): string {
  return Object.entries(record)
    .map(([id, amount = 0]) => `${id} ${show(amount)}`)
    .join(", ");
}

/** In the ids that commands and expectations use. */
function itemText({ item, of, count, age, blessing, rotten, equipped, cursed }: ItemSummary): string {
  const flags = Object.entries({ rotten, equipped, cursed }).flatMap(([word, holds]) => (holds ? word : []));
  const notes = [age === undefined ? [] : `age ${age}`, blessing ?? [], flags].flat();
  const name = `${count > 1 ? `${count} ` : ""}${item}${of === undefined ? "" : `:${of}`}`;
  return notes.length === 0 ? name : `${name} (${notes.join(", ")})`;
}

function expectedText(expected: unknown): string {
  if (expected === null) return "nothing";
  if (!isFields(expected)) return jsonLine(expected);
  const { min, max } = expected;
  if (min === undefined) return max === undefined ? jsonLine(expected) : `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

/** What should have been so. It leaves out what was found, so that it is the same in every trial. */
export function failureName(failure: Failure, scenario: CheckedScenario): string {
  const { path, expected, actual, index } = failure;
  const place = index === undefined ? "" : `commands.${index}: `;
  if (!isSkipped(failure, scenario)) return `${place}${path}: expected ${expectedText(expected)}`;
  const command = quoted(String(scenario.commands[index ?? 0]));
  if (path === "unrun") return `${place}${command} was never run, as the game had ended`;
  return `${place}${command} was refused (${(actual as NotedRefusal).reason})`;
}

function failureText(failure: Failure, scenario: CheckedScenario): string {
  const found = failure.actual === null ? "nothing" : jsonLine(failure.actual);
  return failureName(failure, scenario) + (isSkipped(failure, scenario) ? "" : `, got ${found}`);
}

export const EXPERIMENT = "It expects nothing, so it is an experiment and not a test.";

export function verdictLines({ failures, experiment }: Result, scenario: CheckedScenario): string[] {
  const total = counted(expectedPaths(scenario).length, "expectation");
  if (failures.length === 0) return [experiment ? EXPERIMENT : `PASSED ${total}.`];
  const under = (heading: string, some: readonly Failure[]): string[] => {
    const lines = some.slice(0, FAILURES_TOLD).map((failure) => `  ${failureText(failure, scenario)}`);
    if (some.length > lines.length) lines.push(`  and ${some.length - lines.length} more`);
    return some.length === 0 ? [] : [heading, ...lines];
  };
  const unmet = failures.filter((failure) => !isSkipped(failure, scenario));
  const skipped = failures.filter((failure) => isSkipped(failure, scenario));
  return [
    ...under(`FAILED ${unmet.length} of ${total}:`, unmet),
    ...under('FAILED, as not every command ran, and "expect" does not mention that:', skipped),
  ];
}

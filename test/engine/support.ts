/** Setting up a little game, giving it orders, and judging chance over many seeds. */
import { expect } from "vitest";
import { startGame } from "../../src/engine/engine.js";

/** Satiation in the middle of each state, so that a few turns do not cross a line. */
export const AT = {
  starving: 900,
  nearStarving: 1400,
  veryHungry: 1900,
  hungry: 2500,
  satiated: 5000,
  full: 8000,
  veryFull: 10000,
  engorged: 11800,
};

export const KNIFE = { item: "knife", equipped: true };
export const using = (item, more = {}) => ({ item, equipped: true, ...more });
export const chunk = (of, more = {}) => ({ item: "chunk", of, ...more });
export const corpse = (of, more = {}) => ({ item: "corpse", of, ...more });

/** A monster to the east that can take any amount of harm, and stands still for it. */
export const dummy = (monster, more = {}) => ({ monster, at: [1, 0], hp: 999, paralysed: true, ...more });

/** Plays the commands, and gives what came of them. By default the player is a human at 6000 in a bare room. */
export function play(setup, ...commands) {
  return carryOn(startGame({ seed: "1", ...setup }), ...commands);
}

/** Gives more commands to a game. The events, refusals and ledger are those of these commands alone. */
export function carryOn(game, ...commands) {
  const outcomes = commands.map((command) => game.act(command));
  const events = outcomes.flatMap((outcome) => (outcome.ok ? outcome.events : []));
  const all = (type) => events.filter((event) => event.type === type);
  const ledger = {};
  for (const { cause, amount } of all("satiation")) ledger[cause] = (ledger[cause] ?? 0) + amount;
  const view = game.view();
  return {
    ...view.player,
    game,
    view,
    turn: view.turn,
    outcome: view.outcome,
    cause: view.cause,
    pack: view.pack,
    floor: view.floor,
    monsters: view.monsters,
    events,
    all,
    notices: all("notice").map(({ notice }) => notice),
    ledger,
    /** The reason for the first refusal, or null. */
    refusal: outcomes.find((outcome) => !outcome.ok)?.reason ?? null,
  };
}

/** A far quicker place to start a game in than the usual room, with space to the east for a monster. */
const CORRIDOR = ["#########", "#@......#", "#########"];

/** The same play on `count` different seeds. */
export function trials(count, setup, ...commands) {
  return Array.from({ length: count }, (_, trial) =>
    play({ map: CORRIDOR, ...setup, seed: `trial/${trial}` }, ...commands),
  );
}

/** Tries each command in turn until one is taken, over and over, until the view is as wanted. */
export function persist(game, commands, isDone) {
  for (let step = 0; step < 5000 && !isDone(game.view()); step++) {
    commands.some((command) => game.act(command).ok);
  }
  expect(isDone(game.view())).toBe(true);
}

/** A character whom no monster of a generated level can stop, with its map in the pack. */
export const UNSTOPPABLE = {
  player: { level: 12, maxHp: 9999, strength: 60, satiation: 11000, skills: { fighting: 27 } },
  pack: [{ item: "scroll-of-mapping" }],
};

/** The names of the risks that an interface would ask about before the command. */
export function risksOf(setup, command) {
  const verdict = play(setup).view.check(command);
  expect(verdict).toMatchObject({ ok: true });
  return verdict.risks.map(({ risk }) => risk);
}

/** Four standard deviations: a right rule fails this about once in 16,000 changes of the dice. */
const TOLERANCE = 4;

export function expectCount(hits, tries, chance) {
  const allowed = TOLERANCE * Math.sqrt(tries * chance * (1 - chance));
  expect(tries).toBeGreaterThan(0);
  expect(
    Math.abs(hits - tries * chance),
    `${hits} of ${tries}, for a chance of ${chance}`,
  ).toBeLessThanOrEqual(allowed);
}

/** A chance of 0 or 1 must hold every time. */
export function expectChance(samples, happened, chance) {
  expectCount(samples.filter(happened).length, samples.length, chance);
}

/** The least and the most. */
export function extent(values) {
  return [Math.min(...values), Math.max(...values)];
}

export function expectWithin(values, min, max) {
  const [least, most] = extent([values].flat());
  expect(least).toBeGreaterThanOrEqual(min);
  expect(most).toBeLessThanOrEqual(max);
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values) {
  return sum(values) / values.length;
}

/** Hard to kill, and with nothing else out of the ordinary. */
export const TOUGH = { maxHp: 5000 };

/** An open hall, with the player in the middle of its west wall. */
export function hall(width, height) {
  const row = (y) => (y === height >> 1 ? "@" : ".") + ".".repeat(width - 1);
  return Array.from({ length: height }, (_, y) => row(y));
}

/** The same hall with the player walled off to the west of it, so that its first square is at [2, 0]. */
export function unseenHall(width, height) {
  return hall(width, height).map((row) => `${row[0] === "@" ? "@" : "#"}#${".".repeat(width)}`);
}

/** The monsters and the items as they truly are, in sight or not, with each `at` counted from the player. */
export function truth(game) {
  const { monsters, floor } = game.position();
  return { monsters, floor };
}

/** Gives a command again and again, and what came of it each time. */
export function repeat(game, command, times) {
  return Array.from({ length: times }, () => carryOn(game, command));
}

/** What monsters were reported to do. */
export function changes({ all }) {
  return all("monster").map(({ change }) => change);
}

export function sounds({ all }) {
  return all("heard").map(({ sound }) => sound);
}

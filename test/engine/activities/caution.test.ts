/** Whatever the game does for the player keeps clear of the dangers that it shows, and starts no fight unasked. */
import { describe, expect, test } from "vitest";
import { carryOn, chunk, corpse, dummy, play, repeat, risksOf } from "../support.js";

const whyStopped = (run) => run.all("stopped").map(({ why }) => why);
const risksIn = ({ view }, command) => view.check(command).risks.map(({ risk }) => risk);
const sheep = (at, more = {}) => dummy("sheep", { at, hp: 1, ...more });
const sleeper = (at) => ({ monster: "wolf", at, asleep: true });

/** No sleeper wakes for this one. */
const STEALTHY = { species: "spriggan", dexterity: 9999, maxHp: 500 };

/** Each of these leads east, to the square 7 away: the first argument is the row that the player starts on. */
const WALKS = [
  ["travel", (row) => [`travel 8,${row}`, {}]],
  ["explore", () => ["explore", { floor: [{ item: "apple", at: [7, 0] }] }]],
  ["hunt", () => ["hunt", { monsters: [sheep([7, 0])] }]],
];

describe.each(WALKS)("%s", (_, walk) => {
  test.each([
    ["ripples", "===R===="],
    ["a trap", "########"],
  ])("a walk goes round what would hurt, when it can: %s", (danger, bank) => {
    const [command, more] = walk(3);
    const row = danger === "a trap" ? "@..T...." : "@.......";
    const run = play({ map: ["........", "........", row, bank], ...more }, command);
    expect([run.x >= 7, run.hp, run.all("monster"), run.all("hurt")]).toEqual([true, run.maxHp, [], []]);
  });
});

describe("the only way", () => {
  test.each(["travel 8,1", "hunt", "run e"])(
    "a walk stops short of ripples, and asks before it goes on: %s",
    (command) => {
      const run = play({ map: ["@.......", "~~~~R~~~"], monsters: [sheep([7, 0])] }, command);
      expect([run.x, whyStopped(run), risksIn(run, command)]).toEqual([3, ["danger"], ["ripples"]]);
    },
  );

  test.each(["travel 8,1", "hunt", "run e", "explore"])(
    "no walk strikes what only lies in its way: %s",
    (command) => {
      const monsters = [sleeper([3, 0]), sheep([7, 0])];
      const { game } = play({ map: ["@".padEnd(20, ".")], player: STEALTHY, monsters });
      const runs = repeat(game, command, 3);
      expect(runs.map(({ x, ledger }) => [x, ledger.melee])).toEqual(new Array(3).fill([3, undefined]));
      expect(runs[2].refusal).toBe(command === "run e" ? "blocked" : "barred");
    },
  );

  test("exploring sees all else before it stops at a creature that bars the way, and then stays there", () => {
    const map = [`${".".repeat(14)}@${".".repeat(14)}`];
    const { game } = play({ map, player: STEALTHY, monsters: [dummy("sheep", { at: [3, 0] })] });
    const [first, second] = repeat(game, "explore", 2);
    expect([first.view.map.rows()[1][0], first.x, whyStopped(first)]).toEqual(["#", 17, ["barred"]]);
    expect(second.refusal).toBe("barred");
  });

  test("travel to a guarded set piece stops at its mouth, and asks once", () => {
    const setup = {
      map: ["###########", "#....#....#", "#..@.:.T..#", "#....#.T..#", "###########"],
      player: { maxHp: 99 },
      setPieces: [{ piece: "guarded-pantry", from: [3, -1], to: [6, 1], mouth: [2, 0] }],
      monsters: [dummy("gnoll", { at: [4, -1], guard: true })],
    };
    const run = play(setup, "travel 9,2");
    expect([run.x, risksIn(run, "travel 9,2")]).toEqual([5, ["trespass"]]);
    expect(carryOn(run.game, "travel 9,2").x).toBe(9);
    // Going back in later is a new decision.
    expect(carryOn(run.game, "travel 2,2", "travel 9,2").x).toBe(5);
  });

  test("a walk keeps off a guard's ground", () => {
    const monsters = [dummy("gnoll", { at: [8, 0], guard: true })];
    const run = play({ map: ["@........"], monsters }, "travel 8,1");
    expect([whyStopped(run), risksIn(run, "travel 8,1")]).toEqual([["danger"], ["trespass"]]);
  });
});

describe("fighting", () => {
  test.each(["hunt", "fight"])("a default target is one that can be reached: %s", (command) => {
    const run = play({ map: [".~~@....."], monsters: [sheep([-3, 0]), sheep([5, 0])] }, command);
    expect([run.refusal, run.x > 4]).toEqual([null, true]);
  });

  test("leaving a corridor for several enemies is asked about", () => {
    const map = ["####......", "####......", "...@......", "####......", "####......"];
    const orcs = [-1, 0, 1].map((dy) => ({ monster: "orc", at: [4, dy] }));
    expect(risksOf({ map, monsters: orcs }, "fight")).toEqual(["leave-cover"]);
    expect(risksOf({ map, monsters: orcs.slice(0, 1) }, "fight")).toEqual([]);
  });

  test("the Starving are asked before they walk to a fight, but not in one", () => {
    const risks = (asleep) =>
      risksOf({ player: { satiation: 450 }, monsters: [{ monster: "rat", at: [6, 0], asleep }] }, "fight");
    expect([risks(true), risks(false)]).toEqual([["starving"], []]);
  });
});

describe("whatever is about to be lost stops a long action in time", () => {
  test("a portal", () => {
    const rested = play({ place: "dungeon-4", map: ["@..O"] }, "rest 200");
    expect(whyStopped(rested)).toEqual(["way-closing"]);
    const again = carryOn(rested.game, "rest 200");
    expect(whyStopped(again)).toEqual(["way-closing"]);
    expect(carryOn(again.game, "travel 4,1", "descend").refusal).toBeNull();
  });

  test("meat on the floor beside one who rests", () => {
    const setup = { player: { satiation: 2000 }, floor: [corpse("rat", { age: 150, at: [4, 0] })] };
    const rested = play(setup, "rest 100");
    expect([rested.turn, whyStopped(rested)]).toEqual([36, ["meat-rotting"]]);
  });

  test("a companion", () => {
    const hound = { monster: "hound", at: [1, 0], side: "ally", trust: 2, fed: 5 };
    const rested = play({ player: { species: "mummy" }, monsters: [hound] }, "rest 5000");
    expect([whyStopped(rested), rested.monsters[0].side]).toEqual([["friend-leaving"], "ally"]);
  });

  test("but not meat that is no food", () => {
    const setup = { player: { satiation: 2000 }, pack: [chunk("kobold", { age: 180 })] };
    expect(play(setup, "rest 15").turn).toBe(15);
  });
});

test("the turns quoted for a walk are those that it takes", () => {
  const { game, view } = play({ map: ["........", "..==....", "@.==T...", "===R===="] });
  const quoted = view.stepsTo({ x: 8, y: 3 });
  expect(carryOn(game, "travel 8,3")).toMatchObject({ x: 8, turn: quoted });
});
